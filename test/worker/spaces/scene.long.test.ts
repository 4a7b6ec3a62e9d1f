import { expect, test } from 'vitest';
import { layoutOf, voidUnder } from '#bake/import/scene-space.ts';
import { createContact, findContact, solidFloorAt } from '#common/collision/queries.ts';
import { castRay } from '#common/collision/ray.ts';
import { placeSolid } from '#common/collision/solid.ts';
import { createStoodSolids } from '#common/collision/stood-solids.ts';
import { createPose } from '#common/creatures/leg.ts';
import { unpackFloats } from '#common/imports/files.ts';
import { groundDistance } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { importFile, modelPath } from '#test/bake/import/models.ts';
import { creaturesNear, poseAt, spawnCreature } from '#worker/creatures/creatures.ts';
import { provingGround, TILES } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

const scene = await importFile(modelPath('courtyard.glb'), { role: 'scene' });
const land = voidUnder(scene, (label, bytes) => (scene.files.set(label, bytes), label));
const stood = [{ model: 'model', x: 0, y: 0, z: 0, yaw: 0, scale: 1 }];
const space = provingGround((ground) =>
  Object.assign(ground, { land, stood, imports: [scene.spec], spawns: layoutOf(scene).spawns, props: [] }),
);

async function walkNorthFrom(x, z, ticks) {
  const simulation = createSimulation({ space, tiles: scene.files });
  const bot = await simulation.join();
  await simulation.cheat(`teleport ${x} ${z}`);
  Object.assign(bot.input, { yaw: 0, moveY: 1 });
  const heights = [];
  for (let tick = 0; tick < ticks; tick++) heights.push(await simulation.run(1).then(() => bot.self.body.y));
  return { heights, body: bot.self.body, health: bot.self.health };
}

test('the stairs of a scene with no land are walked up to its terrace', async () => {
  const { body, heights } = await walkNorthFrom(0, 2, 36);
  expect([body.y, body.mode, Math.min(...heights)]).toEqual([
    expect.closeTo(2, 1),
    'walk',
    expect.closeTo(0, 1),
  ]);
});

test('a room is entered under its roof, and its back wall stops a walker', async () => {
  const { body } = await walkNorthFrom(4, 0, 80);
  expect([body.y, body.z]).toEqual([expect.closeTo(0, 1), expect.closeTo(-7.55, 0)]);
});

test('whoever walks off the edge is set down at the start, unhurt', async () => {
  const { heights, health } = await walkNorthFrom(-10, -10, 60);
  expect([Math.min(...heights) < -10, heights.at(-1), health]).toEqual([true, expect.closeTo(0, 1), 100]);
});

test('creatures roam among the walls of a scene, and never through them', async () => {
  const village = provingGround((ground) =>
    Object.assign(ground, {
      stood: [{ model: 'model', x: 0, z: 0, yaw: 20, scale: 2.5 }],
      imports: [scene.spec],
      props: [],
    }),
  );
  const simulation = createSimulation({ space: village, tiles: new Map([...TILES, ...scene.files]) });
  await simulation.join();
  await simulation.cheat('god on');
  const { creatures, terrain, content } = simulation.space;
  for (let draw = 0; draw < 40; draw++) {
    const [x, z] = [1, 2].map((axis) => 50 * hashUnit(draw, axis) - 25);
    spawnCreature(creatures, content.species.named('compsognathus').index, x, z);
  }
  const ids = [...creaturesNear(creatures, 0, 0, 100)];
  const placeOf = (id) => {
    const { x, z } = poseAt(creatures, id, simulation.world.tick, createPose());
    return { x, y: terrain.land.heightAt(x, z) + 0.6, z };
  };
  let [walked, crossings] = [0, 0];
  for (let round = 0; round < 1200; round++) {
    const before = ids.map(placeOf);
    await simulation.run(2);
    for (const [index, to] of ids.map(placeOf).entries()) {
      walked += groundDistance(before[index], to);
      if (castRay(terrain, before[index], to).met) crossings++;
    }
  }
  expect([walked > 1000, crossings]).toEqual([true, 0]);
});

test('the sorted triangles answer as all of them do, for a model that is turned and scaled', () => {
  const { file, triangles } = scene.spec.collider;
  const corners = unpackFloats(scene.files.get(file), triangles * 9);
  const at = { x: 60, y: 3, z: -70, scale: 1.7 };
  const solids = createStoodSolids({ grid: { halfSize: 512 } });
  solids.arrange({ imports: [scene.spec], stood: [{ model: 'model', ...at, yaw: 30 }], spawns: {} });
  expect(solids.isReadyAt(60, -70)).toBe(false);
  solids.setCollider(file, corners);
  const order = Array.from({ length: corners.length / 3 }, (_, corner) => corner);
  const collider = { kind: 'mesh', vertices: [...corners], triangles: [...order, ...order.toReversed()] };
  const whole = [
    placeSolid(collider, { radius: 99, bottom: -99, top: 99 }, { ...at, yaw: solids.models[0].yaw }),
  ];
  const answers = (near, point) => {
    const contact = createContact();
    findContact(near, point, 0.6, contact);
    return [contact.depth, solidFloorAt(near, point.x, point.z, point.y)];
  };
  let contacts = 0;
  for (let draw = 0; draw < 3000; draw++) {
    const point = {
      x: 35 + 50 * hashUnit(draw, 1),
      y: 2 + 7 * hashUnit(draw, 2),
      z: -95 + 50 * hashUnit(draw, 3),
    };
    const near = [];
    solids.addNear(point.x, point.z, 0.6, near);
    expect(answers(near, point)).toEqual(answers(whole, point));
    contacts += Math.sign(answers(near, point)[0]);
  }
  expect(contacts).toBeGreaterThan(200);
});
