import { BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from 'three';
import { expect } from 'vitest';
import { build } from '#assets/hunter.ts';
import { chooseFacing } from '#client/render/sites/facing.ts';
import { meshSite } from '#client/render/sites/mesh-site.ts';
import { SITE_DETAILS } from '#client/render/sites/sites-layer.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { setBodyDown, stepBody } from '#common/movement/step-body.ts';
import { boundsOf, caveHeadroomAt, chambersOf, darknessAt } from '#common/sites/cave-plan.ts';

/** Spots where a hunter has room to stand inside. */
function spotsIn(cave, count) {
  const random = createRandom(3);
  const { west, east, north, south } = boundsOf(cave, 0);
  const spots = [];
  while (spots.length < count) {
    const spot = { x: randomBetween(random, west, east), z: randomBetween(random, north, south) };
    if (caveHeadroomAt([cave], spot.x, spot.z) !== undefined) spots.push(spot);
  }
  return spots;
}

/** Walks straight at the goal, and sidesteps when something is in the way. It never jumps or climbs. */
function walkTo(body, goal, terrain) {
  let before = { ...body };
  let moveX = 0;
  for (let step = 1; step < 60 * 40 && groundDistance(body, goal) > 3; step++) {
    if (step % 45 === 0) {
      moveX = groundDistance(body, before) < 1 ? (step % 360 < 180 ? 1 : -1) : 0;
      before = { ...body };
    }
    const yaw = Math.atan2(body.x - goal.x, body.z - goal.z);
    stepBody(body, { ...RESTING_INPUT, yaw, moveX, moveY: moveX ? 0 : 1 }, build, terrain);
  }
  expect(groundDistance(body, goal)).toBeLessThanOrEqual(3);
}

export function expectEveryChamberReached(cave, terrain) {
  const [mouth, next] = cave.rooms;
  const outside = { x: mouth.x + 1.5 * (mouth.x - next.x), z: mouth.z + 1.5 * (mouth.z - next.z) };
  const wayTo = (room) => (room === mouth ? [mouth] : [...wayTo(cave.rooms[room.from]), room]);
  expect(chambersOf(cave).length).toBeGreaterThanOrEqual(3);
  for (const chamber of chambersOf(cave)) {
    const body = createBody(mouth);
    setBodyDown(body, outside, build, terrain);
    expect(darknessAt([cave], body)).toBe(0);
    for (const room of wayTo(chamber)) walkTo(body, room, terrain);
    expect(darknessAt([cave], body)).toBe(1);
    for (const room of [...wayTo(chamber).toReversed(), outside]) walkTo(body, room, terrain);
  }
}

/** Of what the cheapest preset draws from within, only front faces count. Any ray but one out of the mouth meets it. */
export function expectNoSkyWithin(cave, land) {
  const { attributes, indices, outer, essential } = meshSite(cave, land);
  expect(essential - outer).toBeLessThan(3 * SITE_DETAILS.minimal.triangles);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(attributes.position.array, 3))
    .setIndex(new BufferAttribute(indices.slice(outer, essential), 1));
  const drawn = new Mesh(geometry);
  const mouth = new Vector3(cave.x, cave.y + 3, cave.z);
  const random = createRandom(4);
  const escaped = [];
  for (const { x, z } of spotsIn(cave, 60)) {
    const eye = new Vector3(x, land.heightAt(x, z) + build.eyeHeight, z);
    if (darknessAt([cave], eye) < 0.5) continue;
    for (let count = 0; count < 80; count++) {
      const [polar, bearing] = [
        Math.acos(randomBetween(random, -0.3, 1)),
        randomBetween(random, 0, 2 * Math.PI),
      ];
      const caster = new Raycaster(eye, new Vector3().setFromSphericalCoords(1, polar, bearing));
      const isStopped = caster.intersectObject(drawn).length > 0;
      if (!isStopped && caster.ray.distanceToPoint(mouth) > 11) escaped.push(caster.ray);
    }
  }
  expect(escaped).toEqual([]);
}

/** A hunter who falls on it at full speed, and then runs and jumps about, never gets inside. */
export function expectLidHolds(cave, terrain) {
  const random = createRandom(5);
  for (const spot of spotsIn(cave, 20).filter((place) => groundDistance(place, cave) > 35)) {
    const body = { ...createBody({ ...spot, y: cave.y + 70 }), velocityY: -50 };
    const input = { ...RESTING_INPUT, yaw: randomBetween(random, 0, 2 * Math.PI), sprint: true };
    let darkest = 0;
    for (let step = 0; step < 300; step++) {
      stepBody(body, { ...input, moveY: Number(step > 80), jump: step % 60 > 40 }, build, terrain);
      darkest = Math.max(darkest, darknessAt([cave], body));
    }
    expect(darkest).toBe(0);
    expect(body.y).toBeLessThan(cave.y + 50);
  }
}

/** From all round and above, the least budget holds every face that shows, as far in as 45 m from a mouth. */
export function expectWithinBudgets(site, land) {
  const mesh = meshSite(site, land);
  const out = new Uint32Array(mesh.essential);
  const corner = new Vector3();
  const isSeenFromOutside = (vertex, place) =>
    place < mesh.outer || corner.fromArray(mesh.attributes.position.array, 3 * vertex).distanceTo(site) < 45;
  const end =
    site.kind === 'cave'
      ? mesh.indices
          .subarray(0, mesh.essential)
          .findLastIndex((vertex, place) => place % 3 === 0 && isSeenFromOutside(vertex, place)) + 3
      : mesh.essential;
  for (let bearing = 0; bearing < 6; bearing++) {
    for (const polar of [0.3, 1, 1.55]) {
      const eye = new Vector3().setFromSphericalCoords(160, polar, bearing).add(site);
      const count = site.kind === 'cave' ? chooseFacing(mesh, mesh.indices.subarray(0, end), eye, out) : end;
      expect(count / 3).toBeLessThanOrEqual(SITE_DETAILS.minimal.triangles);
    }
  }
}
