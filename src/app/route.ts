import { type ReadonlySignal, signal } from '@preact/signals';

export interface Route {
  /** The parts of the address after `#/`. */
  path: string[];
  query: URLSearchParams;
  /** What was handed over with the address. The browser keeps it through Back and reload. */
  state: unknown;
  /** Goes up with each change of address, from 0 for the one that the page loaded with. */
  count: number;
}

function readRoute(count: number): Route {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  return {
    path: path.split('/').filter(Boolean),
    query: new URLSearchParams(query),
    state: history.state,
    count,
  };
}

const current = signal(readRoute(0));

export const route: ReadonlySignal<Route> = current;

function follow(): void {
  current.value = readRoute(current.peek().count + 1);
}

let takesStep: (() => boolean) | undefined;

addEventListener('popstate', () => takesStep?.() || follow());

/** Lets the screen answer Back and Forward itself, and stay, whenever `take` returns true. */
export function takeSteps(take: () => boolean): () => void {
  takesStep = take;
  return () => {
    if (takesStep === take) takesStep = undefined;
  };
}

export function navigate(
  address: string,
  { state = null, replace = false }: { state?: unknown; replace?: boolean } = {},
): void {
  history[replace ? 'replaceState' : 'pushState'](state, '', address);
  follow();
}

/** Changes the address to match what is already on screen. */
export function restate(address: string, state: unknown = history.state): void {
  history.replaceState(state, '', address);
}

export function mapAddress(gameId: string): string {
  return `#/games/${gameId}`;
}

/** `path` is a level's id, with any query. */
export function playAddress(path: string): string {
  return `#/play/${path}`;
}

/** `path` is a room's code, or `new/` and a level's id. Without one, it asks which. */
export function roomAddress(path?: string): string {
  return path ? `#/room/${path}` : '#/room';
}

/** Opens the editor on a copy of a level. */
export function remix(level: object): void {
  navigate('#/edit/new', { state: { level } });
}

/** Opens a level, replay or Lab scene, given as the text of its file. */
export function openDocument(text: string): void {
  navigate('#/open', { state: { text } });
}
