interface GameFacts {
  /** The same in every language. */
  title: string;
  /** At BoardGameGeek, or 0 if we do not know it. */
  bggId: number;
  scored: boolean;
}

const FACTS = new Map<string, GameFacts>([
  ['code-knacker', { title: 'Code Knacker', bggId: 27613, scored: true }],
  ['master-dice', { title: 'MasterDice', bggId: 0, scored: true }],
  ['code', { title: 'CODE', bggId: 0, scored: false }],
]);

export const factsOf = (game: string): GameFacts => FACTS.get(game) ?? { title: game, bggId: 0, scored: true };
