import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '#test/server/run-program.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { SITE_FOLDER, useHarness } from '../harness/harness.ts';
import { SMALL, shows } from './steps.ts';

const harness = useHarness();

async function serveWorld(file: string, port: number) {
  const words = ['serve', '--world', file, '--no-backups', '--port', String(port), '--host', '127.0.0.1'];
  const child = spawn(process.execPath, ['scripts/fernwild.js', ...words, '--out', SITE_FOLDER], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  for await (const [text] of on(child.stdout, 'data', { close: ['end'] })) {
    const invite = /http:\S+/.exec(String(text))?.[0];
    if (invite) return { child, exited, invite };
  }
  throw new Error('The server printed no invite.');
}

// Windows has no signals.
test.skipIf(process.platform === 'win32')(
  'a player stays in the server’s world through a stop and a crash',
  async () => {
    harness.allowFaults(/WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
    const [file, port] = [join(temporaryFolder(), 'island.fernwild'), await freePort()];
    const first = await serveWorld(file, port);
    const player = await harness.play(first.invite, SMALL);
    const start = await player.waitFor(({ creatures }) => creatures.alive > 9000);
    await player.page.keyboard.down('KeyS');
    const isAway = ({ player: { x, z } }) => Math.hypot(x - start.player.x, z - start.player.z) > 3;
    const walked = await player.waitFor(isAway);
    await player.page.keyboard.up('KeyS');
    await player.waitFor(({ tick }) => tick > walked.tick + 20);

    first.child.kill('SIGTERM');
    expect(await first.exited).toEqual([0, null]);
    await shows(player, /host has left/);
    const stopped = await player.status();
    const second = await serveWorld(file, port);
    expect(second.invite).toBe(first.invite);
    await player.waitFor(({ tick }) => tick > stopped.tick + 60);

    second.child.kill('SIGKILL');
    await second.exited;
    const crashed = await player.status();
    await serveWorld(file, port);
    const last = await player.waitFor(({ tick }) => tick > crashed.tick + 60);
    expect([last.role, isAway(last)]).toEqual(['guest', true]);
  },
);
