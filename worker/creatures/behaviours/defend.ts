import { groundDistance } from '#common/math/point.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { chase } from '../chase.ts';
import { startLeaving } from '../leaving.ts';
import {
  attendTo,
  calmDown,
  distanceTo,
  gapTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  setMood,
} from '../mind.ts';
import { CALL_SECONDS, comeToRest, keepStanding, perform, turnToFace } from '../motion.ts';
import { Mood } from '../table.ts';
import { isFreshlyWounded } from '../wounds.ts';
import { isHelpless } from '../youth.ts';

/** Seconds that it stands its ground before it walks off. */
const WARY_SECONDS = 9;
/** Seconds of the chase that sees off a person who only came too close. */
const SEEING_OFF_SECONDS = 5;
/** It relaxes once the person is this many times its warning distance away. */
const RELAXING_SHARE = 1.4;
/** Metres at which it lets a target go. */
const LETTING_GO_DISTANCE = 30;
/** This near the start, people are still learning to walk, and it gives way to them. */
const NEWCOMER_METRES = 80;
/** It takes a newcomer's blows for mistakes until it is down to this share of its health. */
const FORGIVING_HEALTH = 0.9;

function isNewcomer({ target, creatures }: Mind): boolean {
  return groundDistance(target, creatures.safeSpot) < NEWCOMER_METRES;
}

function forgives(mind: Mind): boolean {
  const isScratch = mind.table.health[mind.slot] > mind.kind.life.health * FORGIVING_HEALTH;
  return isFreshlyWounded(mind) && isScratch && locateFocus(mind) && isNewcomer(mind);
}

function standGround(mind: Mind, { warnDistance, chargeDistance }: BehaviourNamed<'defend'>): boolean {
  const { table, slot, target } = mind;
  if (!locateFocus(mind) || !target.alive || gapTo(mind, target) > warnDistance * RELAXING_SHARE) {
    calmDown(mind);
    return false;
  }
  const hasWarned = table.busyUntil[slot] > table.moodUntil[slot] - toTicks(WARY_SECONDS);
  if (hasWarned && gapTo(mind, target) < chargeDistance) {
    if (isNewcomer(mind)) startLeaving(mind);
    else setMood(mind, Mood.angry, SEEING_OFF_SECONDS);
    return isNewcomer(mind);
  }
  // Turning must not itself bring its horns so close that it charges someone who has kept still.
  const hasRoomToTurn = distanceTo(mind, target) > mind.walker.front + mind.walker.radius + chargeDistance;
  if (moodTicksLeft(mind) <= 0) startLeaving(mind);
  else if ((hasRoomToTurn && turnToFace(mind, target)) || comeToRest(mind)) return true;
  else if (hasWarned) keepStanding(mind, 'alert', WARY_SECONDS);
  else perform(mind, 'call', CALL_SECONDS);
  return true;
}

/** Warns off a person who comes close. It charges one who then crowds it, and whoever hurts it. */
export function defend(mind: Mind, defence: BehaviourNamed<'defend'>): boolean {
  const { noticed, table, slot, target } = mind;
  const { attack } = mind.kind.life;
  if (attack === null || isHelpless(mind.creatures, slot)) return false;
  if (moodOf(mind) === Mood.hurt && forgives(mind)) setMood(mind, Mood.wary, WARY_SECONDS);
  if (moodOf(mind) === Mood.hurt) setMood(mind, Mood.angry, defence.seconds);
  if (
    moodOf(mind) <= Mood.thirsty &&
    noticed !== null &&
    defence.warnDistance > 0 &&
    gapTo(mind, noticed) < defence.warnDistance
  ) {
    setMood(mind, Mood.wary, WARY_SECONDS);
    attendTo(mind, noticed);
  }
  if (moodOf(mind) === Mood.wary && standGround(mind, defence)) return true;
  if (moodOf(mind) !== Mood.angry) return false;
  if (!locateFocus(mind) || !target.alive || distanceTo(mind, target) > LETTING_GO_DISTANCE) {
    calmDown(mind);
    return false;
  }
  // One blow settles mere crowding; a wound keeps the fight going.
  if (!isFreshlyWounded(mind) && table.readyTick[slot] > mind.tick) startLeaving(mind);
  else chase(mind, attack, defence.seconds, false);
  return true;
}
