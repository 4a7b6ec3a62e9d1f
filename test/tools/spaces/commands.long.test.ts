import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { modelPath } from '#test/bake/import/models.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { addModel } from '#tools/spaces/add.ts';
import { checkSpace } from '#tools/spaces/check.ts';
import { readWritten } from '#tools/spaces/folder.ts';
import { initSpace } from '#tools/spaces/init.ts';
import { replaceLand } from '#tools/spaces/land.ts';

const SCALE = { size: 600, height: 120, sea: 0, biome: 'forest' };

async function startSpace(changes = {}) {
  const folder = join(temporaryFolder(), 'Fern Vale');
  await initSpace(folder);
  const path = join(folder, 'space.json');
  // As Notepad saves it.
  writeFileSync(path, `\uFEFF${JSON.stringify({ ...readWritten(folder), ...changes })}\r\n`);
  return { folder, path, check: () => checkSpace(folder, resolve(process.env.FERNWILD_SITE ?? 'dist')) };
}

/** Sea in the west and the middle, and a slope up to the east. */
function writeCoast(folder) {
  const data = Uint16Array.from({ length: 301 * 301 }, (_, at) => Math.max(0, (at % 301) - 200) * 300);
  writeFileSync(join(folder, 'coast.png'), encode({ width: 301, height: 301, data, depth: 16, channels: 1 }));
  return join(folder, 'coast.png');
}

test('a new space is valid, has a schema with the validator’s fields, and is never overwritten', async () => {
  const { folder, check } = await startSpace();
  expect(await check()).toContain('Fern Vale is a valid space.');
  const schema = JSON.parse(readFileSync(join(folder, 'space.schema.json'), 'utf8'));
  expect(schema).toMatchObject({
    required: ['format', 'title', 'land', 'spawns'],
    additionalProperties: false,
  });
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(Object.keys(readWritten(folder))));
  await expect(initSpace(folder)).rejects.toThrow('exists already');
});

test('new land has the picture’s heights, moves a drowned start ashore, and keeps all else', async () => {
  const { folder, check } = await startSpace({ description: 'Mine' });
  const before = readWritten(folder);
  expect((await replaceLand(folder, writeCoast(folder), SCALE)).at(-1)).toMatch(
    /Moved the spawn point "start"/,
  );
  const after = readWritten(folder);
  expect({ ...after, land: null, spawns: null }).toEqual({ ...before, land: null, spawns: null });
  expect(readdirSync(join(folder, 'land'))).toHaveLength(after.land.tiles.length);
  const land = createTiledLand(after.land);
  for (const [key, name] of after.land.tiles.entries()) land.addTile(key, readFileSync(join(folder, name)));
  expect(land.heightAt(200, 40)).toBeCloseTo((50 * 300 * 120) / 65_535, 0);
  expect(land.heightAt(after.spawns.start.x, after.spawns.start.z)).toBeGreaterThan(0);
  expect(await check()).toContain('Fern Vale is a valid space.');
});

test('land that is refused leaves the folder as it was', async () => {
  const { folder, path } = await startSpace();
  const state = () => [readFileSync(path, 'utf8'), readdirSync(join(folder, 'land'))];
  const before = state();
  await expect(replaceLand(folder, path, SCALE)).rejects.toThrow('cannot be used as a heightmap');
  await expect(replaceLand(folder, 'lost.png', SCALE)).rejects.toThrow('There is no file lost.png');
  await expect(replaceLand(folder, writeCoast(folder), { ...SCALE, biome: 'moon' })).rejects.toThrow(
    'Choose from: beach',
  );
  expect(state()).toEqual(before);
});

test.each([
  [{ portal: [] }, /portal: There is no such field/],
  [{ placed: [{ prop: 'oak', x: 0, z: 0 }] }, /no prop named "oak"/],
  [{ picture: 'view.jpg' }, /There is no file .*view\.jpg/],
  [{ spawns: { start: { x: 900, z: 0 } } }, /"start" is off the land/],
  [{ portals: [{ to: 'cellar/space.json', x: 0, z: 9 }] }, /portal to cellar\/space\.json leads nowhere/],
])('the check names the fault in %j', async (changes, cause) => {
  await expect((await startSpace(changes)).check()).rejects.toThrow(cause);
});

test('the check finds a tile that is damaged or gone', async () => {
  const { folder, check } = await startSpace();
  const tile = join(folder, readWritten(folder).land.tiles[0]);
  writeFileSync(tile, readFileSync(tile).subarray(0, 100));
  await expect(check()).rejects.toThrow(/land tile .* is damaged/);
  rmSync(tile);
  await expect(check()).rejects.toThrow('There is no file');
});

test('a prop, a creature and a scene are added, and adding one again replaces it', async () => {
  const { folder, check } = await startSpace();
  await replaceLand(folder, modelPath('hill.glb'), { sea: 0, biome: 'plains' });
  writeFileSync(join(folder, 'clips.json'), '{"walk": [0, 2]}');
  await addModel(folder, modelPath('crate.obj'), {});
  await addModel(folder, modelPath('serpent.dae'), { creature: true, clips: join(folder, 'clips.json') });
  await addModel(folder, modelPath('courtyard.glb'), { scene: true });
  const first = readWritten(folder);
  await addModel(folder, modelPath('crate.glb'), { height: 6 });
  const { imports, placed, ranges, land, spawns } = readWritten(folder);
  expect([imports.map(({ name }) => name), placed, land.void]).toEqual([
    ['serpent', 'courtyard', 'crate'],
    first.placed,
    undefined,
  ]);
  expect([imports[2].bounds[1][1], ranges.at(-1).species, spawns.start.y]).toEqual([
    6,
    'serpent',
    expect.closeTo(23, -0.5),
  ]);
  expect(readdirSync(join(folder, 'models', 'crate'))).toHaveLength(imports[2].levels.length + 2);
  expect(await check()).toContain('Fern Vale is a valid space.');
  writeFileSync(join(folder, imports[1].collider.file), 'words');
  await expect(check()).rejects.toThrow('A file of the model "courtyard" is damaged');
});

test('a scene takes the place of a new space’s islet, and a refused model changes nothing', async () => {
  const { folder, path, check } = await startSpace();
  await addModel(folder, modelPath('courtyard.glb'), { scene: true });
  expect(readWritten(folder)).toMatchObject({
    land: { void: true },
    ranges: [],
    placed: [{ prop: 'courtyard', y: 0 }],
  });
  expect(await check()).toContain('Fern Vale is a valid space.');
  const state = () => [readFileSync(path, 'utf8'), readdirSync(folder, { recursive: true })];
  const before = state();
  await expect(addModel(folder, modelPath('flag.png'), {})).rejects.toThrow(
    'flag.png cannot be added. It is not a .glb',
  );
  await expect(addModel(folder, modelPath('serpent.glb'), { clips: path })).rejects.toThrow(
    'first and last second',
  );
  expect(state()).toEqual(before);
});
