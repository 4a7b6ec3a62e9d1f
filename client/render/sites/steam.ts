import type { Mesh } from 'three';
import { hashUnit } from '#common/math/random.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Pools } from '#common/space/site.ts';
import { createInstances } from '../instances.ts';
import type { Stage } from '../stage.ts';
import fragment from './steam.frag.glsl?raw';
import vertex from './steam.vert.glsl?raw';

const MOST_PUFFS = 48;
/** Half of the puffs rise from the first basin in a plume that is seen from afar. The rest hang over the others. */
const PLUME = { seconds: 26, rise: 62, drift: 16, radii: [2.4, 13] };
const WISP = { seconds: 9, rise: 4.5, drift: 2, radii: [1.2, 3] };
/** One tone for all of a site's puffs, so that they blend in any order. */
const LOOKS = {
  spring: { tone: 0.85, plume: 0.5, wisp: 0.3 },
  tar: { tone: 0.1, plume: 0.26, wisp: 0.1 },
};
const VALUES_PER_PUFF = 8;

export interface Steam {
  readonly mesh: Mesh;
  show(site: Pools | null, puffs: number, seconds: number): void;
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

  function place({ kind, basins }: Pools, index: number, puffs: number, seconds: number): void {
    const isPlume = index % 2 === 0;
    const course = isPlume ? PLUME : WISP;
    const lives = seconds / course.seconds + index / puffs;
    const age = lives % 1;
    const seed = hashUnit(index, Math.floor(lives));
    const basin = basins[isPlume ? 0 : Math.floor(seed * basins.length)];
    const radius = lerp(course.radii[0], course.radii[1], age);
    const wind = stage.environment.uWind.value;
    const at = index * VALUES_PER_PUFF;
    values[at] = basin.x + wind.x * course.drift * age * age + (seed - 0.5) * radius;
    values[at + 1] = basin.y + 0.7 * course.radii[0] + course.rise * age * (0.5 + 0.5 * age);
    values[at + 2] = basin.z + wind.y * course.drift * age * age;
    values[at + 3] = radius;
    values[at + 4] =
      (isPlume ? LOOKS[kind].plume : LOOKS[kind].wisp) * smoothstep(0, 0.1, age) * smoothstep(1, 0.4, age);
    values[at + 5] = LOOKS[kind].tone;
    values[at + 6] = seed + age * 0.2;
  }

  return {
    mesh,
    show(site, puffs, seconds) {
      for (let index = 0; site && index < puffs; index++) place(site, index, puffs, seconds);
      instances.show(site ? puffs : 0);
    },
    dispose() {
      mesh.geometry.dispose();
      material.dispose();
    },
  };
}
