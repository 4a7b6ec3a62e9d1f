import type { RequestListener, ServerResponse } from 'node:http';
import type { Options } from 'sirv';
import { BACKUP_PORT_FILE } from '#common/saves/backups.ts';
import { contentPolicyFor } from './content-policy.ts';
import { sendText, serveFolder } from './serve-folder.ts';

/** Vite's output, and baked files with a hash before the extension. */
const HASHED_FILE = /^\/assets\/|\.[\da-f]{10}\.\w+$/;
const WORKER_FILE = /\.worker-/;
/** Opened by itself, none of these can run. */
const INERT_FILE = /\.(js|css|bin|mesh|clips|picture|mp3)$/;

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  // Every file is public, and games at other addresses load the spaces among them.
  ['Access-Control-Allow-Origin', '*'],
]);

/** Serves a built site, with its precompressed copies, and the health check. */
export function serveSite(folder: string, backupPort: () => number | null = () => null): RequestListener {
  const common: Options = {
    brotli: true,
    gzip: true,
    onNoMatch: (_request, response) => sendText(response, 404, 'Not found'),
  };
  function setPolicies(response: ServerResponse, path: string): void {
    const query = new URLSearchParams(response.req.url?.split('?')[1]);
    response.setHeader('Content-Security-Policy', contentPolicyFor(folder, path, query));
    response.setHeader('Referrer-Policy', 'no-referrer');
  }
  const serveChanging = serveFolder(folder, { ...common, etag: true, setHeaders: setPolicies });
  // There are hundreds of these, many of them smaller than a page's headers.
  const serveHashed = serveFolder(folder, {
    ...common,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', 'max-age=31536000, immutable');
      if (WORKER_FILE.test(path)) setPolicies(response, path);
      else if (!INERT_FILE.test(path)) response.setHeader('Content-Security-Policy', 'sandbox');
    },
  });

  return (request, response) => {
    response.setHeaders(HEADERS);
    const path = request.url?.split('?')[0] ?? '';
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (path === '/healthz') sendText(response, 200, 'ok');
    else if (path === `/${BACKUP_PORT_FILE}`) sendText(response, 200, String(backupPort()));
    else (HASHED_FILE.test(path) ? serveHashed : serveChanging)(request, response);
  };
}
