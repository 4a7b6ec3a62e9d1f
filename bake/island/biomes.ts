import { length2 } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { type Field, fieldAt, forEachSample, slopeAt } from './field.ts';
import type { Regions } from './landforms.ts';
import { depthIn, type Layout } from './layout.ts';
import { rolling } from './terrain-noise.ts';

const ISLAND_BIOMES = ['beach', 'plains', 'forest', 'swamp', 'badlands', 'volcano', 'lava'] as const;
type IslandBiome = (typeof ISLAND_BIOMES)[number];

/** Metres above the sea. */
const BEACH_TOP = 1.3;
const TREE_LINE = 300;
const BEACH_METRES = 60;
/** Ash covers the volcano from this many metres inside its foot. */
const ASH_METRES = 470;

export function requireBiomes(names: readonly string[]): void {
  const missing = ISLAND_BIOMES.find((biome) => !names.includes(biome));
  if (missing) throw new Error(`The island needs a biome named ${missing}`);
}

/** The index in `names` of each sample's biome. */
export function assignBiomes(
  seed: number,
  names: readonly string[],
  layout: Layout,
  fields: Regions & { readonly ground: Field; readonly inland: Field; readonly toRiver: Float32Array },
): Uint8Array {
  const { ground, inland } = fields;
  const woods = rolling(seed, 30, 640, 2);
  const groves = rolling(seed, 31, 150, 3);

  function biomeOf(index: number, x: number, z: number): IslandBiome {
    const height = ground.values[index];
    if (inland.values[index] <= 0) return 'beach';
    const patch = groves(x, z);
    if (fieldAt(fields.swamp, x, z) > 0.5 + patch / 2 && height < 9) return 'swamp';
    if (height < BEACH_TOP && inland.values[index] < BEACH_METRES) return 'beach';
    if (fieldAt(fields.badlands, x, z) > 0.5 + patch / 2) return 'badlands';
    if (depthIn(layout.volcano, x, z) + patch * 260 > ASH_METRES) return 'volcano';
    if (height + patch * 130 + slopeAt(ground, index) * 70 > TREE_LINE + 70) return 'volcano';

    if (depthIn(layout.meadow, x, z) > patch * 14) return 'plains';
    const fromStart = length2(x - layout.start.x, z - layout.start.z);
    // Woods ring the bay and climb the foothills. Elsewhere they come and go.
    const aroundBay = smoothstep(950, 600, fromStart) * smoothstep(260, 120, inland.values[index]);
    const foothills = smoothstep(70, 170, height) * smoothstep(TREE_LINE, TREE_LINE - 90, height);
    const riverside = smoothstep(70, 20, fields.toRiver[index]);
    const woodedness = woods(x, z) + 0.8 * patch + 0.25 * riverside + 0.9 * aroundBay + 0.35 * foothills;
    return woodedness > 0.1 ? 'forest' : 'plains';
  }

  const covers = new Uint8Array(ground.values.length);
  forEachSample(ground, (index, x, z) => {
    covers[index] = names.indexOf(biomeOf(index, x, z));
  });
  return covers;
}
