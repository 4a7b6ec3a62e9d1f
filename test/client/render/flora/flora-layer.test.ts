import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CELL_SIZE, cellAt, cellsAround } from '#common/grid.ts';
import { createScatterer } from '#common/props/scatter.ts';
import { land, landSpec, props, spawns } from '#test/common/props/meadow.ts';
import { frustumOf, openScene, scatter } from './scene.ts';

test('no nearby prop in view is left out while the camera walks and turns', async () => {
  const scene = openScene('minimal');
  await scene.lookFrom(-262, 0, 0);
  const around = cellsAround(land.grid, -262, 0, 40).flatMap(scatter);
  let checked = 0;
  for (let frame = 0; frame < 120; frame++) {
    scene.camera.position.x += 0.1;
    scene.camera.rotation.y += 0.02;
    // Settling only waits for meshes that come into view for the first time.
    await scene.lookFrom(scene.camera.position.x, 0, scene.camera.rotation.y);
    const frustum = frustumOf(scene.camera);
    const inView = around.filter(({ x, y, z }) => {
      const root = new Vector3(x, y, z);
      return root.distanceTo(scene.camera.position) < 22 && frustum.containsPoint(root);
    });
    checked += inView.length;
    expect(inView.filter((prop) => scene.instancesOf(prop).length === 0)).toEqual([]);
  }
  expect(checked).toBeGreaterThan(300);
});

test('a pick-up glows under the aim, and vanishes once taken', async () => {
  const scene = openScene('minimal');
  const cell = cellAt(land.grid, -400, 10);
  const listed = scene.view.propsIn(cell);
  const index = listed.findIndex(({ kind }) => props[kind].pickup);
  const pickup = listed[index];
  await scene.lookFrom(pickup.x, pickup.z + 8, 0);
  const [resting] = scene.instancesOf(pickup);

  scene.layer.highlight(cell, index);
  scene.step();
  expect(scene.instancesOf(pickup)[0].glow).toBeGreaterThan(resting.glow * 4);

  scene.view.take(cell, index);
  scene.step();
  expect(scene.instancesOf(pickup)).toEqual([]);
});

test('a camera that barely moves uploads nothing', async () => {
  const scene = openScene('low');
  await scene.lookFrom(256, 0, 0);
  await scene.lookFrom(256, 0, 0);
  const versions = () =>
    scene.draws().map(({ geometry: { attributes } }) => (attributes.place ?? attributes.bundle).data.version);
  const before = versions();
  scene.camera.position.x += 0.2;
  scene.camera.rotation.y += 0.01;
  scene.step();
  expect(versions()).toEqual(before);
});

test('a struck tree shakes and stills, and a felled one falls the given way, sinks and goes', async () => {
  const scene = openScene('minimal');
  const cell = cellAt(land.grid, -128, 10);
  const listed = scene.view.propsIn(cell);
  const index = listed.findIndex(({ kind }) => props[kind].name === 'conifer');
  const tree = listed[index];
  await scene.lookFrom(tree.x, tree.z + 12, 0);
  const after = (seconds) => {
    scene.step(seconds);
    return scene.instancesOf(tree)[0];
  };
  const leanOf = ({ leanX, leanZ }) => Math.hypot(leanX, leanZ);

  scene.layer.shake(cell, index);
  expect(leanOf(after(0.01))).toBeGreaterThan(0.005);
  expect(leanOf(after(1))).toBe(0);

  scene.view.take(cell, index);
  scene.layer.topple(tree, Math.PI / 2);
  expect(leanOf(after(0.01))).toBeLessThan(0.01);
  const lying = after(3);
  expect(lying.leanX).toBeLessThan(-1.3);
  expect(lying.leanZ).toBeCloseTo(0);
  expect(after(1.6).y).toBeLessThan(tree.y - 0.1);
  expect(after(2)).toBeUndefined();
});

test('a clearing takes away the grass and undergrowth inside it, until it is lifted', async () => {
  const scene = openScene('minimal');
  const scatterer = createScatterer(props, landSpec, land, spawns);
  const fern = scatterer
    .scatter(cellAt(land.grid, -400, 10), scatterer.kinds)
    .find(({ kind }) => props[kind].name === 'fern');
  const shownWith = async (clearings) => {
    scene.layer.setClearings(clearings);
    await scene.lookFrom(fern.x, fern.z + 6, 0);
    await scene.lookFrom(fern.x, fern.z + 6, 0);
    const grass = scene.draws().some(({ material }) => material.name === 'grass-fans');
    return { grass, fern: scene.instancesOf(fern).length > 0 };
  };
  expect(await shownWith([])).toEqual({ grass: true, fern: true });
  expect(await shownWith([{ x: fern.x + 1, z: fern.z, radius: 1 }])).toEqual({ grass: true, fern: false });
  expect(await shownWith([{ x: fern.x, z: fern.z, radius: 40 }])).toEqual({ grass: false, fern: false });
  expect(await shownWith([])).toEqual({ grass: true, fern: true });
});

test('what hills hide is left out, near and far, and is back in the first frame that they do not', async () => {
  let horizon = {};
  const hills = { horizon: () => horizon, isHidden: (x, _z, radius) => horizon && x + radius < -128 };
  const scene = openScene('minimal', { hills });
  await scene.lookFrom(-128, 0, 0);
  const { geometry } = scene
    .draws()
    .find(({ material, castShadow }) => material.name === 'impostor' && !castShadow);
  const drawnXs = () =>
    Array.from({ length: geometry.instanceCount }, (_, index) => geometry.attributes.place.getX(index));
  const xs = drawnXs();
  // A far cell is drawn whole if any of it may show.
  expect(Math.min(...xs)).toBeGreaterThan(-128 - CELL_SIZE);
  expect(xs.filter((x) => x > -128).length).toBeGreaterThan(300);

  horizon = null;
  scene.step();
  expect(Math.min(...drawnXs())).toBeLessThan(-128 - 2 * CELL_SIZE);
});

test('a felled tree stays gone from beyond the near cells', async () => {
  const scene = openScene('low');
  const cell = cellAt(land.grid, -128, -300);
  const conifers = scene.view.propsIn(cell).filter(({ kind }) => props[kind].name === 'conifer');
  await scene.lookFrom(-128, 220, 0);
  // Distant pictures are fetched at leisure.
  scene.step(2);
  await scene.lookFrom(-128, 221, 0);
  const [felled, standing] = conifers.filter((tree) => scene.instancesOf(tree).length === 1);
  scene.view.take(cell, scene.view.propsIn(cell).indexOf(felled));
  scene.step(1);
  expect(scene.instancesOf(felled)).toHaveLength(0);
  expect(scene.instancesOf(standing)).toHaveLength(1);
});
