export {};

declare global {
  interface HTMLElementTagNameMap {
    'ck-card-corrector': import('./pieces/card-corrector.ts').CardCorrector;
    'ck-card-display': import('./table/card-display.ts').CardDisplay;
    'ck-card-keypad': import('./pieces/card-keypad.ts').CardKeypad;
    'ck-check': import('./camera/check-screen.ts').CheckScreen;
    'ck-coach-choice': import('./coach/coach-choice.ts').CoachChoice;
    'ck-coach-details': import('./coach/coach-details.ts').CoachDetails;
    'ck-code-knacker-running': import('./running-page.ts').RunningPage;
    'ck-correct-win': import('./result/correct-win.ts').CorrectWin;
    'ck-count-safes': import('./result/count-safes.ts').CountSafes;
    'ck-daily': import('./daily/daily-screen.ts').DailyScreen;
    'ck-daily-result': import('./daily/daily-result.ts').DailyResult;
    'ck-daily-standing': import('./daily/daily-standing.ts').DailyStanding;
    'ck-deck': import('./deck/deck-screen.ts').DeckScreen;
    'ck-demo': import('./camera/demo-screen.ts').DemoScreen;
    'ck-dice-corrector': import('./pieces/dice-corrector.ts').DiceCorrector;
    'ck-dice-keypad': import('./pieces/dice-keypad.ts').DiceKeypad;
    'ck-dice-tray': import('./table/dice-tray.ts').DiceTray;
    'ck-dispute-cards': import('./referee/dispute-cards.ts').DisputeCards;
    'ck-dispute-dice': import('./referee/dispute-dice.ts').DisputeDice;
    'ck-dispute-pile': import('./referee/dispute-pile.ts').DisputePile;
    'ck-doubtful-roll': import('./camera/doubtful-roll.ts').DoubtfulRoll;
    'ck-game-log': import('./result/game-log.ts').GameLog;
    'ck-give-win': import('./result/give-win.ts').GiveWin;
    'ck-home': import('./home/home-screen.ts').HomeScreen;
    'ck-host-line': import('./table/host/host-line.ts').HostLine;
    'ck-large-view': import('./table/large-view.ts').LargeView;
    'ck-lesson': import('./learn/lesson-screen.ts').LessonScreen;
    'ck-look': import('./referee/look-screen.ts').LookScreen;
    'ck-look-view': import('./referee/look-view.ts').LookView;
    'ck-mission-play': import('./learn/mission-play.ts').MissionPlay;
    'ck-mission-players': import('./learn/mission-players.ts').MissionPlayers;
    'ck-mission-table': import('./learn/mission-table.ts').MissionTable;
    'ck-more-sheet': import('./home/more-sheet.ts').MoreSheet;
    'ck-moment': import('./table/moment.ts').MomentView;
    'ck-names-sheet': import('./menu/names-sheet.ts').NamesSheet;
    'ck-newcomer-form': import('./menu/newcomer-form.ts').NewcomerForm;
    'ck-paused': import('./table/paused-screen.ts').PausedScreen;
    'ck-personal-best': import('./result/personal-best.ts').PersonalBest;
    'ck-pin-card': import('./camera/pin-card.ts').PinCard;
    'ck-position': import('./pieces/position.ts').PositionView;
    'ck-print': import('./deck/print-screen.ts').PrintScreen;
    'ck-referee': import('./referee/referee-screen.ts').RefereeScreen;
    'ck-referee-answer': import('./referee/referee-answer.ts').RefereeAnswer;
    'ck-result': import('./result/result-screen.ts').ResultScreen;
    'ck-review': import('./coach/review.ts').GameReview;
    'ck-review-account': import('./coach/review-account.ts').ReviewAccount;
    'ck-review-chart': import('./coach/review-chart.ts').ReviewChart;
    'ck-review-slip': import('./coach/review-slip.ts').ReviewSlip;
    'ck-rival-choice': import('./rival/rival-choice.ts').RivalChoice;

    'ck-rolling-area': import('./camera/rolling-area.ts').RollingArea;
    'ck-rule': import('./learn/rule.ts').RuleView;
    'ck-rule-book': import('./learn/rule-book.ts').RuleBook;
    'ck-rule-sheet': import('./learn/rule-sheet.ts').RuleSheet;
    'ck-rules': import('./learn/rules-screen.ts').RulesScreen;
    'ck-safe-card': import('./pieces/safe-card.ts').SafeCard;
    'ck-score-strip': import('./table/score-strip.ts').ScoreStrip;
    'ck-scores': import('./table/scores-screen.ts').ScoresScreen;
    'ck-seat-list': import('./setup/seat-list.ts').SeatList;
    'ck-seats-sheet': import('./menu/seats-sheet.ts').SeatsSheet;
    'ck-setup': import('./setup/setup-screen.ts').SetupScreen;
    'ck-table': import('./table/table-screen.ts').TableScreen;
    'ck-table-is-right': import('./camera/table-is-right.ts').TableIsRight;
    'ck-table-menu': import('./menu/table-menu.ts').TableMenu;
    'ck-table-stage': import('./table/table-stage.ts').TableStage;
    'ck-teach': import('./camera/teach-screen.ts').TeachScreen;
    'ck-turn-notice': import('./table/turn-notice.ts').TurnNotice;
    'ck-turn-steps': import('./result/turn-steps.ts').TurnSteps;
    'ck-why': import('./learn/why.ts').Why;
  }

  interface HTMLElementEventMap {
    'end-in-doubt': Event;
    given: Event;
    joined: Event;
    judge: Event;
    leave: Event;
    'point-out': Event;
    retype: Event;
    rolled: Event;
    solved: Event;
    value: Event;
  }

  interface EventValues {
    amend: Partial<import('#games/code-knacker/referee/dispute.ts').Dispute>;
    card: import('#games/code-knacker/rules/card.ts').Card;
    'corrected-card': import('#games/code-knacker/rules/card.ts').Card;
    'corrected-dice': import('#games/code-knacker/rules/events.ts').Face[];
    counted: number[][];
    cramped: boolean;
    digit: number;
    digits: import('#core/geometry.ts').Box[];
    slip: import('#games/code-knacker/coach/account.ts').Slip;
    starter: number;
    try: import('#games/code-knacker/learn/mission-run.ts').Try;
    typed: import('#games/code-knacker/rules/events.ts').Face[];
  }
}
