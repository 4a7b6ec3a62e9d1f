import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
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

const SERVE_OPTIONS = ['--port', '0', '--host', '127.0.0.1', '--out', SITE_FOLDER];

async function startServing(program: string, words: string[]) {
  const child = spawn(program, [...words, ...SERVE_OPTIONS], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  for await (const [text] of on(child.stdout, 'data', { close: ['end'] })) {
    const address = /http:\S+/.exec(String(text))?.[0];
    if (address) return { child, address };
  }
  throw new Error('The server printed no address.');
}

// Windows has no signals.
describe.skipIf(process.platform === 'win32')('from the command line', () => {
  test('fernwild serve prints its address, serves the game, and stops cleanly', async () => {
    const { child, address } = await startServing(process.execPath, ['scripts/fernwild.js', 'serve']);
    expect((await fetch(`${address}healthz`)).status).toBe(200);
    expect(await (await fetch(address)).text()).toContain('<title>Fernwild</title>');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('ending npm start leaves no server behind', async () => {
    const { child, address } = await startServing('npm', ['start', '--']);
    const isServing = () => fetch(`${address}healthz`).then(Boolean, () => false);
    expect(await isServing()).toBe(true);
    child.kill('SIGTERM');
    await expect.poll(isServing).toBe(false);
  });
});
