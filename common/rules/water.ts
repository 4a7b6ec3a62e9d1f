import type { Land } from '../land/land.ts';
import { forwardX, forwardZ } from '../math/angle.ts';
import type { GroundPoint, Point } from '../math/point.ts';
import { type Actor, ARM_REACH, isWithin } from './actor.ts';
import { SATED } from './condition.ts';
import type { Refusal } from './refusal.ts';
import { conditionOf, withRenewed } from './wear.ts';

/** The sea lies at 0. Water any higher than this has run off the land. */
const SEA_SPRAY_METRES = 0.1;
/** Radians from the line of sight. */
const DIPPING_BEARINGS = [0, -0.7, 0.7];

export interface Water extends Point {
  readonly kind: 'fresh' | 'sea';
}

/** The surface at a spot, if the water is at least `depth` deep there. */
export function waterAt(land: Land, { x, z }: Readonly<GroundPoint>, depth = 0): Water | null {
  const y = land.waterAt(x, z);
  return y - land.heightAt(x, z) > depth ? { x, y, z, kind: y > SEA_SPRAY_METRES ? 'fresh' : 'sea' } : null;
}

/** The water that a player stands in, or could dip a hand into. */
export function waterInReach(land: Land, actor: Actor, yaw: number): Water | null {
  const { body } = actor;
  const spots = DIPPING_BEARINGS.map((bearing) => ({
    x: body.x + forwardX(yaw + bearing) * ARM_REACH * 0.9,
    z: body.z + forwardZ(yaw + bearing) * ARM_REACH * 0.9,
  }));
  const waters = [body, ...spots].map((spot) => waterAt(land, spot));
  return waters.find((water) => water && isWithin(actor, water, ARM_REACH)) ?? null;
}

export function withFlasksFilled({ slots }: Actor): Actor['slots'] | null {
  return withRenewed(slots, ({ use }) => use?.kind === 'drink');
}

/** Drinking at a shore also fills every flask. */
export function canDrinkAt(water: Water | null, actor: Actor): Refusal | null {
  if (!water) return 'too-far';
  if (actor.condition.water > SATED && !withFlasksFilled(actor)) return 'not-thirsty';
  return water.kind === 'sea' ? 'salt-water' : null;
}

export function canSip({ slots, condition }: Actor, slot: number): Refusal | null {
  const flask = slots[slot];
  if (flask?.item.use?.kind !== 'drink') return 'missing-items';
  if (conditionOf(flask) === 0) return 'flask-empty';
  return condition.water > SATED ? 'not-thirsty' : null;
}
