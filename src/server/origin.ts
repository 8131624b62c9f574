import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

/** Names that nobody on the internet can register. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/**
 * Whether a request is meant for this server, and comes from its own page or from no page at all. A stranger's
 * site can point its own name at 127.0.0.1, so a public name counts only if the server was told of it.
 */
export function isOwnRequest(
  headers: IncomingHttpHeaders,
  settings: { host: string; publicUrl?: string },
): boolean {
  const asked = urlOf(`http://${headers.host}`);
  const stated = urlOf(settings.publicUrl ?? '');
  if (!asked) return false;
  const name = asked.hostname.replace(/^\[|\]$|\.$/g, '');
  const isOwnName =
    isIP(name) || LOCAL_NAME.test(name) || name === stated?.hostname || name === settings.host.toLowerCase();
  if (!isOwnName) return false;
  const site = headers['sec-fetch-site'];
  if (site) return site === 'same-origin' || site === 'none';
  // Browsers send that header only over HTTPS and to loopback.
  if (headers.origin === undefined) return true;
  return urlOf(headers.origin)?.host === asked.host || headers.origin === stated?.origin;
}
