import type { ServerResponse } from 'node:http';
import sirv, { type Options, type RequestHandler } from 'sirv';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

/** Serves a folder that a build, a bake or its author may change at any moment. */
export function serveFolder(folder: string, options: Options = {}): RequestHandler {
  // `dev` looks on the disk at each request, so that a change needs no restart.
  const serveFile = sirv(folder, { ...options, dev: true });

  return (request, response, next) => {
    // The game reads whole files, and sirv throws on a backward range.
    delete request.headers.range;
    // sirv leaves a file open when its reader goes away, and does not catch a failed read.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      serveFile(request, response, next);
    } catch {
      // A change can take a file away between finding it and reading it.
      sendText(response, 503, 'The files are being replaced');
    }
  };
}
