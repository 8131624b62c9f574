import type { OpenedDocument } from '../../documents/document.ts';
import { readDocument } from '../../documents/files.ts';
import { models } from '../../games/models.ts';
import { client } from '../../platform/online/index.ts';
import { route as currentRoute, navigate, type Route, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { documentScreen } from '../screens/open.tsx';
import { wordsOf } from './problems.ts';

/** The browser's history keeps it, so a reload in the middle of a run needs no network. */
export async function fetchedDocument(route: Route, ask: () => Promise<object>): Promise<OpenedDocument> {
  const kept = (route.state as { text?: string } | null)?.text;
  const text =
    kept ?? JSON.stringify(await ask().catch((error) => Promise.reject(new NotFound(wordsOf(error)))));
  if (!kept && currentRoute.peek() === route) restate(location.hash, { text, isFromHere: route.count > 0 });
  return readDocument(text, models);
}

/** Back to the page that led here, or to `otherwise` from a link that was opened by itself. */
export function wayBack(otherwise: string): { label: string; run(): void } {
  return { label: 'Back', run: () => (history.state?.isFromHere ? history.back() : navigate(otherwise)) };
}

export const loadRunScreen: ScreenLoader = async (route) => {
  const [, run = '', how] = route.path;
  const document = await fetchedDocument(route, () => client.call('run', { run }));
  return documentScreen(route, document, { leave: wayBack('#/boards'), isRace: how === 'race' });
};

export const loadLinkScreen: ScreenLoader = async (route) => {
  // A chat app may take the full stop after a link for a part of it.
  const link = /^[\w-]*/.exec(route.path[1] ?? '')?.[0] ?? '';
  return documentScreen(route, await fetchedDocument(route, () => client.call('link', { link })));
};
