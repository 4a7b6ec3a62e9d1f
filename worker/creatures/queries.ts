import { ATTENTIONS, type Attention } from '#common/creatures/attention.ts';
import { footingOf } from '#common/creatures/body.ts';
import { createLeg, createPose, type Leg, type Pose, poseOnLeg } from '#common/creatures/leg.ts';
import { hashBits } from '#common/math/random.ts';
import { CAUSES, type Cause } from './agenda.ts';
import { NONE } from './buckets.ts';
import { loadLeg, loadLegAt } from './leg-table.ts';
import { slotsNear } from './nearby.ts';
import { type Creatures, kindOf } from './state.ts';
import { columnsOf, findSlot, idOf } from './table.ts';
import { youthAt } from './youth.ts';

const legScratch = createLeg();
const poseScratch = createPose();

function slotOf(creatures: Creatures, id: number): number {
  const slot = findSlot(creatures.table, id);
  if (slot === NONE) throw new RangeError(`There is no creature ${id}`);
  return slot;
}

/** Whether the id is that of a creature or carcass in the world. The queries by id throw if it is not. */
export function hasCreature(creatures: Creatures, id: number): boolean {
  return findSlot(creatures.table, id) !== NONE;
}

/** Fills `out` with the ids of the creatures and carcasses whose middle is within `radius`, in no order. */
export function creaturesNear(
  creatures: Creatures,
  x: number,
  z: number,
  radius: number,
  out: number[] = [],
): number[] {
  slotsNear(creatures, x, z, radius, out);
  for (let index = 0; index < out.length; index++) out[index] = idOf(creatures.table, out[index]);
  return out;
}

export function speciesOf(creatures: Creatures, id: number): number {
  return creatures.table.species[slotOf(creatures, id)];
}

/** A whole number; 0 for a carcass. */
export function healthOf(creatures: Creatures, id: number): number {
  return creatures.table.health[slotOf(creatures, id)];
}

/** Rises with each new leg, and each change of health or attention. */
export function revisionOf(creatures: Creatures, id: number): number {
  return creatures.table.revision[slotOf(creatures, id)];
}

export function legOf(creatures: Creatures, id: number, out: Leg = createLeg()): Leg {
  return loadLeg(creatures.legs, slotOf(creatures, id), out);
}

/** Exact for at least ten ticks back if the creature is near a person, which is where hits are judged. */
export function poseAt(creatures: Creatures, id: number, tick: number, out: Pose): Pose {
  return poseOnLeg(loadLegAt(creatures.legs, slotOf(creatures, id), tick, legScratch), tick, out);
}

/** The height of its feet at `tick`, on the ground, in the water or in the air. */
export function footingAt(creatures: Creatures, id: number, tick: number): number {
  const { life } = kindOf(creatures, slotOf(creatures, id));
  const pose = poseAt(creatures, id, tick, poseScratch);
  return footingOf(life, creatures.habitat.land, legScratch, tick, pose);
}

/** From 0, grown, to 1, newborn. */
export function youthOf(creatures: Creatures, id: number): number {
  return youthAt(creatures, slotOf(creatures, id));
}

export function attentionOf(creatures: Creatures, id: number): Attention {
  return ATTENTIONS[creatures.table.attention[slotOf(creatures, id)]];
}

/** Includes those still waiting for their land. */
export function countAlive(creatures: Creatures): number {
  return creatures.living + creatures.newcomers.count;
}

/** Decisions by cause since the last call. */
export function takeDecisionCounts({ agenda }: Creatures): Record<Cause, number> {
  const counts = Object.fromEntries(CAUSES.map((cause, index) => [cause, agenda.counts[index]]));
  agenda.counts.fill(0);
  return counts as Record<Cause, number>;
}

export function hashCreatures(creatures: Creatures): number {
  let hash = hashBits(creatures.random.state, creatures.newcomers.count);
  for (const column of [...columnsOf(creatures.table), creatures.legs.present]) {
    const usedBytes = (column.byteLength / creatures.capacity) * creatures.slotCount;
    for (const byte of new Uint8Array(column.buffer, 0, usedBytes)) hash = hashBits(hash, byte);
  }
  return hash;
}
