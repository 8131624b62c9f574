/** What `address.json` beside the site says. The file is empty, and `orbicade serve` fills it in. */
export interface ServedAt {
  publicUrl?: string;
  networkUrl?: string;
  /** A server answers at `api/`. Asking there instead would be an error in the console of every static host. */
  api?: boolean;
}

/**
 * Undefined without an answer. Offline, the service worker answers `null`, which keeps the console clean.
 * `navigator.onLine` would not do: a laptop with no network still reaches its own server.
 */
export function readServedAt(patienceMs: number): Promise<ServedAt | undefined> {
  return fetch('address.json', { cache: 'no-store', signal: AbortSignal.timeout(patienceMs) })
    .then(async (response) => (await response.json()) ?? undefined)
    .catch(() => undefined);
}
