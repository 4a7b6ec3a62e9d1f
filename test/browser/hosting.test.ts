import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';
import { serveStatically } from './harness/static-server.ts';

const harness = useHarness();

test('the site plays under a sub-path of a plain static server, without loading co-op', async () => {
  const address = await serveStatically(SITE_FOLDER, '/games/fernwild/');
  const scripts: Promise<string>[] = [];
  const player = await harness.play(`${address}?world=static&creatures=20`, {
    prepare: async (page) =>
      page.on('response', (response) => {
        if (response.url().endsWith('.js')) scripts.push(fetch(response.url()).then((file) => file.text()));
      }),
  });
  expect(await player.status()).toMatchObject({ role: 'solo', space: `${address}spaces/island/space.json` });
  expect(scripts.length).toBeGreaterThan(0);
  expect((await Promise.all(scripts)).filter((code) => code.includes('RTCPeerConnection')).length).toBe(0);
});

test('fernwild serve prints its address, serves the game, and stops when told', async () => {
  const options = ['--port', '0', '--host', '127.0.0.1', '--out', SITE_FOLDER];
  const server = spawn(process.execPath, ['scripts/fernwild.js', 'serve', ...options]);
  onTestFinished(() => void server.kill());
  let address;
  for await (const [text] of on(server.stdout, 'data', { close: ['end'] })) {
    address = /http:\S+/.exec(String(text))?.[0];
    if (address) break;
  }
  expect((await fetch(`${address}healthz`)).status).toBe(200);
  expect(await (await fetch(address)).text()).toContain('<title>Fernwild</title>');
  server.kill('SIGINT');
  const [exitCode] = await once(server, 'exit');
  // Windows has no signals, and simply ends the process.
  expect(exitCode).toBe(process.platform === 'win32' ? null : 0);
});
