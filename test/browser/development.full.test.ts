import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, runProgram } from '#test/server/run-program.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { useHarness } from './harness/harness.ts';
import { PATIENCE_MS } from './harness/player.ts';
import { skipDrawing } from './interface/hands.ts';

const harness = useHarness();
const BLOB = "[{ shape: 'stone', colour: '#d03030', at: [0, 0.2, 0], size: [0.3, 0.3, 0.3] }]";

function copyProject() {
  const folder = temporaryFolder();
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...files, 'package.json', '.cache/bake'].filter(existsSync))
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** As the docs say to, touching nothing outside assets/. */
function addContent(assets) {
  const read = (path) => readFileSync(join(assets, path), 'utf8');
  const insert = (path, after, text) =>
    writeFileSync(join(assets, path), read(path).replace(after, `$&${text},`));
  writeFileSync(
    join(assets, 'species/skipper.ts'),
    read('species/compsognathus.ts').replaceAll('compsognathus', 'skipper'),
  );
  for (const name of ['mallet', 'piece-stool'])
    writeFileSync(join(assets, `icons/${name}.svg`), read('icons/club.svg'));
  insert('models/models.ts', 'ModelSource> = {', `mallet: ${BLOB}, stool: ${BLOB}`);
  insert(
    'items/tools.ts',
    'Entry[] = [',
    "{ name: 'mallet', title: 'Mallet', description: 'Knocks.', tier: 1, costs: { wood: 2 } }",
  );
  insert(
    'pieces/furniture.ts',
    'PieceSpec[] = [',
    "{ name: 'stool', title: 'Stool', model: 'stool', menu: { group: 'Camp', icon: 'piece-stool' }, costs: { wood: 2 }, radius: 0.4, solids: [] }",
  );
}

test('the development server reloads on a change of code, and a species, an item and a piece need data alone', async () => {
  const [folder, port] = [copyProject(), await freePort()];
  const program = join(folder, 'scripts/fernwild.js');
  execFileSync(process.execPath, [program, 'bake'], { stdio: 'pipe' });
  await runProgram(process.execPath, [program, 'dev', '--port', String(port)], port);
  // A bake replaces the files of the page that is still open.
  harness.allowFaults(/404|status of 503|ERR_ABORTED|ERR_EMPTY_RESPONSE/);
  const player = await harness.play(`http://127.0.0.1:${port}/?world=dev&creatures=0`, {
    prepare: skipDrawing,
  });

  appendFileSync(join(folder, 'client/main.ts'), "document.title = 'Changed';");
  await player.page.waitForFunction("document.title === 'Changed'");

  addContent(join(folder, 'assets'));
  await expect
    .poll(() => player.run('list pieces'), { timeout: 2 * PATIENCE_MS, interval: 1000 })
    .toContain('stool');
  for (const line of ['give mallet 1', 'spawn skipper 1']) await player.run(line);
  expect(await player.waitFor(({ creatures }) => creatures.near.length > 0)).toMatchObject({
    player: { held: 'mallet' },
    creatures: { near: [{ species: 'skipper' }] },
  });
}, 600_000);
