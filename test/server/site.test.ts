import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '#server/start-server.ts';
import { compressSite } from '#tools/cli/compress.ts';
import { startTestServer, temporaryFolder } from './test-server.ts';

const SCRIPT = 'console.log("roar");\n'.repeat(100);

async function serveFiles() {
  const folder = temporaryFolder({
    'secret.txt': 'secret',
    'site/index.html': '<script>boot()</script><button onclick="retry()"></button>',
    'site/assets/main-Ab12Cd34.js': SCRIPT,
    'site/assets/jobs.worker-Ab12Cd34.js': SCRIPT,
    'site/spaces/island/spear.0123456789.svg': '<svg/>',
    'site/spaces/island/space.json': '{}',
    'site/spaces/island/tile.0123456789.bin': 'tile',
  });
  await compressSite(join(folder, 'site'));
  return startTestServer({}, { siteFolder: join(folder, 'site') });
}

test('hashed files are kept for good, and the rest are checked at each visit', async () => {
  const { origin } = await serveFiles();
  const cacheRule = async (path) => (await fetch(origin + path)).headers.get('cache-control');
  expect(await cacheRule('/assets/main-Ab12Cd34.js')).toContain('immutable');
  expect(await cacheRule('/spaces/island/tile.0123456789.bin')).toContain('immutable');
  expect(await cacheRule('/spaces/island/space.json')).toBe('no-cache');
  expect(await cacheRule('/?world=home')).toBe('no-cache');
  expect(await cacheRule('/assets/missing.js')).toBe('no-store');

  const etag = (await fetch(origin)).headers.get('etag') ?? '';
  expect((await fetch(origin, { headers: { 'if-none-match': etag } })).status).toBe(304);
});

test.for([
  ['gzip, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', null],
] as const)('a browser that accepts %s gets %s', async ([accepted, encoding]) => {
  const { origin } = await serveFiles();
  const response = await fetch(`${origin}/assets/main-Ab12Cd34.js`, {
    headers: { 'accept-encoding': accepted },
  });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('content-type')).toBe('text/javascript');
  expect(await response.text()).toBe(SCRIPT);
});

test('only the page’s own scripts may run, and other origins may read spaces', async () => {
  const { origin } = await serveFiles();
  const hashOf = (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  expect((await fetch(origin)).headers.get('content-security-policy')).toContain(
    `script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes' ${hashOf('boot()')} ${hashOf('retry()')};`,
  );
  expect((await fetch(`${origin}/?world=a&debug`)).headers.get('content-security-policy')).toContain(
    "'unsafe-eval'",
  );
  const policyOf = async (path) => (await fetch(origin + path)).headers.get('content-security-policy');
  expect(await policyOf('/spaces/island/spear.0123456789.svg')).toBe('sandbox');
  expect(await policyOf('/assets/jobs.worker-Ab12Cd34.js')).toContain(
    "script-src 'self' 'wasm-unsafe-eval';",
  );
  const { headers } = await fetch(`${origin}/spaces/island/space.json`);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test.for([
  ['/healthz', {}, 200],
  ['/../secret.txt', {}, 404],
  ['/%2e%2e/secret.txt', {}, 404],
  ['/%00', {}, 404],
  ['/%', {}, 404],
  ['/spaces/', {}, 404],
  ['/', { headers: { range: 'bytes=9-2' } }, 200],
  ['/', { method: 'POST' }, 405],
] as const)('%s with %j answers %i', async ([path, options, status]) => {
  const { port } = await serveFiles();
  const [response] = (await once(get({ host: '127.0.0.1', port, path, ...options }), 'response')) as [
    IncomingMessage,
  ];
  expect(response.resume().statusCode).toBe(status);
});

test('a port in use is named, with what to do', async () => {
  const { port } = await serveFiles();
  const second = startServer({ siteFolder: temporaryFolder(), host: '127.0.0.1', port });
  await expect(second).rejects.toThrow(new RegExp(`Port ${port} is in use.*--port`));
});
