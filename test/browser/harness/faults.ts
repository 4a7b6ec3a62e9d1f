import type { BrowserContext } from 'playwright-core';
import { LAN_NAME } from './launch.ts';

const OWN_HOSTS = new Set(['127.0.0.1', 'localhost', LAN_NAME, '']);

/** Reports uncaught errors, console errors, crashes and requests to other hosts, from pages and workers. */
export function watchForFaults(context: BrowserContext, report: (fault: string) => void) {
  function checkHost(url: string) {
    if (!OWN_HOSTS.has(new URL(url).hostname)) report(`Request to another host: ${url}`);
  }
  context.on('request', (request) => checkHost(request.url()));
  context.on('weberror', (error) => report(`Uncaught: ${error.error().stack || error.error().message}`));
  context.on('console', (message) => {
    if (message.type() === 'error') report(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('page', (page) => {
    page.on('websocket', (socket) => checkHost(socket.url()));
    page.on('crash', () => report('The page crashed'));
  });
}
