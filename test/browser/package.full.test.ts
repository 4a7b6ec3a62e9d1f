import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { encode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { modelPath } from '#test/bake/import/models.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { useHarness } from './harness/harness.ts';

const harness = useHarness();
const TUTORIAL = [...readFileSync('docs/spaces.md', 'utf8').matchAll(/^npx (fernwild .*)$/gm)].map(
  ([, line]) => line.split(' '),
);

function install(source) {
  const folder = temporaryFolder({ 'package.json': '{}' });
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], {
    cwd: folder,
    stdio: 'pipe',
  });
  return folder;
}

/** Starts a command that keeps running, and resolves to the first address that it prints. */
function start(folder, words, address) {
  const child = spawn('npx', [...words, '--port', '0', '--host', '127.0.0.1'], {
    cwd: folder,
    detached: true,
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await closed;
  });
  let output = '';
  return new Promise<string>((found, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => address.test((output += data)) && found(address.exec(output)[1]));
    void closed.then(() => reject(new Error(output)));
  });
}

test('from the packed package, the tutorial runs as written, and the game is served', async () => {
  const packed = temporaryFolder();
  const name = String(execFileSync('npm', ['pack', '--silent', '--pack-destination', packed])).trim();
  const folder = install(join(packed, name));
  const data = Uint8Array.from({ length: 129 * 129 }, (_, at) =>
    Math.min(90, Math.max(0, 250 - 4 * Math.hypot((at % 129) - 64, at / 129 - 64))),
  );
  writeFileSync(join(folder, 'hills.png'), encode({ width: 129, height: 129, data, channels: 1 }));
  copyFileSync(modelPath('crate.glb'), join(folder, 'statue.glb'));
  copyFileSync(modelPath('serpent.glb'), join(folder, 'beast.glb'));
  let preview;
  const said = [];
  for (const words of TUTORIAL) {
    if (words.includes('preview')) preview = await start(folder, words, /Play the space at (\S+)\s/);
    else said.push(String(execFileSync('npx', words, { cwd: folder, stdio: 'pipe' })));
  }
  expect(said.at(-1)).toContain('vale is a valid space');

  const author = await harness.play(preview);
  await author.waitFor(
    ({ player, creatures }) => player.y > 40 && creatures.near.some(({ species }) => species === 'beast'),
  );
  await author.screenshot('tutorial');
  const reloaded = author.page.waitForEvent('load');
  appendFileSync(join(folder, 'vale', 'space.json'), '\n');
  await reloaded;
  await author.waitUntilPlayable();
  await author.page.close();

  const player = await harness.play(
    `${await start(folder, ['fernwild', 'serve', '--no-backups'], /(http:\/\/\S+)\s/)}?world=packed&creatures=0`,
  );
  expect((await player.status()).space).toContain('island');
});

test('from a git address, the commands work too', () => {
  const folder = install(`git+file://${resolve('.')}`);
  execFileSync('npx', TUTORIAL[0], { cwd: folder });
  expect(String(execFileSync('npx', TUTORIAL.at(-1), { cwd: folder, stdio: 'pipe' }))).toContain(
    'vale is a valid space',
  );
});
