import { createPose } from '#common/creatures/leg.ts';
import { groundDistance } from '#common/math/point.ts';
import { MAX_SENSE_RANGE } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { wake } from '../agenda.ts';
import {
  calmDown,
  distanceTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  pick,
  setFocus,
} from '../mind.ts';
import { comeToRest, goTo, stand, turnToFace } from '../motion.ts';
import { presentPose, slotsNear } from '../nearby.ts';
import { type Creatures, kindOf } from '../state.ts';
import { idOf, Mood } from '../table.ts';

export const FEEDING_SECONDS = 50;
/** Metres between its snout and the carcass within which it eats. */
const EATING_GAP = 1.5;
const PACE = 1.6;
const BITE_SECONDS = [3, 7] as const;

const slots: number[] = [];
const carcassPose = createPose();
const scavengerPose = createPose();

/** A carcass draws the hungry scavengers around it, which saves every scavenger from searching. */
export function attractScavengers(creatures: Creatures, carcass: number): void {
  const { table, tick } = creatures;
  presentPose(creatures, carcass, carcassPose);
  for (const slot of slotsNear(creatures, carcassPose.x, carcassPose.z, MAX_SENSE_RANGE, slots)) {
    const kind = kindOf(creatures, slot);
    if (table.health[slot] === 0 || table.species[slot] === table.species[carcass]) continue;
    if (table.mood[slot] !== Mood.calm || tick < table.hungryTick[slot]) continue;
    if (groundDistance(presentPose(creatures, slot, scavengerPose), carcassPose) >= kind.scavengeDistance)
      continue;
    table.mood[slot] = Mood.feeding;
    table.moodUntil[slot] = tick + toTicks(FEEDING_SECONDS);
    table.hungryTick[slot] = tick + kind.hungerTicks;
    table.planTick[slot] = tick;
    setFocus(table, slot, idOf(table, carcass), carcassPose);
    wake(creatures, slot, 'carcass');
  }
}

/** Goes to the carcass that it has in mind, and eats. */
export function scavenge(mind: Mind): boolean {
  const { target, walker } = mind;
  if (moodOf(mind) !== Mood.feeding) return false;
  if (moodTicksLeft(mind) <= 0 || !locateFocus(mind) || target.alive) {
    calmDown(mind);
    return false;
  }
  if (!mind.isDue) return true;
  const reach = walker.front + target.radius + EATING_GAP;
  if (distanceTo(mind, target) > reach + walker.radius) goTo(mind, target, walker.walkSpeed * PACE, reach);
  else if (!turnToFace(mind, target) && !comeToRest(mind)) stand(mind, 'graze', pick(mind, BITE_SECONDS));
  return true;
}
