import { expect, test } from 'vitest';
import type { GroundPoint } from '#common/math/point.ts';
import { attentionOf, hurtCreature, recordCreatures, restoreCreatures } from '#worker/creatures/creatures.ts';
import {
  buildYard,
  compsognathus,
  createMeadow,
  plantTrees,
  raptor,
  SPRINT,
  step,
  triceratops,
  tyrannosaurus,
  withOnly,
} from './meadow.ts';

const isInYard = ({ x, z }: GroundPoint, half: number) => Math.max(Math.abs(x), Math.abs(z)) < half;

test('nobody leaves a walled yard, though chased round it and restored', () => {
  const meadow = createMeadow({ walls: buildYard(7) });
  const flock = Array.from({ length: 20 }, (_, index) =>
    meadow.spawn(compsognathus, (index % 5) * 2 - 4, index / 2 - 5),
  );
  const ids = [...flock, meadow.spawn(triceratops, 0, 0)];
  const hunter = meadow.addHunter({ x: 8, z: 8 }, { health: Infinity, isRooted: true });
  for (let round = 0; round < 3; round++) {
    const hasEscaped = meadow.run(15, () => {
      step(hunter, meadow.pose(flock[round]), SPRINT);
      return ids.some((id) => !isInYard(meadow.pose(id), 10.5));
    });
    expect(hasEscaped).toBe(false);
    meadow.creatures = restoreCreatures(meadow.habitat, recordCreatures(meadow.creatures), [0, 1, 2, 3, 4]);
    meadow.run(0.1);
  }
});

test.each([raptor, tyrannosaurus])(
  'a wall stops a bite, even at a person pressed against it (%#)',
  (life) => {
    const meadow = createMeadow({ walls: buildYard(3) });
    const id = meadow.spawn(life, 0, 16);
    const hunter = meadow.addHunter({ x: 0, z: 4 }, { noise: 1, isRooted: true });
    meadow.run(0.1);
    hurtCreature(meadow.creatures, id, 1, hunter.id);
    expect(meadow.run(40, () => isInYard(meadow.pose(id), 4.5))).toBe(false);
    expect(meadow.strikes).toEqual([]);
  },
);

test('a wall blocks sight', () => {
  const life = { ...withOnly(raptor), senses: { ...raptor.senses, fieldOfView: 360, smell: 0 } };
  const attentions = [[], buildYard(3)].map((walls) => {
    const meadow = createMeadow({ species: [life], walls });
    const id = meadow.spawn(life, 0, 12);
    meadow.addHunter({ x: 0, z: 0 });
    meadow.run(1);
    return attentionOf(meadow.creatures, id);
  });
  expect(attentions).toEqual(['watching', 'unaware']);
});

test.each([0.6, 1.5, 3])('a gate shut %d m in front of a charging raptor holds', (lead) => {
  const walls = buildYard(7);
  const [gate] = walls.splice(-1);
  const meadow = createMeadow({ walls });
  const id = meadow.spawn(raptor, 0, 28);
  meadow.addHunter({ x: 0, z: 3 }, { noise: 1 });
  expect(meadow.run(15, () => meadow.pose(id).z < gate.fromZ + lead + 0.4)).toBe(true);
  expect(meadow.pose(id).speed).toBeGreaterThan(5);
  meadow.build(gate);
  expect(meadow.run(10, () => isInYard(meadow.pose(id), gate.fromZ))).toBe(false);
});

test.each([1, 2, 3, 4])(
  'a raptor outside a shut yard comes round to the gate once it opens (seed %i)',
  (seed) => {
    const walls = buildYard(7);
    const meadow = createMeadow({ seed, walls });
    meadow.spawn(raptor, 4 * seed - 10, -16);
    meadow.addHunter({ x: 3, z: -6 }, { noise: 1 });
    meadow.run(9);
    expect(meadow.strikes).toEqual([]);
    meadow.demolish(walls[walls.length - 1]);
    expect(meadow.run(20, () => meadow.strikes.length > 0)).toBe(true);
  },
);

test.each([raptor, triceratops])(
  'a stray finds its way home round a bay far wider than it can see (%#)',
  (species) => {
    const life = withOnly(species, 'roam');
    // A horseshoe of deep water, open to the south, lies between it and its home to the north.
    const heightAt = (x: number, z: number) =>
      z > 90 ? 3 : Math.min(3, Math.abs(Math.hypot(x, z) - 150) * 0.3 - 6);
    const meadow = createMeadow({
      size: 768,
      heightAt,
      species: [life],
      obstacles: plantTrees(1, 1500, 300),
    });
    const id = meadow.spawn(life, 0, -100);
    const home = { x: 0, z: -310 };
    meadow.creatures.table.homeZ[0] = home.z;
    expect(meadow.run(1200, () => meadow.distance(id, home) < life.range.radius)).toBe(true);
  },
);
