import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recutLand } from '#bake/tiles/recut-land.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { cellAt } from '#common/grid.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import { provingGround, TILES } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

const lenders = [{ address: 'lender', species: 0, props: 0, items: 0, pieces: 0 }];
const editable = () => provingGround((space) => Object.assign(space, { lenders }));
/** Across the middle, where four tiles meet. */
const SPOTS = Array.from({ length: 400 }, (_, at) => [(at % 20) * 5.3 - 50, Math.floor(at / 20) * 5.3 - 50]);
const surveyOf = (land) => SPOTS.map(([x, z]) => [land.heightAt(x, z), land.biomeAt(x, z)]);
const dab = (tool, x, z, continues = false, radius = 20) => ({
  kind: 'dab',
  dab: { tool, x, z, radius, biome: 2 },
  continues,
});
const put = (id, thing) => ({ kind: 'things', things: [[id, thing]], continues: false });

async function startEditing(options = {}) {
  const simulation = createSimulation({ space: editable(), ...options });
  const [owner, guest] = [await simulation.join(), await simulation.join({ delay: 4 })];
  await simulation.until(() => simulation.space.land.isReady(0) && simulation.space.land.isReady(255));
  return { simulation, owner, guest, edit: simulation.authority.edit };
}

test('any strokes give one land to the host, a friend, the save and the export, and undo to the last bit', async () => {
  const metres = fc.integer({ min: -40, max: 40 });
  const stroke = fc.tuple(fc.constantFrom('raise', 'lower', 'smooth', 'paint'), metres, metres, fc.boolean());
  const [strokes] = fc.sample(fc.array(stroke, { minLength: 60, maxLength: 60 }), { seed: 8, numRuns: 1 });
  const { simulation, guest, edit } = await startEditing();
  const { land, edits } = simulation.space;
  const before = surveyOf(land);
  for (const given of strokes) edit(dab(...given));
  await simulation.catchUp(guest);
  const after = surveyOf(land);
  expect(after).not.toEqual(before);
  expect(surveyOf(guest.known.terrain.land)).toEqual(after);

  const exported = createTiledLand(land.spec);
  for (const [key, bytes] of recutLand(land.spec, [...TILES.values()], [...edits.blocks.values()]).entries())
    exported.addTile(key, bytes);
  expect(surveyOf(exported)).toEqual(after);
  await simulation.authority.save();
  const reopened = await startEditing({ disk: new Map(simulation.disk) });
  expect(surveyOf(reopened.guest.known.terrain.land)).toEqual(after);

  while (edit({ kind: 'undo' }).canUndo);
  expect(surveyOf(land)).toEqual(before);
  while (edit({ kind: 'redo' }).canRedo);
  expect(surveyOf(land)).toEqual(after);
});

test('raising lifts a hunter and what stands there, smoothing flattens, and a stroke is undone whole', async () => {
  const { simulation, owner, edit } = await startEditing();
  const { land } = simulation.space;
  edit(put(0, { kind: 'portals', entry: { to: 'back', x: 104, z: 100, yaw: 0 } }));
  const low = land.heightAt(100, 100);
  for (let count = 0; count < 10; count++) edit(dab('raise', 100, 100, count > 0));
  await simulation.catchUp(owner);
  const peak = land.heightAt(100, 100);
  expect([peak - low, owner.self.body.y]).toEqual([expect.closeTo(6.7, -0.3), expect.closeTo(peak, 1)]);
  expect(owner.pieces()).toMatchObject([{ y: expect.closeTo(land.heightAt(104, 100), 2) }]);
  for (let count = 0; count < 10; count++) edit(dab('smooth', 100, 100, count > 0));
  expect(land.heightAt(100, 100)).toBeLessThan(peak - 1);
  for (let count = 0; count < 2; count++) edit({ kind: 'undo' });
  expect(land.heightAt(100, 100)).toBe(low);
});

test('things appear for a friend, last through a save, and go again', async () => {
  const { simulation, guest, edit } = await startEditing();
  const treesOf = ({ props, terrain }) =>
    props.propsIn(cellAt(terrain.land.grid, 90, 80)).filter((prop) => prop?.x === 90);
  edit(put(0, { kind: 'placed', entry: { prop: 'tree', x: 90, z: 80, yaw: 0, scale: 2 } }));
  edit(put(1, { kind: 'surfaces', entry: { piece: 'sign', x: 95, z: 90, yaw: 0, text: '<b>Hello' } }));
  edit(put(2, { kind: 'ranges', entry: { species: 'triceratops', x: 150, z: 100, radius: 20, count: 4 } }));
  edit(put(3, { kind: 'spawns', entry: { name: 'hill', x: -20, z: 30, yaw: 0 } }));
  await simulation.until(() => guest.replica.herd.size === 4);
  await simulation.authority.save();
  const reopened = await startEditing({ disk: new Map(simulation.disk) });
  for (const { known, pieces } of [guest, reopened.guest])
    expect([treesOf(known), pieces()]).toMatchObject([
      [{ scale: 2 }],
      [{ inscription: 'text <b>Hello', isFixed: true }],
    ]);
  expect(treesOf(reopened.simulation.space)).toEqual(treesOf(guest.known));
  expect((await reopened.simulation.join({ spawn: 'hill' })).self.body).toMatchObject({ x: -20, z: 30 });

  while (edit({ kind: 'undo' }).canUndo);
  await simulation.run(60);
  expect([
    treesOf(guest.known),
    guest.pieces(),
    countAlive(simulation.space.creatures),
    guest.replica.herd.size,
  ]).toEqual([[], [], 0, 0]);
});

test('an edit that no space could hold changes nothing, and the island cannot be edited', async () => {
  const { simulation, edit } = await startEditing();
  expect(() =>
    edit(put(0, { kind: 'ranges', entry: { species: 'dodo', x: 0, z: 0, radius: 20, count: 1 } })),
  ).toThrow('no species named');
  const portals = Array.from({ length: 257 }, (_, id) => [
    id,
    { kind: 'portals', entry: { to: 'back', x: id, z: 0 } },
  ]);
  expect(() => edit({ kind: 'things', things: portals, continues: false })).toThrow(/portals.*256/);
  expect([simulation.space.edits.things.size, edit({ kind: 'undo' }).canRedo]).toEqual([0, false]);
  const island = await startEditing({ space: provingGround() });
  expect(() => island.edit(dab('raise', 0, 0))).toThrow('cannot be edited');
});
