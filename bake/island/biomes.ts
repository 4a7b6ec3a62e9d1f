import { length2 } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { type Field, fieldAt, forEachSample, slopeAt } from './field.ts';
import type { Regions } from './landforms.ts';
import type { Layout } from './layout.ts';
import { rolling } from './terrain-noise.ts';

type IslandBiome = 'beach' | 'plains' | 'forest' | 'swamp' | 'badlands' | 'volcano';

/** Metres above the sea. */
const BEACH_TOP = 1.3;
const TREE_LINE = 330;
/** Metres around the start that stay open, to hunt on. */
const MEADOW_RADIUS = 105;

/** The index in `names` of each sample's biome. */
export function assignBiomes(
  seed: number,
  names: readonly string[],
  layout: Layout,
  fields: Regions & { readonly ground: Field; readonly inland: Field },
): Uint8Array {
  const { ground, inland } = fields;
  const woods = rolling(seed, 30, 640, 2);
  const groves = rolling(seed, 31, 130, 2);

  function biomeOf(index: number, x: number, z: number): IslandBiome {
    const height = ground.values[index];
    if (inland.values[index] <= 0) return 'beach';
    const patch = groves(x, z);
    if (fieldAt(fields.swamp, x, z) > 0.5 + patch / 2 && height < 9) return 'swamp';
    if (height < BEACH_TOP) return 'beach';
    if (fieldAt(fields.badlands, x, z) > 0.5 + patch / 2) return 'badlands';
    if (height + patch * 130 + slopeAt(ground, index) * 70 > TREE_LINE + 70) return 'volcano';

    const fromStart = length2(x - layout.start.x, z - layout.start.z);
    if (fromStart < MEADOW_RADIUS + patch * 20) return 'plains';
    // Woods ring the bay and climb the foothills. Elsewhere they come and go.
    const aroundBay = smoothstep(620, 300, fromStart) * smoothstep(170, 90, inland.values[index]);
    const foothills = smoothstep(70, 170, height) * smoothstep(TREE_LINE, TREE_LINE - 90, height);
    const woodedness = woods(x, z) + 0.55 * patch + 0.9 * aroundBay + 0.35 * foothills;
    return woodedness > 0.1 ? 'forest' : 'plains';
  }

  const covers = new Uint8Array(ground.values.length);
  forEachSample(ground, (index, x, z) => {
    const biome = biomeOf(index, x, z);
    if (!names.includes(biome)) throw new Error(`The island needs a biome named ${biome}`);
    covers[index] = names.indexOf(biome);
  });
  return covers;
}
