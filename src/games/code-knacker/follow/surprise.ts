/** How surprising each thing is at a family's table: roughly the negative log of its chance. */
export const SURPRISE = {
  /** A die of a roll shows this face of six. */
  face: 1.8,
  /** A die of a roll that was not seen to tumble: by a still camera, and by one that could not tell. */
  placed: 2,
  unwatched: 0.3,
  /** No die of a roll was seen to tumble, and a die that tumbled with them is no part of it. */
  noThrow: 4,
  leftOut: 2,
  /** A roll follows the last with no time to set dice aside and pick up the rest. */
  tooSoon: 12,
  /** The dice in view are the first of a roll, and more are to come. */
  incomplete: 4,
  /** A rolled die seems never to have moved: it fell where one with its face had lain. */
  sameSpot: 6,
  /** One of five rolled dice was hidden until a hand had moved it, or for good. */
  piecedTogether: 2,
  neverSeen: 6,
  /** A die of a roll that lay there long before the others, or lies outside the rolling area. */
  early: 2,
  placedEarly: 7,
  outside: 8,
  /** A die turns up elsewhere with its face unchanged: pushed by a hand, slid into a huddle, and after tumbling. */
  pushed: 1.2,
  slid: 1.5,
  tumbled: 4.2,
  /** A die that was neither rolled nor pushed: it was turned over in handling, or is none. */
  turned: 7.5,
  unexplained: 10,
  doubtful: 3,
  /** A die was read surely, and wrongly. It takes a marker or the next roll to make that likelier than `turned`. */
  misread: 6.6,
  /** A die was read unsurely, and wrongly. */
  misreadUnsure: 2,
  /** Dice that lay there before the camera looked are a roll, and dice of which the players said that they are none. */
  found: 1,
  denied: 6.5,
  /** A die is in view during a roll, and no die with its face was set aside. */
  notAside: 4,

  /** A marker that no die was set aside for, and one not yet laid: in its own turn, and after it. */
  strayMarker: 4,
  lateMarker: 0.7,
  overdueMarker: 3.5,
  /** Players notice a stray marker, so each further roll with it there adds this. */
  stillStray: 1,
  /** Added to a late marker between two turns. */
  betweenTurns: 0.5,
  /** A card is won or lost, and lies there with a place still open. */
  unmarkedCrack: 1.5,

  rollOn: 0.3,
  stop: 1,
  /** Stopping with nothing to take, when all five could be rolled again. */
  waiveFreshFive: 3,
  /** A cracked card is leaving and the turn has not ended, and dice are even rolled on. */
  cardLeaving: 3,
  rollWithoutCard: 6,
  /** A new card lies there, and the game has no slot for it. */
  strangeCard: 4,
  /** A card that was won is turned up again: the box has two alike. */
  twinCard: 6,
  /** The turn ended by force in a throw that the camera missed, or in one that it misread. */
  missedThrow: 1,
  misreadThrow: 3,
} as const;

/** Whoever lays one marker late lays the others late too, so several count for less than their number. */
export const together = (markers: number): number => markers ** 0.6;

/** The share of a stray marker's or a strange card's surprise that stays when it is taken away again. */
export const LINGERING = 0.4;

/** A story this near to the likeliest is worth asking about, and one further off than `FORGOTTEN` is dropped. */
export const RIVAL = 3.5;
export const FORGOTTEN = 10;
