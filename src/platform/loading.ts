const failures = new WeakSet<object>();
const brokenStyles = new Set<HTMLLinkElement>();

/** Notes each part of the site that fails to arrive: the network is gone, or an update has replaced it. */
export function watchLoading(): void {
  addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
  addEventListener(
    'error',
    ({ target }) =>
      target instanceof HTMLLinkElement && target.rel === 'stylesheet' && brokenStyles.add(target),
    true,
  );
}

export function isLoadFailure(error: unknown): boolean {
  return failures.has(error as object);
}

/** Call before loading a part again, since Vite asks for each style sheet only once. */
export function reloadBrokenStyles(): void {
  for (const link of brokenStyles) link.replaceWith(link.cloneNode());
  brokenStyles.clear();
}

/** False if a reload would swap a working page for the browser's error. */
export async function isPageReachable(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
  return response?.ok === true;
}

/** Returns false, and stays, if the page cannot be had again. */
export async function reloadIfReachable(): Promise<boolean> {
  const isReachable = await isPageReachable();
  if (isReachable) location.reload();
  return isReachable;
}
