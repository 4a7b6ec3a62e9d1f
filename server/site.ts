import type { RequestListener } from 'node:http';
import { BACKUP_PORT_FILE } from '#common/saves/backups.ts';
import { BAKED_FILE, contentPolicyFor } from './content-policy.ts';
import { sendText, serveFolder } from './serve-folder.ts';

/** Vite puts a hash in each name. */
const BUNDLED_FILE = /^\/assets\//;

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  // Every file is public, and games at other addresses load the spaces among them.
  ['Access-Control-Allow-Origin', '*'],
  ['Cross-Origin-Resource-Policy', 'cross-origin'],
]);

/** Serves a built site, with its precompressed copies, and the health check. */
export function serveSite(folder: string, backupPort: () => number | null = () => null): RequestListener {
  const serveFile = serveFolder(folder, {
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      const query = new URLSearchParams(response.req.url?.split('?')[1]);
      response.setHeader('Content-Security-Policy', contentPolicyFor(folder, path, query));
      if (BUNDLED_FILE.test(path) || BAKED_FILE.test(path))
        response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
    onNoMatch: (_request, response) => sendText(response, 404, 'Not found'),
  });

  return (request, response) => {
    response.setHeaders(HEADERS);
    const path = request.url?.split('?')[0];
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (path === '/healthz') sendText(response, 200, 'ok');
    else if (path === `/${BACKUP_PORT_FILE}`) sendText(response, 200, String(backupPort()));
    else serveFile(request, response);
  };
}
