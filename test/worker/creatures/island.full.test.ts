import { describe, expect, test } from 'vitest';
import {
  createContact,
  findContact,
  landNormalAt,
  solidFloorAt,
  WALKABLE_NORMAL_Y,
} from '#common/collision/queries.ts';
import { scaleOf } from '#common/creatures/body.ts';
import { cellAt, cellsAround } from '#common/grid.ts';
import { forwardX, forwardZ, toRadians, wrapAngle, yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { createScatterer } from '#common/props/scatter.ts';
import { isTangible } from '#common/props/scatter-rules.ts';
import { TICK_SECONDS, TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { bakeSpaces } from '#tools/cli/bake.ts';
import { creaturesNear, hurtCreature, legOf, youthOf } from '#worker/creatures/creatures.ts';
import { createSegment, distanceBetweenSegments, setAlongPose } from '#worker/pathing/segments.ts';
import { findRoute } from '#worker/pathing/route.ts';
import { isBehindLand } from '#worker/pathing/sight-line.ts';
import { depthAt } from '#worker/pathing/terrain.ts';
import { createCover } from '#worker/rules/cover.ts';
import { readIsland } from './island.ts';
import { type Meadow, step, WALK } from './meadow.ts';

let opened: ReturnType<typeof readIsland> | undefined;

async function openIsland() {
  if (opened) return opened;
  const site = temporaryFolder();
  await bakeSpaces(site);
  opened = readIsland(site);
  return opened;
}

const hunts = ({ behaviours }) => behaviours.some(({ name }) => name === 'hunt');

function livingNear(meadow: Meadow, { x, z }, radius: number) {
  return creaturesNear(meadow.creatures, x, z, radius).filter((id) => meadow.health(id) > 0);
}

function propsNear({ land, props, space }, { x, z }, radius: number) {
  return cellsAround(land.grid, x, z, radius)
    .flatMap((cell) => props.propsIn(cell))
    .filter((prop) => groundDistance(prop, { x, z }) < radius)
    .map((prop) => ({ ...prop, spec: space.props[prop.kind] }));
}

function drySpot({ land }, random) {
  for (;;) {
    const [x, z] = [0, 1].map(() => randomBetween(random, -land.grid.halfSize, land.grid.halfSize));
    if (depthAt(land, x, z) < 0) return { x, z };
  }
}

test.each([1, 2, 3, 4, 5])('play opens on a herd within 40 m and a giant in view (seed %i)', async (seed) => {
  const { populate, start } = await openIsland();
  const meadow = populate(seed, 500);
  const hunter = meadow.addHunter(start);
  const eye = { ...hunter, y: hunter.y + 1.65 };
  const inView = (role: string, within: number) =>
    livingNear(meadow, start, within).filter((id) => {
      const { x, z } = meadow.pose(id);
      const { body, range } = meadow.lifeOf(id);
      const isAhead = Math.abs(wrapAngle(yawTowards(x - eye.x, z - eye.z) - start.yaw)) < toRadians(45);
      const middle = { x, y: meadow.footing(id) + body.height / 2, z };
      return range.opening === role && isAhead && !isBehindLand(meadow.creatures.terrain, eye, middle);
    });
  // A slow device shows its first frame some seconds after the world has started.
  for (const seconds of [0.5, 5, 10]) {
    meadow.run(seconds);
    expect(inView('herd', 40).length).toBeGreaterThanOrEqual(3);
    expect(inView('giant', 120).length).toBeGreaterThanOrEqual(1);
  }
});

test('for a day and a night, no predator comes near a newcomer who strolls around the start', async () => {
  const { populate, start, land } = await openIsland();
  const meadow = populate(2);
  const hunter = meadow.addHunter(start, { health: Infinity });
  const random = createRandom(2);
  let errand = start;
  let nearest = Infinity;
  meadow.run(TICKS_PER_DAY * TICK_SECONDS, () => {
    const next = {
      x: start.x + randomBetween(random, -120, 120),
      z: start.z + randomBetween(random, -120, 120),
    };
    if (groundDistance(hunter, errand) < 1 && depthAt(land, next.x, next.z) < 0) errand = next;
    step(hunter, errand, WALK);
    hunter.y = land.heightAt(hunter.x, hunter.z);
    if (meadow.tick % toTicks(5) > 0) return;
    for (const id of livingNear(meadow, hunter, 200))
      if (hunts(meadow.lifeOf(id))) nearest = Math.min(nearest, meadow.distance(id, hunter));
  });
  expect(nearest).toBeGreaterThan(64);
});

test('the tall ferns that the picture shows give cover, and the open sea gives none', async () => {
  const island = await openIsland();
  const { space, land } = island;
  const random = createRandom(8);
  const { kinds, scatter } = createScatterer(space.props, space.land, land, space.spawns);
  const tangibleFirst = kinds.toSorted((a, b) => Number(isTangible(b.spec)) - Number(isTangible(a.spec)));
  const ferns = Array.from({ length: 20 }, () => drySpot(island, random))
    .flatMap(({ x, z }) => scatter(cellAt(land.grid, x, z), tangibleFirst))
    .filter(({ kind, scale }) => space.props[kind].name === 'fern' && scale > 1.1);
  const isInCover = createCover(island);
  expect(ferns.length).toBeGreaterThan(20);
  expect(ferns.filter((fern) => !isInCover(fern))).toEqual([]);
  expect(isInCover({ x: -4000, z: -4000 })).toBe(false);
});

describe('with the whole population in place', () => {
  async function settle(seed: number) {
    const island = await openIsland();
    const meadow = island.populate(seed);
    meadow.run(15);
    return { island, meadow };
  }

  test('at least 99 in 100 two-minute walks bring an encounter or a find', async () => {
    const { island, meadow } = await settle(3);
    const random = createRandom(3);
    const isFind = ({ spec }) =>
      [spec.pickup?.item, ...Object.keys(spec.yields?.items ?? {})].some(
        (item) => item && !['wood', 'stone', 'fibre'].includes(item),
      );
    const empty = [];
    let lonely = 0;
    for (let walks = 0; walks < 400; ) {
      const from = drySpot(island, random);
      const yaw = randomBetween(random, 0, TAU);
      const way = Array.from({ length: 25 }, (_, index) => ({
        x: from.x + forwardX(yaw) * index * 5 * WALK,
        z: from.z + forwardZ(yaw) * index * 5 * WALK,
      }));
      if (way.some(({ x, z }) => depthAt(island.land, x, z) > 1)) continue;
      const cliffs = way.filter(
        ({ x, z }) => landNormalAt(island.land, x, z, { x, y: 0, z }).y < WALKABLE_NORMAL_Y,
      );
      if (cliffs.length > way.length / 5) continue;
      walks++;
      if (way.some((spot) => livingNear(meadow, spot, 60).length > 0)) continue;
      lonely++;
      if (!way.some((spot) => propsNear(island, spot, 15).some(isFind))) empty.push(from);
    }
    console.info(`Of 400 walks, ${lonely} met no creature, and ${empty.length} no find either.`);
    expect(empty.length).toBeLessThanOrEqual(400 * 0.01);
    expect(lonely).toBeLessThan(400 * 0.15);
  });

  test('nobody is inside a solid, and everybody who is awake gets about', async () => {
    const { island, meadow } = await settle(4);
    const contact = createContact();
    const stayers = new Map(meadow.everyone().map((id) => [id, meadow.pose(id)]));
    for (let check = 0; check < 30 && stayers.size > 0; check++) {
      meadow.run(10);
      for (const [id, from] of stayers) {
        const isExcused = meadow.health(id) === 0 || meadow.activity(id) === 'sleep';
        if (isExcused || meadow.distance(id, from) > 3) stayers.delete(id);
      }
    }
    expect([...stayers.values()]).toEqual([]);
    const buried = meadow.everyone().filter((id) => {
      const { x, z } = meadow.pose(id);
      const { height } = meadow.lifeOf(id).body;
      const middle = { x, y: meadow.footing(id) + height / 2, z };
      const solids = island.terrain.solidsNear(x, z, 1);
      return (
        findContact(solids, middle, 0.1, contact) ||
        solidFloorAt(solids, x, z, middle.y + height / 2) > middle.y
      );
    });
    expect(buried.map(meadow.pose)).toEqual([]);
  });

  test('those who live in caves never meet the rock', async () => {
    const { island, meadow } = await settle(6);
    const contact = createContact();
    const dwellers = meadow.everyone().filter((id) => meadow.lifeOf(id).range.den);
    const touches = [];
    meadow.run(120, () => {
      for (const id of meadow.tick % 10 === 0 ? dwellers : []) {
        const { x, z } = meadow.pose(id);
        const middle = { x, y: meadow.footing(id) + meadow.lifeOf(id).body.height / 2, z };
        if (findContact(island.terrain.solidsNear(x, z, 1), middle, 0.1, contact)) touches.push(middle);
      }
    });
    expect(dwellers.length).toBeGreaterThan(10);
    expect(touches).toEqual([]);
  });

  test('around people who walk into herds, bodies keep clear of each other', async () => {
    const { meadow } = await settle(5);
    const quarries = meadow.everyone().filter((_, index) => index % 1000 === 0);
    const hunters = quarries.map((id) => meadow.addHunter(meadow.around(id, 78), { health: Infinity }));
    const spineOf = (id: number) => {
      const { front, back, radius } = meadow.lifeOf(id).body;
      const scale = scaleOf(id, youthOf(meadow.creatures, id));
      const spine = setAlongPose(
        createSegment(),
        meadow.pose(id),
        (radius - back) * scale,
        (front - radius) * scale,
      );
      return { id, spine, radius: radius * scale };
    };
    let seen = 0;
    let overlaps = 0;
    meadow.run(90, () => {
      for (const [index, hunter] of hunters.entries()) {
        if (meadow.distance(quarries[index], hunter) > 12) step(hunter, meadow.pose(quarries[index]), WALK);
        hunter.y = meadow.habitat.land.heightAt(hunter.x, hunter.z);
        if (meadow.tick % 10 > 0) continue;
        const bodies = livingNear(meadow, hunter, 40)
          .filter((id) => !legOf(meadow.creatures, id).isAloft)
          .map(spineOf);
        seen += bodies.length;
        overlaps += bodies.filter((a) =>
          bodies.some(
            (b) => b.id > a.id && distanceBetweenSegments(a.spine, b.spine) < (a.radius + b.radius) * 0.7,
          ),
        ).length;
      }
    });
    expect(seen).toBeGreaterThan(2000);
    expect(overlaps / seen).toBeLessThan(0.005);
  });
});

test('nothing that fights is a free kill for an archer on one of the island’s rocks', async () => {
  const island = await openIsland();
  const random = createRandom(6);
  const livesAmongCrags = ({ motion, range }) => !motion.draught && !range.den;
  const fighters = island.space.species.filter(({ life }) => life.attack && livesAmongCrags(life));
  const freeKills = [];
  for (const { name, life } of [...fighters, ...fighters, ...fighters]) {
    let rock;
    while (!rock)
      rock = propsNear(island, drySpot(island, random), 30).find(({ spec }) => spec.name === 'crag');
    const meadow = island.populate(1, 0);
    const y = solidFloorAt(island.terrain.solidsNear(rock.x, rock.z, 1), rock.x, rock.z, Infinity, 0);
    const archer = meadow.addHunter(rock, { y, noise: 0.5, isRooted: true });
    const id = meadow.spawn(life, rock.x + 16, rock.z);
    meadow.run(120, () => {
      const isInRange = meadow.distance(id, archer) < 35;
      if (isInRange && meadow.tick % toTicks(2) === 0)
        hurtCreature(meadow.creatures, id, Math.min(35, life.health / 8), archer.id);
    });
    if (meadow.health(id) === 0 && meadow.strikes.length === 0)
      freeKills.push({ name, rock: [rock.x, rock.z] });
  }
  expect(freeKills).toEqual([]);
});

test('a raptor finds its way kilometres across the island', async () => {
  const island = await openIsland();
  const { populate, space, start } = island;
  const { atlas } = populate(1, 0).creatures;
  const body = space.species.findIndex(({ name }) => name === 'raptor');
  const random = createRandom(7);
  const goals = Array.from({ length: 200 }, () => drySpot(island, random))
    .filter((goal) => groundDistance(goal, start) > 1500 && island.land.heightAt(goal.x, goal.z) < 60)
    .slice(0, 6);
  const detours = goals.map((goal) => {
    const at = { x: start.x, z: start.z };
    for (let walked = 0; walked < 3 * groundDistance(start, goal); ) {
      const route = findRoute(atlas, body, at, goal, { longest: Infinity, allowance: Infinity });
      if (!('path' in route)) return Infinity;
      for (const corner of route.path) {
        walked += groundDistance(at, corner);
        Object.assign(at, corner);
      }
      if (route.result === 'complete') return walked / groundDistance(start, goal);
    }
    return Infinity;
  });
  // A spot may lie on a ledge or an islet that it cannot reach at all.
  expect(detours.filter((detour) => detour < 2).length).toBeGreaterThanOrEqual(4);
});
