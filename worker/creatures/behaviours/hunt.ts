import { createPose } from '#common/creatures/leg.ts';
import type { Attack, BehaviourNamed } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { alarmMates } from '../alarm.ts';
import { NONE } from '../buckets.ts';
import { chase, isOutOfReach } from '../chase.ts';

import { startLeaving } from '../leaving.ts';
import {
  attendTo,
  calmDown,
  distanceFromHome,
  distanceTo,
  locateFocus,
  type Mind,
  moodOf,
  setFocus,
  setMood,
} from '../mind.ts';
import { CALL_SECONDS, perform } from '../motion.ts';
import { presentPose } from '../nearby.ts';
import { stirPrey } from '../prey.ts';
import { idOf, isAtEase, Mood } from '../table.ts';
import { isFreshlyWounded } from '../wounds.ts';
import { isHelpless } from '../youth.ts';
import { FEEDING_SECONDS } from './scavenge.ts';

/** Metres past the edge of its range within which it starts a hunt, and at which it breaks one off. */
const STARTING_LEASH = 25;
const LEASH = 60;
/** It loses a target at this many times its sight. */
const LOSING_SHARE = 1.25;
/** A hunter at its meal minds only people within this share of its usual distance. */
const FEEDING_SHARE = 0.4;
/** Seconds from the start of one hunt for food to the next, should it fail. */
const RETRY_SECONDS = 120;

const preyPose = createPose();

function startHunt(mind: Mind, seconds: number): void {
  setMood(mind, Mood.hunting, seconds);
  alarmMates(mind.creatures, mind.slot, mind.table.focus[mind.slot], mind.target);
}

function tryPerson(mind: Mind, attack: Attack, { distance, seconds }: BehaviourNamed<'hunt'>): boolean {
  const { noticed, table, slot } = mind;
  if (noticed === null || mind.tick < table.aloofUntil[slot] || mind.creatures.habitat.isPeaceful?.())
    return false;
  if (distanceTo(mind, noticed) > distance * (moodOf(mind) === Mood.feeding ? FEEDING_SHARE : 1))
    return false;
  attendTo(mind, noticed);
  locateFocus(mind);
  if (isOutOfReach(mind, attack)) return false;
  startHunt(mind, seconds);
  // The roar is the person's warning and head start.
  perform(mind, 'call', CALL_SECONDS);
  return true;
}

function tryPrey(mind: Mind, { seconds }: BehaviourNamed<'hunt'>): void {
  const { creatures, table, slot, tick } = mind;
  if (!mind.isDue || moodOf(mind) !== Mood.calm || mind.current.activity === 'sleep') return;
  if (table.leader[slot] !== slot) return;
  const prey = stirPrey(mind, tick >= table.hungryTick[slot]);
  if (prey === NONE) return;
  table.hungryTick[slot] = tick + toTicks(RETRY_SECONDS);
  setFocus(table, slot, idOf(table, prey), presentPose(creatures, prey, preyPose));
  locateFocus(mind);
  startHunt(mind, seconds);
}

/** Chases a person who comes close, and other creatures when hungry. Its pack joins in, on the flanks. */
export function hunt(mind: Mind, hunting: BehaviourNamed<'hunt'>): boolean {
  const { table, slot, target } = mind;
  const { attack, range, senses } = mind.kind.life;
  if (attack === null) return false;
  if (isHelpless(mind.creatures, slot)) {
    if (moodOf(mind) === Mood.alarmed) calmDown(mind);
    if (moodOf(mind) === Mood.hurt) startLeaving(mind);
    return moodOf(mind) === Mood.leaving;
  }
  const strayed = distanceFromHome(mind) - range.radius;
  if (moodOf(mind) === Mood.hurt || moodOf(mind) === Mood.alarmed)
    setMood(mind, Mood.hunting, hunting.seconds);
  if (isAtEase(table, slot) && strayed < STARTING_LEASH) {
    if (tryPerson(mind, attack, hunting)) return true;
    tryPrey(mind, hunting);
  }
  if (moodOf(mind) !== Mood.hunting) return false;
  if (!locateFocus(mind) || distanceTo(mind, target) > senses.sight * LOSING_SHARE) {
    calmDown(mind);
    return false;
  }
  if (!target.alive && target.slot !== NONE) {
    setMood(mind, Mood.feeding, FEEDING_SECONDS);
    table.hungryTick[slot] = mind.tick + mind.kind.hungerTicks;
    return false;
  }
  if (!target.alive || (strayed > LEASH && !isFreshlyWounded(mind))) {
    startLeaving(mind);
    return true;
  }
  stirPrey(mind, false);
  chase(mind, attack, hunting.seconds, table.nextMate[slot] !== slot);
  return true;
}
