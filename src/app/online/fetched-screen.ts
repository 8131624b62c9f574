import { t } from '../../core/words.ts';
import { openJson } from '../../documents/document.ts';
import { models } from '../../games/models.ts';
import { client } from '../../platform/online/index.ts';
import { route as currentRoute, navigate, type Route, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { documentScreen } from '../screens/open.tsx';
import { wordsOf } from './problems.ts';

/**
 * The browser's history keeps the answer, so a reload in the middle of a run needs no network.
 * What was fetched for one `owner` is not shown to the next person at the same browser.
 */
export async function fetchedOnce<Value>(
  route: Route,
  ask: () => Promise<Value>,
  owner?: string,
): Promise<Value> {
  const kept = route.state as { fetched?: Value; owner?: string } | null;
  if (kept?.fetched && kept.owner === owner) return kept.fetched;
  const fetched = await ask().catch((error) => Promise.reject(new NotFound(wordsOf(error))));
  if (currentRoute.peek() === route) restate(location.hash, { fetched, owner, isFromHere: route.count > 0 });
  return fetched;
}

/** Back to the page that led here, or to `otherwise` from a link that was opened by itself. */
export function wayBack(otherwise: string): { label: string; run(): void } {
  return { label: t('Back'), run: () => (history.state?.isFromHere ? history.back() : navigate(otherwise)) };
}

export const loadRunScreen: ScreenLoader = async (route) => {
  const [, run = '', how] = route.path;
  const json = await fetchedOnce(route, () => client.call('run', { run }));
  return documentScreen(route, openJson(json, models), {
    leave: wayBack('#/boards'),
    isRace: how === 'race',
  });
};

export const loadLinkScreen: ScreenLoader = async (route) => {
  // A chat app may take the full stop after a link for a part of it.
  const link = /^[\w-]*/.exec(route.path[1] ?? '')?.[0] ?? '';
  return documentScreen(
    route,
    openJson(await fetchedOnce(route, () => client.call('link', { link })), models),
  );
};
