import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { groundDistance } from '#common/math/point.ts';
import type { Life } from '#common/space/life.ts';
import { hourAt, TICK_SECONDS, TICKS_PER_DAY } from '#common/time.ts';
import { youthOf } from '#worker/creatures/creatures.ts';
import { createMeadow, plantTrees } from './meadow.ts';

const DAYS = 30;
const SHORE_METRES = 920;
const CHECKS_PER_DAY = 24;
const folder = new URL('../../../assets/species/', import.meta.url);
const names = readdirSync(folder);

/** Every species at the island's density, on an islet that leaves prey no refuge from the hunters. */
async function createIslet() {
  const lives: Life[] = await Promise.all(
    names.map(async (name) => (await import(new URL(name, folder).href)).life),
  );
  const species = lives.map((life) => ({
    ...life,
    range: {
      ...life.range,
      abundance: Math.max(life.range.abundance, 1.5 * life.range.group[1] ** 0.5),
      biomes: { plains: 1 },
      startDistance: 0,
    },
  }));
  const heightAt = (x: number, z: number) =>
    Math.max(-9, Math.min(6, (SHORE_METRES - Math.sqrt(x * x + z * z)) * 0.15));
  return createMeadow({
    seed: 2,
    size: 2176,
    population: 1000,
    species,
    heightAt,
    obstacles: plantTrees(1, 9600, SHORE_METRES),
  });
}

test('over 30 days with no player, every species stays between half and double, and nobody stays stuck', async () => {
  const meadow = await createIslet();
  const living = () => meadow.everyone().filter((id) => meadow.health(id) > 0);
  const census = () =>
    meadow.habitat.species.map((life) => living().filter((id) => meadow.lifeOf(id) === life).length);
  meadow.run(5);
  const start = census();
  expect(names.filter((_, index) => start[index] === 0)).toEqual([]);
  const founders = new Set(living());
  const newborn = new Set<number>();
  const faults = new Set<string>();
  for (let day = 0; day < DAYS; day++) {
    const stayers = new Map(living().map((id) => [id, meadow.pose(id)]));
    for (let check = 0; check < CHECKS_PER_DAY; check++) {
      meadow.hour = hourAt(meadow.tick, 0);
      meadow.run((TICKS_PER_DAY / CHECKS_PER_DAY) * TICK_SECONDS);
      for (const [index, count] of census().entries()) {
        if (count < start[index] / 2 || count > start[index] * 2)
          faults.add(`${names[index]}: ${count} of ${start[index]}`);
      }
      const alive = new Set(living());
      for (const id of alive) if (!founders.has(id) && youthOf(meadow.creatures, id) > 0) newborn.add(id);
      for (const [id, from] of stayers)
        if (!alive.has(id) || groundDistance(meadow.pose(id), from) > 10) stayers.delete(id);
    }
    for (const [id, { x, z }] of stayers) faults.add(`${id} stayed a whole day at ${x}, ${z}`);
  }
  expect([...faults]).toEqual([]);
  expect(newborn.size).toBeGreaterThan(100);
});
