import { islandLook } from '#assets/land/island.ts';
import { createField, fieldAt } from '#bake/island/field.ts';
import { digCave, draftCave } from '#bake/island/sites/caves.ts';
import { draftPools, levelPools } from '#bake/island/sites/pools.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { createGrid } from '#common/grid.ts';
import { createRandom } from '#common/math/random.ts';

const biomeNames = islandLook.biomes.map(({ name }) => name);

/** A slope that rises northwards, with a cave at the origin, a spring to its east and tar to its west. */
export function hillside(seed) {
  const ground = createField(1024, (_x, z) => 40 - Math.max(-150, Math.min(z, 0)) * 0.14);
  const count = ground.values.length;
  const samples = { ground, waters: new Float32Array(count), covers: new Uint8Array(count) };
  const random = createRandom(seed);
  const cave = draftCave(random, samples, { x: 0, z: 0 }, { x: 0, z: -1 }, '#38d0f0');
  const spring = draftPools(random, samples, { x: 1500, z: 200 }, 'spring');
  const tar = draftPools(random, samples, { x: -1500, z: 200 }, 'tar');
  digCave(cave, samples, biomeNames);
  for (const pools of [spring, tar]) levelPools(pools, samples, biomeNames);
  const land = {
    grid: createGrid(8192),
    heightAt: (x, z) => fieldAt(ground, x, z),
    waterAt: () => 0,
    biomeAt: () => 0,
    isReady: () => true,
  };
  const sites = [cave, spring, tar];
  return {
    cave,
    spring,
    tar,
    sites,
    land,
    terrain: createTerrain(land, { propsIn: () => [] }, [], new Map(), sites),
  };
}
