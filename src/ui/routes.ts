export type Route =
  { screen: 'home' | 'setup' | 'scores' | 'look' | 'settings' | 'teach' } | { screen: 'game'; id: string };

/** Hash addresses, so that any static host serves every screen. */
export const href = (route: Route): string => (route.screen === 'game' ? `#/game/${route.id}` : `#/${route.screen}`);

export function currentRoute(): Route {
  const [, screen, id] = location.hash.split('/');
  if (screen === 'game' && id) return { screen, id };
  return {
    screen: (['setup', 'scores', 'look', 'settings', 'teach'] as const).find((known) => known === screen) ?? 'home',
  };
}

/** Goes on without leaving the present screen for the Back button. */
export const moveOn = (route: Route): void => location.replace(href(route));
