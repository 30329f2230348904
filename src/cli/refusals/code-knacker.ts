import type { Rule } from '../../games/code-knacker/rules.ts';

export const REFUSALS: Record<Rule, string> = {
  'game-over': 'The game is already over.',
  'display-full': 'Three cards are already on display.',
  'reveal-first': 'The display must be filled to three cards first.',
  'roll-first': 'The player must roll first.',
  'keep-first': 'At least one suitable die must be set aside first.',
  'dice-count': 'The roll does not have as many dice as the player has left.',
  'keep-at-least-one': 'At least one die must be set aside.',
  'die-not-rolled': 'A die is set aside that was not rolled.',
  'no-such-place': 'There is no such card or digit.',
  'digit-mismatch': 'The die does not show that digit.',
  'digit-covered': 'That digit is already covered.',
  'no-such-card': 'There is no card in that slot.',
  'marker-count': '"covered" must have one entry for each digit.',
  'scores-only': 'This game keeps scores only.',
  'not-scores-only': 'That is only possible in a game that keeps scores only.',
  'no-such-player': 'There is no such player.',
  'no-such-win': 'No cards were won in that turn.',
  'no-cards-left': 'All 22 cards are gone.',
};
