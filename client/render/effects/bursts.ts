import type { Point } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import { type BurstKind, type Spray, spraysOf } from './sprays.ts';
import type { SpriteList } from './sprites.ts';

const DRAG_PER_SECOND = 3;
const SPIN_PER_SECOND = 9;

export interface Burst extends Point {
  kind: BurstKind;
  id: number;
  ageSeconds: number;
}

function addSpray(sprites: SpriteList, burst: Burst, spray: Spray): void {
  const { id, ageSeconds } = burst;
  const coasted = (1 - Math.exp(-DRAG_PER_SECOND * ageSeconds)) / DRAG_PER_SECOND;
  const fallen = (spray.gravity * ageSeconds * ageSeconds) / 2;
  for (let index = 0; index < spray.count; index++) {
    const seed = hashUnit(id, index, spray.shape);
    const age = ageSeconds / (spray.seconds * lerp(0.6, 1, seed));
    if (age >= 1) continue;
    const sprite = sprites.add(spray.shape, seed);
    const bearing = ((index + seed) / spray.count) * TAU;
    const outward = spray.outward * lerp(0.3, 1, hashUnit(id, index, -1)) * coasted;
    const upward = spray.upward * lerp(0.3, 1, hashUnit(id, index, -2)) * coasted;
    sprite.position.set(Math.cos(bearing) * outward, upward - fallen, Math.sin(bearing) * outward).add(burst);
    sprite.size = lerp(spray.size[0], spray.size[1], Math.sqrt(age));
    sprite.turn = bearing + (seed - 0.5) * SPIN_PER_SECOND * ageSeconds;
    sprite.colour.copy(spray.colour);
    sprite.opacity = spray.opacity * smoothstep(1, 0.4, age);
  }
}

/** Adds a burst as it stands at its age, and says whether it is still going. */
export function addBurst(sprites: SpriteList, burst: Burst): boolean {
  let isGoing = false;
  for (const spray of spraysOf(burst.kind)) {
    if (burst.ageSeconds >= spray.seconds) continue;
    addSpray(sprites, burst, spray);
    isGoing = true;
  }
  return isGoing;
}
