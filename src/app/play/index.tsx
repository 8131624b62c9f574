import { loadLevel, nameOf } from '../../core/catalog.ts';
import type { GameModel } from '../../core/model.ts';
import { shownText, t } from '../../core/words.ts';
import { findView, type ViewEntry } from '../../games/views.ts';
import { mapAddress, navigate, type Route, restate } from '../route.ts';
import type { Screen, ScreenLoader } from '../screen.ts';
import { shippedOf, startOf } from './activity.ts';
import { beginAt, seedIn } from './address.ts';
import type { Beginning } from './beginning.ts';
import { hostAt, rememberedAt } from './page-host.ts';
import { PlayScreen } from './play-screen.tsx';
import type { Session } from './session.ts';
import { Visit } from './visit.ts';

export interface HowOpened {
  /** The way out, where it is not the usual one. */
  leave?: Session['leave'];
  /** A run to beat is raced at once, and not watched first. */
  isRace?: boolean;
}

export async function visitScreen(
  route: Route,
  model: GameModel,
  beginning: Beginning,
  how: HowOpened = {},
): Promise<Screen> {
  const { card, load } = findView(model.game.id) as ViewEntry;
  const { view } = await load();
  const { activity } = beginning;
  const shipped = shippedOf(activity);
  const [label, address] = !shipped
    ? [t('Home'), '#/']
    : shipped.kind === 'daily'
      ? [t('Daily'), '#/daily']
      : [t('Levels'), mapAddress(model.game.id)];
  const leave = how.leave ?? { label, run: () => navigate(address) };
  const open = (): Visit => {
    const returning = rememberedAt(route) !== undefined;
    const visit = new Visit(hostAt(route), model, beginning, returning);
    if (how.isRace && beginning.kind !== 'resumed') visit.skipWatching();
    // Play on the home screen asks for no briefing.
    if (route.query.has('start') && beginning.kind === 'fresh' && !returning) visit.proceed();
    return visit;
  };
  return {
    title: shipped ? nameOf(shipped.entry) : shownText(startOf(activity).level.name),
    accent: card.accent,
    content: <PlayScreen open={open} gameView={view} leave={leave} />,
  };
}

export const loadScreen: ScreenLoader = async (route) => {
  const { path, query } = route;
  const id = path.slice(1).join('/').toLowerCase();
  const viewEntry = findView(id.split('/')[0]);
  const entry = viewEntry?.sandbox ? (await import('../../games/models.ts')).findEntry(id) : undefined;
  if (entry) return (await import('../lab/index.tsx')).sceneScreen(loadLevel(entry, seedIn(query)));
  // The view is fetched while the saves are read.
  const [{ model, beginning }] = await Promise.all([
    beginAt(hostAt(route), id, query, rememberedAt(route)),
    viewEntry?.load(),
  ]);
  if (beginning) return visitScreen(route, model, beginning);
  restate(mapAddress(model.game.id));
  return (await import('../map/index.tsx')).loadScreen({ ...route, path: ['games', model.game.id] });
};
