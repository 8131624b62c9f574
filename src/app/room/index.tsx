import { t } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { views } from '../../games/views.ts';
import { roomCodeIn } from '../../live/code.ts';
import { levelsFor } from '../../live/setup.ts';
import { findServer } from '../../platform/online/server.ts';
import type { Route } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import type { Wish } from './connection.ts';
import { Door } from './door.tsx';
import { RoomScreen } from './room-screen.tsx';

function wishIn({ path: [, first, ...rest], query }: Route): Wish {
  if (first.toLowerCase() !== 'new') {
    const code = roomCodeIn(first);
    if (code) return { code };
    throw new NotFound(t('There is no room with this code. A room’s code is five letters.'));
  }
  const kind = query.has('class') ? 'class' : 'friends';
  const level = rest.join('/').toLowerCase() || views[0].card.firstLevel;
  if (levelsFor(arcadeCatalog, kind).some(({ id }) => id === level)) return { kind, level };
  throw new NotFound(
    arcadeCatalog.some(({ id }) => id === level)
      ? t('This level cannot be played in this kind of room. Choose another.')
      : t('There is no level at this address.'),
  );
}

export const loadScreen: ScreenLoader = async (route) => {
  if ((await findServer()) === false)
    throw new NotFound(t('Playing with friends needs a server, and this site has none.'));
  return {
    title: t('Play with friends'),
    content: route.path.length > 1 ? <RoomScreen wish={wishIn(route)} /> : <Door />,
  };
};
