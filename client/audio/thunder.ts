import type { Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { strikeOf, spellAt } from '../render/sky/lightning.ts';

/** From the nearest strike to the farthest. The sound is placed nearer than its delay says, so that it carries. */
const DELAY_SECONDS = [0.4, 3.5] as const;
const METRES = [70, 300] as const;
/** It comes from the clouds, over any hill. */
const RISE = 0.6;
/** After a longer gap between frames, the moment has passed. */
const LATEST_SECONDS = 1;

/** Where thunder sounds from, if a flash's is due between two times of the world's clock. */
export function thunderBetween(
  fromSeconds: number,
  toSeconds: number,
  listener: Readonly<Point>,
): Point | null {
  const { seconds, bearing, farness } = strikeOf(spellAt(toSeconds));
  const due = seconds + lerp(DELAY_SECONDS[0], DELAY_SECONDS[1], farness);
  if (due <= Math.max(fromSeconds, toSeconds - LATEST_SECONDS) || due > toSeconds) return null;
  const metres = lerp(METRES[0], METRES[1], farness);
  return {
    x: listener.x + Math.cos(bearing) * metres,
    y: listener.y + RISE * metres,
    z: listener.z + Math.sin(bearing) * metres,
  };
}
