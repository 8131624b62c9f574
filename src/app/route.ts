import { type ReadonlySignal, signal } from '@preact/signals';

export interface Route {
  /** The parts of the address after `#/`. */
  path: string[];
  query: URLSearchParams;
  /** What was handed over with the address. The browser keeps it through Back and reload. */
  parcel: unknown;
  /** Counts up with each change of address, from 0 for the one that the page loaded with. */
  visit: number;
}

function readRoute(visit: number): Route {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  return {
    path: path.split('/').filter(Boolean),
    query: new URLSearchParams(query),
    parcel: history.state,
    visit,
  };
}

const current = signal(readRoute(0));

export const route: ReadonlySignal<Route> = current;

function follow(): void {
  current.value = readRoute(current.peek().visit + 1);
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
  { parcel = null, replace = false }: { parcel?: unknown; replace?: boolean } = {},
): void {
  history[replace ? 'replaceState' : 'pushState'](parcel, '', address);
  follow();
}

/** Changes the address to match what is already on screen. */
export function restate(address: string, parcel: unknown = history.state): void {
  history.replaceState(parcel, '', address);
}

export function mapAddress(gameId: string): string {
  return `#/games/${gameId}`;
}

/** `path` is a level's id, with any query. */
export function playAddress(path: string): string {
  return `#/play/${path}`;
}

/** Opens the editor on a copy of a level. */
export function remix(level: object): void {
  navigate('#/edit/new', { parcel: { level } });
}

/** Opens a level, replay or Lab scene, given as the text of its file. */
export function openDocument(text: string): void {
  navigate('#/open', { parcel: { text } });
}
