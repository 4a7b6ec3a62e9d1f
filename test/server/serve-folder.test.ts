import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveFolder } from '#server/serve-folder.ts';
import { startTestServer, temporaryFolder } from './test-server.ts';

/** `meanwhile` runs after land.bin has been found, and before it is read. */
async function serve(meanwhile = (_file) => {}) {
  const folder = temporaryFolder({ 'land.bin': 'hills', 'space.json': '{}' });
  const files = serveFolder(folder, {
    setHeaders: (_response, path) => path === '/land.bin' && meanwhile(join(folder, path)),
  });
  const { origin } = await startTestServer({}, { mounts: { files } });
  return (path, headers = {}) => fetch(`${origin}/files/${path}`, { headers });
}

test('a file that goes just before it is read fails its own request, and no other', async () => {
  const get = await serve(rmSync);
  await expect(get('land.bin')).rejects.toThrow('fetch failed');
  expect(await (await get('space.json')).text()).toBe('{}');
});

test('a file that goes while it is being looked at is refused for now', async () => {
  const get = await serve((file) => {
    rmSync(file);
    statSync(file);
  });
  expect((await get('land.bin')).status).toBe(503);
});

test('a backward range gets the whole file', async () => {
  const get = await serve();
  expect(await (await get('land.bin', { range: 'bytes=3-1' })).text()).toBe('hills');
});
