import { cacheName, files } from 'virtual:languages';
import { ENGLISH, language, speak } from '../core/words.ts';
import { bestLanguage, localeFor } from './language-choice.ts';
import { isPageReachable } from './loading.ts';
import { inLocalStorage } from './storage/local.ts';

export const LANGUAGES = [ENGLISH.tag, ...Object.keys(files)];

/** Not among the other settings, since it is needed before the code that opens the saves. */
const KEY = 'orbicade-language';
const PARAMETER = 'lang';

/** `?lang=` may stand before the `#`, or at the very end of an address. */
function takeFromAddress(): string[] {
  const address = new URL(location.href);
  const [path, query] = address.hash.split('?');
  const inner = new URLSearchParams(query);
  const named = [address.searchParams.get(PARAMETER) ?? [], inner.get(PARAMETER) ?? []].flat();
  if (named.length === 0) return [];
  const isRemembered = inLocalStorage((storage) => {
    if (bestLanguage(named, LANGUAGES)) storage.setItem(KEY, named[0]);
    return true;
  });
  inner.delete(PARAMETER);
  address.hash = String(inner) ? `${path}?${inner}` : path;
  if (isRemembered) address.searchParams.delete(PARAMETER);
  else address.searchParams.set(PARAMETER, named[0]);
  history.replaceState(history.state, '', address);
  return named;
}

/** Without its file, as on a first visit whose network fails, the page stays in English. */
export async function loadLanguage(): Promise<void> {
  const wanted = [
    takeFromAddress(),
    inLocalStorage((storage) => storage.getItem(KEY)) ?? [],
    navigator.languages,
  ].flat();
  const best = bestLanguage(wanted, LANGUAGES) ?? ENGLISH.tag;
  const messages = best in files ? await fetchMessages(best) : undefined;
  const tag = messages ? best : ENGLISH.tag;
  speak({ tag, locale: localeFor(tag, wanted), messages: messages ?? {} });
  document.documentElement.lang = tag;
  // Typed after the `#` of an open page, it loads nothing by itself.
  addEventListener('hashchange', ({ newURL }) => {
    const named = new URLSearchParams(new URL(newURL).hash.split('?')[1]).get(PARAMETER);
    if (named) reloadIn(named);
  });
}

function fetchMessages(tag: string): Promise<Record<string, string> | undefined> {
  return fetch(files[tag])
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

function reloadIn(tag: string): void {
  const address = new URL(location.href);
  address.searchParams.set(PARAMETER, tag);
  history.replaceState(history.state, '', address);
  location.reload();
}

/** Reloads the page, which brings back whatever was open. Returns false, and stays, if the network is gone. */
export async function changeLanguage(tag: string): Promise<boolean> {
  const isReady =
    (await isPageReachable()) && (tag === ENGLISH.tag || (await fetchMessages(tag)) !== undefined);
  if (isReady) reloadIn(tag);
  return isReady;
}

async function keepOnly(file: string): Promise<void> {
  const cache = await caches.open(cacheName);
  if (!(await cache.match(file))) await cache.add(file);
  for (const version of await cache.keys(file, { ignoreSearch: true }))
    if (!version.url.endsWith(file)) await cache.delete(version);
}

/** On a first visit the file arrives before the service worker that would have kept it. */
export function keepLanguageOffline(): void {
  const file = files[language().tag];
  // It fails while offline, and the next visit will do.
  if (file) keepOnly(file).catch(() => {});
}
