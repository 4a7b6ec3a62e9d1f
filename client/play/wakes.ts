import type { Land } from '#common/land/land.ts';
import { length2 } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import type { EffectsLayer } from '../render/effects/effects-layer.ts';
import type { SeenHunter } from '../replica/hunter.ts';

/** Metres of water over the feet: any less leaves no mark, and any more is a lake over a cave. */
const DEPTH = { least: 0.15, most: 5 };
/** A ring spreads for each stretch of this length, but within these seconds of the last. */
const RINGS = { metres: 1.1, leastSeconds: 0.1, mostSeconds: 1.2 };
/** Only a mount goes fast enough to throw up foam. */
const FOAMING_SPEED = 6;

/** Returns what stirs the water around a hunter who wades or swims, or whose mount does. */
export function createWakes(
  land: Pick<Land, 'waterAt'>,
  effects: Pick<EffectsLayer, 'burst'>,
): (hunter: SeenHunter, deltaSeconds: number) => void {
  const calmSeconds = new WeakMap<SeenHunter, number>();
  return (hunter, deltaSeconds) => {
    const { x, z } = hunter;
    const y = land.waterAt(x, z);
    if (!(y - hunter.y > DEPTH.least && y - hunter.y < DEPTH.most)) return;
    const speed = length2(hunter.velocityX, hunter.velocityZ);
    const seconds = (calmSeconds.get(hunter) ?? 0) + deltaSeconds;
    const isDue = seconds >= clamp(RINGS.metres / speed, RINGS.leastSeconds, RINGS.mostSeconds);
    calmSeconds.set(hunter, isDue ? 0 : seconds);
    if (isDue) effects.burst(speed > FOAMING_SPEED ? 'foam' : 'ripple', { x, y, z });
  };
}
