import type { Behaviour } from '#common/space/life.ts';
import { isOpenAt } from '../pathing/terrain.ts';
import { sleepUntil } from './agenda.ts';
import { landBlow } from './attack.ts';
import { heedPeople, publishAttention } from './attention.ts';
import { avoidFire } from './behaviours/avoid-fire.ts';
import { defend } from './behaviours/defend.ts';
import { drink } from './behaviours/drink.ts';
import { flee } from './behaviours/flee.ts';
import { fly } from './behaviours/fly.ts';
import { graze } from './behaviours/graze.ts';
import { herd } from './behaviours/herd.ts';
import { hunt } from './behaviours/hunt.ts';
import { inspect } from './behaviours/inspect.ts';
import { retreat } from './behaviours/retreat.ts';
import { roam } from './behaviours/roam.ts';
import { scavenge } from './behaviours/scavenge.ts';
import { sleep } from './behaviours/sleep.ts';
import { keepLeaving } from './leaving.ts';
import { calmDown, type Mind, moodOf, moodTicksLeft } from './mind.ts';
import { isAirborne, keepStanding } from './motion.ts';

import { Mood } from './table.ts';
import { heal } from './wounds.ts';

const IDLE_SECONDS = 2;
/** Ticks between a chaser's decisions: near people, and with nobody to see. */
const STEERING_TICKS = 2;
const UNSEEN_STEERING_TICKS = 4;

/** True if the behaviour applies, whether or not it took a new leg. */
function behave(mind: Mind, behaviour: Behaviour): boolean {
  switch (behaviour.name) {
    case 'avoid-fire':
      return avoidFire(mind, behaviour);
    case 'retreat':
      return retreat(mind, behaviour);
    case 'defend':
      return defend(mind, behaviour);
    case 'flee':
      return flee(mind, behaviour);
    case 'hunt':
      return hunt(mind, behaviour);
    case 'fly':
      return fly(mind, behaviour);
    case 'drink':
      return drink(mind, behaviour);
    case 'scavenge':
      return scavenge(mind);
    case 'inspect':
      return inspect(mind, behaviour);
    case 'sleep':
      return sleep(mind, behaviour);
    case 'herd':
      return herd(mind, behaviour);
    case 'graze':
      return graze(mind, behaviour);
    case 'roam':
      return roam(mind);
  }
}

function decide(mind: Mind): void {
  if (!isOpenAt(mind.terrain, mind.pose.x, mind.pose.z)) {
    keepStanding(mind, 'idle', IDLE_SECONDS);
    return;
  }
  if (mind.creatures.roles[mind.slot]?.decide(mind)) return;
  if (mind.isNearPeople && heedPeople(mind)) return;
  if (mind.kind.flight !== null && isAirborne(mind) && fly(mind, mind.kind.flight)) return;
  if (moodOf(mind) === Mood.leaving && keepLeaving(mind)) return;
  if (moodOf(mind) === Mood.calm && mind.isDue) heal(mind);
  for (const behaviour of mind.kind.life.behaviours) if (behave(mind, behaviour)) return;
  if (mind.isDue) keepStanding(mind, 'idle', IDLE_SECONDS);
}

function nextDecisionTick(mind: Mind): number {
  const { table, slot, tick } = mind;
  if (table.blowTick[slot] > 0) return table.blowTick[slot];
  if (table.busyUntil[slot] > tick) return table.busyUntil[slot];
  if (moodOf(mind) >= Mood.angry) return tick + (mind.isNearPeople ? STEERING_TICKS : UNSEEN_STEERING_TICKS);
  return moodOf(mind) === Mood.calm
    ? table.planTick[slot]
    : Math.min(table.planTick[slot], table.moodUntil[slot]);
}

/** One decision by the living creature in `mind`. It then sleeps until the next is needed. */
export function think(mind: Mind): void {
  const { table, slot, tick } = mind;
  const { attack } = mind.kind.life;
  if (attack !== null && table.blowTick[slot] > 0 && tick >= table.blowTick[slot]) landBlow(mind, attack);
  if (tick >= table.busyUntil[slot]) {
    const revision = table.revision[slot];
    decide(mind);
    // A mood that no behaviour of this species took up.
    if (moodOf(mind) !== Mood.calm && moodTicksLeft(mind) <= 0) calmDown(mind);
    if (mind.isDue && table.revision[slot] === revision)
      table.planTick[slot] = Math.max(tick, mind.current.endTick);
  }
  publishAttention(mind);
  sleepUntil(mind.creatures, slot, nextDecisionTick(mind));
}
