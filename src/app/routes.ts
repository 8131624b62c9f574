import { t } from '../core/words.ts';
import { TooMuchWork } from '../core/work.ts';
import type { Route } from './route.ts';
import { NotFound, type Screen, type ScreenLoader } from './screen.ts';
import { loadScreen as home } from './screens/home.tsx';

const online = (): Promise<{ loadScreen: ScreenLoader }> => import('./online/index.ts');

/** By the first part of the address. Only the home screen loads with the page. */
const SCREENS = new Map<string, () => Promise<{ loadScreen: ScreenLoader }>>([
  ['play', () => import('./play/index.tsx')],
  ['games', () => import('./map/index.tsx')],
  ['rewards', () => import('./rewards/index.tsx')],
  ['finale', () => import('./rewards/finale.tsx')],
  ['daily', () => import('./map/daily.tsx')],
  ['open', () => import('./screens/open.tsx')],
  ['settings', () => import('./settings/index.tsx')],
  ['about', () => import('./screens/about.tsx')],
  ['edit', () => import('./editor/index.tsx')],
  ['room', () => import('./room/index.tsx')],
  ['mark', () => import('./marking/index.tsx')],
  ['bots', () => import('./bots/index.tsx')],
  ['lab', () => import('./lab/index.tsx')],
  ...['friends', 'boards', 'me', 'join', 'groups', 'gallery', 'runs', 's'].map(
    (part) => [part, online] as const,
  ),
]);

export async function screenFor(route: Route): Promise<Screen> {
  if (route.path.length === 0) return home(route);
  if (route.path[0] === 'too-much') throw new TooMuchWork();
  const load = SCREENS.get(route.path[0].toLowerCase());
  if (!load) throw new NotFound(t('There is nothing at this address.'));
  return (await load()).loadScreen(route);
}
