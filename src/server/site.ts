import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import sirv from 'sirv';

/** What `address.json` tells the page. On a static host the file is empty. */
export interface ServedAt {
  publicUrl?: string;
  networkUrl?: string;
  api?: true;
}

/** Gives out the built site and nothing else. */
export function siteListener(
  folder: string,
  servedAt: (headers: IncomingHttpHeaders) => ServedAt,
): RequestListener {
  // `dev` looks each file up when it is asked for, so a rebuild cannot leave the server with a stale list.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // Nothing on the site needs ranges, and sirv throws on a backward one.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.url !== '/address.json') return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(servedAt(request.headers)));
  };
}
