import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { cast, interrupt, isAlive, roleOf, slotOfId } from '../creatures/casting.ts';
import { distanceTo, type Mind } from '../creatures/mind.ts';
import { comeToRest, goTo, isAirborne, keepStanding, stand, turnToFace } from '../creatures/motion.ts';
import { findTrack } from '../creatures/people.ts';
import { kindOf } from '../creatures/state.ts';
import type { SpaceState } from '../world.ts';
import type { Captive } from './tames.ts';

/** How long a creature lies after it drops, and after each further dose or helping. */
export const OUT_TICKS: number = toTicks(90);
const DOSE_HOLDS_TICKS = toTicks(12);
/** The share of full torpor that then wears off each second. */
const TORPOR_DRAIN = 0.02;
const STRUGGLE_SECONDS = 0.9;
const WAITING_SECONDS = 2;
/** Metres between its snout and the hand that tempts it, and how much further they may drift. */
const BEGGING_GAP = 1.1;
const BEGGING_SLACK = 1;
const TEMPTED_PACE = 1.6;

function beg(mind: Mind, captive: Captive, personId: number): void {
  const person = findTrack(mind.creatures.people, personId);
  const { front, walkSpeed } = mind.walker;
  const slack = mind.pose.speed > 0 ? 0 : BEGGING_SLACK;
  if (mind.tick < captive.chewsUntil) keepStanding(mind, 'graze', WAITING_SECONDS);
  else if (person && distanceTo(mind, person) > front + BEGGING_GAP + slack)
    goTo(mind, person, walkSpeed * TEMPTED_PACE, front + BEGGING_GAP);
  else if (!person || !turnToFace(mind, person)) keepStanding(mind, 'alert', WAITING_SECONDS);
}

function decide(mind: Mind, captive: Captive): boolean {
  if (isAirborne(mind)) return false;
  if (mind.tick < captive.outUntil) keepStanding(mind, 'sleep', WAITING_SECONDS);
  else if (mind.tick < captive.heldUntil) {
    if (!comeToRest(mind) && mind.isDue) stand(mind, 'flinch', STRUGGLE_SECONDS);
  } else if (captive.temptedBy === null) return false;
  else beg(mind, captive, captive.temptedBy);
  return true;
}

export function captiveOf({ tames }: SpaceState, creature: number): Captive {
  const captive = tames.captives.get(creature) ?? {
    torpor: 0,
    trust: 0,
    droppedTick: -1,
    outUntil: 0,
    heldUntil: 0,
    chewsUntil: 0,
    dosedUntil: 0,
    trustsUntil: 0,
    temptedBy: null,
    role: null,
    formerRole: null,
  };
  tames.captives.set(creature, captive);
  return captive;
}

/** Takes a creature in hand, until nothing holds it any longer. */
export function restrain({ creatures }: SpaceState, creature: number, captive: Captive): void {
  if (captive.role) {
    interrupt(creatures, creature);
    return;
  }
  captive.formerRole = roleOf(creatures, creature);
  captive.role = {
    isPassing: captive.formerRole?.isPassing,
    decide: (mind) => decide(mind, captive),
    isSenseless: (tick) => tick < captive.outUntil,
    suffer(mind, damage) {
      captive.temptedBy = null;
      // The blow that knocks it out never kills it.
      return mind.tick === captive.droppedTick ? 0 : damage;
    },
  };
  cast(creatures, creature, captive.role);
}

function isSubduable(space: SpaceState, creature: number): boolean {
  return isAlive(space.creatures, creature) && !roleOf(space.creatures, creature)?.isUnyielding;
}

/** Adds torpor, in points of health. A wild creature drops once it has as much as its full health. */
export function sedate(space: SpaceState, creature: number, torpor: number): void {
  if (!(torpor > 0) || !isSubduable(space, creature)) return;
  const { tick } = space.creatures;
  const { health } = kindOf(space.creatures, slotOfId(creature)).life;
  const captive = captiveOf(space, creature);
  captive.torpor = Math.min(health, captive.torpor + torpor);
  captive.dosedUntil = tick + DOSE_HOLDS_TICKS;
  if (captive.torpor < health) return;
  if (tick >= captive.outUntil) captive.droppedTick = tick;
  captive.outUntil = tick + OUT_TICKS;
  restrain(space, creature, captive);
}

/** Stops a wild creature where it stands. It struggles, and cannot strike. */
export function holdStill(space: SpaceState, creature: number, seconds: number): void {
  if (!isSubduable(space, creature)) return;
  const captive = captiveOf(space, creature);
  captive.heldUntil = Math.max(captive.heldUntil, space.creatures.tick + toTicks(seconds));
  restrain(space, creature, captive);
}

function recover(space: SpaceState, creature: number, captive: Captive): void {
  const { creatures } = space;
  const { tick } = creatures;
  const { health } = kindOf(creatures, slotOfId(creature)).life;
  const isOut = tick < captive.outUntil;
  if (tick === captive.outUntil) captive.torpor = 0;
  if (!isOut && tick >= captive.dosedUntil)
    captive.torpor = Math.max(0, captive.torpor - health * TORPOR_DRAIN * TICK_SECONDS);
  if (isOut || tick < captive.heldUntil || captive.temptedBy !== null) return;
  if (captive.role) cast(creatures, creature, captive.formerRole);
  captive.role = null;
  if (captive.torpor === 0 && tick >= captive.trustsUntil) space.tames.captives.delete(creature);
}

/** Lets torpor, bonds and trust wear off. */
export function tendCaptives(space: SpaceState): void {
  for (const [creature, captive] of space.tames.captives) {
    if (isAlive(space.creatures, creature)) recover(space, creature, captive);
    else space.tames.captives.delete(creature);
  }
}
