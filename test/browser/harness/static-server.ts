import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

/** A plain file host for the current test, with the site under a sub-path. Returns the site's address. */
export async function serveStatically(folder: string, subPath: string, headers = {}): Promise<string> {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(headers));
    if (request.url?.startsWith(subPath)) {
      request.url = request.url.slice(subPath.length - 1);
      serveFile(request, response);
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
}
