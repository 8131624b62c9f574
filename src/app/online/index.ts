import { t } from '../../core/words.ts';
import { findServer, hasServer } from '../../platform/online/server.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';

const SCREENS: Record<string, () => Promise<ScreenLoader>> = {
  friends: async () => (await import('./friends-page.tsx')).loadScreen,
  boards: async () => (await import('./boards-page.tsx')).loadScreen,
  me: async () => (await import('./me-page.tsx')).loadScreen,
  join: async () => (await import('./join-page.tsx')).loadScreen,
  groups: async () => (await import('./group-page.tsx')).loadScreen,
  gallery: async () => (await import('./gallery/index.tsx')).loadScreen,
  runs: async () => (await import('./fetched-screen.ts')).loadRunScreen,
  s: async () => (await import('./fetched-screen.ts')).loadLinkScreen,
};

export const loadScreen: ScreenLoader = async (route) => {
  const isKept = 'fetched' in Object(route.state);
  if (!hasServer.peek() && !isKept && !(await findServer()))
    throw new NotFound(
      (await findServer()) === false
        ? t(
            'This copy of Orbicade has no server, so it has no friends, classes, boards, gallery or short links.',
          )
        : t('This page needs the server, which cannot be reached. Check your connection, then try again.'),
    );
  return (await SCREENS[route.path[0].toLowerCase()]())(route);
};
