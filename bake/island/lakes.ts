import type { Drainage } from './drainage.ts';
import type { Field } from './field.ts';

const LEAST_DEPTH = 4.5;
/** A deeper hollow is only part filled, and its outflow cuts through the rim. */
const GREATEST_DEPTH = 7;
const LEAST_SQUARE_METRES = 9000;
const FREEBOARD = 0.6;

export interface Lakes {
  /** The level of the lake over each sample, or 0. */
  readonly levels: Float32Array;
  /** The level of the next lake downstream of each sample, or 0. No river may drop below it. */
  readonly floors: Float32Array;
}

interface Hollow {
  bottom: number;
  samples: number;
  isBarred: boolean;
}

/** Fills the larger hollows, but none that holds a sample which `mustStayDry`. */
export function fillLakes(ground: Field, drainage: Drainage, mustStayDry: (index: number) => boolean): Lakes {
  const { upstream, receivers, brims } = drainage;
  const { values, spacing } = ground;
  // All of a hollow lies under one rim, so the rim's height names it.
  const hollows = new Map<number, Hollow>();
  for (const index of upstream) {
    if (values[index] >= brims[index]) continue;
    const hollow = hollows.get(brims[index]) ?? { bottom: Infinity, samples: 0, isBarred: false };
    hollow.bottom = Math.min(hollow.bottom, values[index]);
    hollow.samples++;
    hollow.isBarred ||= mustStayDry(index);
    hollows.set(brims[index], hollow);
  }

  const levels = new Float32Array(values.length);
  const floors = new Float32Array(values.length);
  for (const index of upstream) {
    floors[index] = floors[receivers[index]];
    const hollow = hollows.get(brims[index]);
    if (!hollow || hollow.isBarred || brims[index] - hollow.bottom < LEAST_DEPTH) continue;
    if (hollow.samples * spacing * spacing < LEAST_SQUARE_METRES) continue;
    const level = Math.max(floors[index], Math.min(brims[index] - FREEBOARD, hollow.bottom + GREATEST_DEPTH));
    if (values[index] < level) floors[index] = levels[index] = level;
  }
  return { levels, floors };
}
