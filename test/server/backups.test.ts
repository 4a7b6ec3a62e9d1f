import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withLabels } from '#common/saves/labels.ts';
import { packWorldFile } from '#common/saves/world-file.ts';
import { openBackupFolder } from '#server/backup-folder.ts';
import { bytesOf, sampleSave } from '#test/common/saves/sample.ts';
import { startTestServer, temporaryFolder } from './test-server.ts';

const labels = { name: 'Home', picture: new Uint8Array(), player: '' };
const fileAt = (tick: number) => bytesOf(packWorldFile(withLabels(sampleSave(tick), labels)));

async function startBackupServer() {
  const backupFolder = temporaryFolder();
  const server = await startTestServer({}, { backupFolder });
  const port = await (await fetch(`${server.origin}/backups.json`)).json();
  const ask = (method, id, { origin = server.origin, body } = {}) =>
    fetch(`http://127.0.0.1:${port}/${id}`, { method, body, headers: origin ? { origin } : {} });
  return { server, ask, backupFolder };
}

test('the game’s own page can write, list, read and erase a backup', async () => {
  const { ask, backupFolder } = await startBackupServer();
  const body = await fileAt(5);
  expect((await ask('PUT', 'world1', { body })).status).toBe(204);
  expect((await ask('PUT', 'world1', { body: body.slice(0, -1) })).status).toBe(500);
  expect(await (await ask('GET', '')).json()).toMatchObject([{ id: 'world1', name: 'Home', tick: 5 }]);
  expect(await bytesOf((await ask('GET', 'world1')).blob())).toEqual(body);
  expect((await ask('PUT', '..%2Fout', { body })).status).toBe(404);
  await ask('DELETE', 'world1');
  expect(readdirSync(backupFolder)).toEqual([]);
});

test('no other page can, and nobody can through the port that a tunnel forwards', async () => {
  const { server, ask } = await startBackupServer();
  const body = await fileAt(5);
  await ask('PUT', 'world1', { body });
  const strangers = [
    '',
    'null',
    'https://a.trycloudflare.com',
    `http://rebound.test:${server.port}`,
    'http://localhost:1',
  ];
  for (const origin of strangers) {
    for (const method of ['OPTIONS', 'GET', 'PUT', 'DELETE']) {
      const { status, headers } = await ask(method, 'world1', {
        origin,
        body: method === 'PUT' ? body : undefined,
      });
      expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
    }
  }
  expect((await fetch(`${server.origin}/world1`, { headers: { origin: server.origin } })).status).toBe(404);
  expect((await ask('GET', 'world1', { origin: `http://localhost:${server.port}` })).status).toBe(200);
});

test('a server with no folder offers no backups', async () => {
  const { origin } = await startTestServer();
  expect(await (await fetch(`${origin}/backups.json`)).json()).toBeNull();
});

test('seven days are kept, and a damaged one gives way to the day before', async () => {
  const path = temporaryFolder();
  let day = 0;
  const folder = openBackupFolder(path, () => new Date(Date.UTC(2030, 0, day)));
  for (day = 1; day <= 9; day++) await folder.write('world1', await fileAt(day));
  expect(readdirSync(join(path, 'world1')).toSorted()).toEqual(
    [3, 4, 5, 6, 7, 8, 9].map((each) => `2030-01-0${each}.fernwild`),
  );
  writeFileSync(join(path, 'world1', '2030-01-09.fernwild'), '');
  expect(await folder.list()).toMatchObject([{ tick: 8 }]);
});
