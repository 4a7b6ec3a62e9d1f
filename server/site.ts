import type { RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { BACKUP_PORT_FILE } from '#common/saves/backups.ts';
import { contentPolicyFor } from './content-policy.ts';

/** Vite's output, and baked files with a hash before the extension. */
const HASHED_FILE = /^\/assets\/|\.[\da-f]{10}\.\w+$/;

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  // Every file is public, and games at other addresses load the spaces among them.
  ['Access-Control-Allow-Origin', '*'],
  ['Cross-Origin-Resource-Policy', 'cross-origin'],
]);

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

/** Serves a built site, with its precompressed copies, and the health check. */
export function serveSite(folder: string, backupPort: () => number | null = () => null): RequestListener {
  const serveFile = sirv(folder, {
    // Looks on the disk at each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      const query = new URLSearchParams(response.req.url?.split('?')[1]);
      response.setHeader('Content-Security-Policy', contentPolicyFor(folder, path, query));
      if (HASHED_FILE.test(path)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
    onNoMatch: (_request, response) => sendText(response, 404, 'Not found'),
  });

  return (request, response) => {
    response.setHeaders(HEADERS);
    // The game reads whole files, and sirv throws on a backward range.
    delete request.headers.range;
    // sirv leaves a file open when its reader goes away, and does not catch a failed read.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    const path = request.url?.split('?')[0];
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (path === '/healthz') sendText(response, 200, 'ok');
    else if (path === `/${BACKUP_PORT_FILE}`) sendText(response, 200, String(backupPort()));
    else {
      try {
        serveFile(request, response);
      } catch {
        // A rebuild can take a file away between finding it and reading it.
        sendText(response, 503, 'The site is being rebuilt');
      }
    }
  };
}
