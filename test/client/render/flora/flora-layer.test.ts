import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { cellAt, cellsAround } from '#common/grid.ts';
import { land, props } from '#test/common/props/meadow.ts';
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

  scene.cells.set(cell, listed.with(index, null));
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
