/** What `address.json` beside the site says. The file is empty, and `orbicade serve` fills it in. */
export interface ServedAt {
  publicUrl?: string;
  networkUrl?: string;
  /** A server answers at `api/`. Asking there instead would be an error in the console of every static host. */
  api?: boolean;
}

/** Undefined without an answer, as when offline. */
export async function readServedAt(patienceMs: number): Promise<ServedAt | undefined> {
  if (!navigator.onLine) return undefined;
  return fetch('address.json', { cache: 'no-store', signal: AbortSignal.timeout(patienceMs) })
    .then(async (response) => ({ ...(await response.json()) }))
    .catch(() => undefined);
}
