const SCREENS = [
  'home',
  'setup',
  'game',
  'look',
  'demo',
  'lesson',
  'rules',
  'referee',
  'history',
  'players',
  'backup',
  'settings',
  'teach',
] as const;

/** The screen `x` is the element `ck-x`, from `screens/x-screen.ts`. The `id` says what it is to show. */
export interface Route {
  screen: (typeof SCREENS)[number];
  id?: string;
}

/** Hash addresses, so that any static host serves every screen. */
export const href = ({ screen, id }: Route): string => (id ? `#/${screen}/${id}` : `#/${screen}`);

export function currentRoute(): Route {
  const [, screen, id] = location.hash.split('/');
  if (screen === 'scores') return { screen: 'setup', id: 'scores' };
  return { screen: SCREENS.find((known) => known === screen) ?? 'home', id };
}

/** Goes on without leaving the present screen for the Back button. */
export const moveOn = (route: Route): void => location.replace(href(route));
