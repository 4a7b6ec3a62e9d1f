import type { Mesh } from 'three';
import { hashUnit } from '#common/math/random.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Point } from '#common/math/point.ts';
import type { Pools } from '#common/space/site.ts';
import { createInstances } from '../instances.ts';
import type { Stage } from '../stage.ts';
import fragment from './steam.frag.glsl?raw';
import vertex from './steam.vert.glsl?raw';

const MOST_PUFFS = 96;
/** How a puff lives: metres that it rises and drifts, and that it can be seen from. */
const PLUME = { seconds: 26, rise: 62, drift: 16, radii: [2.4, 13], seenFrom: 1500 };
const WISP = { seconds: 9, rise: 4.5, drift: 2, radii: [1.2, 3], seenFrom: 1500 };
const ASH_CLOUD = { seconds: 110, rise: 640, drift: 760, radii: [48, 190], seenFrom: 20_000 };
/** All of a site's puffs share a tone, so their order hardly shows. */
const LOOKS = {
  spring: { tone: 0.85, plume: 0.5, wisp: 0.3 },
  tar: { tone: 0.1, plume: 0.26, wisp: 0.1 },
  crater: { tone: 0.26, plume: 0.9 },
};
const VALUES_PER_PUFF = 8;

export interface Steam {
  readonly mesh: Mesh;
  show(site: Pools | null, crater: Point | undefined, puffs: number, seconds: number): void;
  dispose(): void;
}

export function createSteam(stage: Stage): Steam {
  const material = stage.createMaterial({
    name: 'steam',
    vertex,
    fragment,
    transparent: true,
    depthWrite: false,
  });
  const shape = { positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], indices: [0, 1, 2, 0, 2, 3] };
  const instances = createInstances(
    { ...shape, attributes: ['puff', 'look'], capacity: MOST_PUFFS },
    material,
  );
  const { mesh, values } = instances;
  // After the water.
  mesh.renderOrder = 1;

  let count = 0;

  function addPuff(course: typeof PLUME, from: Point, lives: number, opacity: number, tone: number): void {
    const age = lives % 1;
    const seed = hashUnit(count, Math.floor(lives));
    const radius = lerp(course.radii[0], course.radii[1], age);
    const wind = stage.environment.uWind.value;
    const at = count++ * VALUES_PER_PUFF;
    values[at] = from.x + wind.x * course.drift * age * age + (seed - 0.5) * radius * 1.4;
    values[at + 1] = from.y + 0.7 * course.radii[0] + course.rise * age * (0.5 + 0.5 * age);
    values[at + 2] = from.z + wind.y * course.drift * age * age;
    values[at + 3] = radius;
    values[at + 4] = opacity * smoothstep(0, 0.1, age) * smoothstep(1, 0.4, age);
    values[at + 5] = tone;
    values[at + 6] = seed + age * 0.2;
    values[at + 7] = course.seenFrom;
  }

  /** Half of the puffs rise from the first basin in a plume that is seen from afar. The rest hang over the others. */
  function addPools({ kind, basins }: Pools, puffs: number, seconds: number): void {
    const { tone, plume, wisp } = LOOKS[kind];
    for (let index = 0; index < puffs; index += 2) {
      addPuff(PLUME, basins[0], seconds / PLUME.seconds + index / puffs, plume, tone);
      const lives = seconds / WISP.seconds + index / puffs;
      const basin = basins[Math.floor(hashUnit(index, Math.floor(lives)) * basins.length)];
      addPuff(WISP, basin, lives, wisp, tone);
    }
  }

  return {
    mesh,
    show(site, crater, puffs, seconds) {
      count = 0;
      for (let index = 0; crater && index < puffs; index++) {
        const { plume, tone } = LOOKS.crater;
        addPuff(ASH_CLOUD, crater, seconds / ASH_CLOUD.seconds + index / puffs, plume, tone);
      }
      if (site) addPools(site, puffs, seconds);
      instances.show(count);
    },
    dispose() {
      mesh.geometry.dispose();
      material.dispose();
    },
  };
}
