/** Counted in simulated games by `npm run bench -- chances`, which also fails if these have drifted from the count. */
export const COUNTED = {
  /** A rolled die, and one that a hand has moved, lies in each `Zone`. */
  rolledZone: [0.5, 0.36, 0.11, 0.022, 0.01],
  movedZone: [0.02, 0.065, 0.08, 0.2, 0.63],
  /** A throw is seen to tumble, as one under a cup is not. */
  tumbles: 0.77,
  /** Its dice are found one after another. */
  trickles: 0.16,
  /** A die that a hand has moved shows in its new place only when it has long been out of sight. */
  staysAway: 0.08,
  /** It shows there together with the dice of the next throw. */
  movesWithThrow: 0.02,
  /** The dice aside are in the picture of the next roll. */
  asideShows: 0.85,
  /** They lie well away from where rolls fall, rather than in a corner of the lid. */
  asideFar: 0.83,
  /** A die that fits is set aside. */
  keepsDigit: 0.92,
  keepsChip: 0.7,
  /** The player stops: with a safe cracked, and with none and few or many dice left. */
  stopsCracked: 0.75,
  stopsWithFew: 0.2,
  stopsWithMany: 0.035,
  /** The next roll comes before the markers are laid. */
  lateMarker: 0.17,
};

/** What is too rare to count, or what a simulator would only give back as it was put in. */
const ASSUMED = {
  /** A piece that was read surely, or unsurely, is something else. */
  sureIsWrong: 0.005,
  unsureIsWrong: 0.1,
  /** A die of a roll is not found. */
  missedDie: 0.006,
  /** Several are not, or the wrong number is rolled. */
  incomplete: 0.0001,
  /** In a real picture, with its shadows: a die of a throw is not seen to tumble, and one that a hand moves seems to. */
  tumblesUnseen: 0.25,
  slides: 0.03,
  /** A hand moves dice, and sweeps several into the place where they are rolled. */
  moves: 0.6,
  sweeps: 0.1,
  /** It moves a single die that cannot be set aside. */
  nudges: 0.15,
  /** All five are under the hand for so long that they seem to come from nowhere. */
  sweptSlowly: 0.2,
  /** Some of the dice aside are in the picture, and some are not. */
  asideHides: 0.15,
  /** A die is put aside near where earlier ones were. */
  asideAsBefore: 0.7,
  /** Where rolls fall, a die is put aside away from the others that are, rather than beside them. */
  strewn: 0.15,
  /** The hand that comes with a throw is somebody else's. */
  otherHand: 0.1,
  /** A roll is made by another player than the game has it. */
  outOfTurn: 0.0004,
  /** A turn ends without a trace, or a fresh five passes for a new one, so that the order of turns slips. */
  slip: 0.001,
  /** A turn's cards were lost where all that was seen says that they were won, or the reverse. */
  otherEnding: 0.0003,
  /** A missed roll leaves a wrong score that nothing shows later, and one in the game's last turns does. */
  gapMisleads: 0.001,
  lateGapMisleads: 0.01,
  /** The players miscount the pile, or their box is short of cards. */
  miscounted: 0.0001,
  /** A die is turned over in handling, or is left over from no roll. */
  turned: 0.004,
  /** Dice all get new faces, and the players take that for no roll. */
  jumbled: 0.0003,
  /** All five are rolled well away from the last rolls, as when a cup is upended elsewhere. */
  rollsElsewhere: 0.003,
  /** A rolled die falls on the spot of an earlier one. */
  sameSpot: 0.05,
  /** It ends up right beside a die that is aside. */
  mingles: 0.15,
  /** A die is set aside just where it fell. */
  leftLying: 0.1,
  /** Whoever taps a die taps all that they set aside. */
  tapsAll: 0.9,
  /** A marker lies where no die was set aside, or is still missing in the next turn. */
  strayMarker: 0.005,
  /** A place of a known card that is read as another digit has a marker on it. */
  glints: 0.8,
  /** A roll is shown only once its markers lie. */
  earlyMarker: 0.01,
  /** A cracked card is taken without its last markers. */
  hasty: 0.1,
  /** Something odd happens again, or stays as it is until the next throw. */
  again: 0.6,
  /** It stays as it is for the moment. */
  stays: 0.85,
  /** A card that was not cracked is gone, or one lies there that the game has no slot for. */
  strangeCard: 0.01,
  /** A card that is still in play has given up its spot to another. */
  slidAlong: 0.1,
  /** A new card is not in sight when dice are rolled for it. */
  cardUnseen: 0.003,
  /** A card is worth one less than it has digits. */
  usualValue: 0.85,
  /** The player gives up a fresh five for nothing. */
  waivesFreshFive: 0.003,
  /** A roll was missed: while a stand was blind, where dice seemed to tumble, between pictures, and under the camera's eye. */
  missedInGap: 0.5,
  missedTumble: 0.2,
  missedPicture: 0.01,
  missedInSight: 0.002,
  /** The same, if the dice left to roll were out of sight for a while before a cracked card went. */
  missedOutOfSight: 0.15,
};

export const CHANCE = { ...COUNTED, ...ASSUMED };

/** The chance that something happens so many times, if it has this chance the first time. */
export const oneAndMore = (first: number, times: number): number =>
  times > 0 ? first * CHANCE.again ** (times - 1) : 1;
