import type { BehaviourNamed } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import {
  attendTo,
  calmDown,
  chance,
  distanceTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  pick,
  setMood,
} from '../mind.ts';
import { CALL_SECONDS, comeToRest, goTo, stand, turnToFace } from '../motion.ts';
import { Mood } from '../table.ts';

/** The chance of taking an interest, each time that it notices someone. */
const INTEREST = 0.15;
const CURIOUS_SECONDS = [8, 18] as const;
const ALOOF_SECONDS = 20;
const STARE_SECONDS = [1, 2.5] as const;
const CALL_CHANCE = 0.2;
const PACE = 2;
/** Metres past the distance that it keeps before it bothers to follow. */
const SLACK = 2.5;

/** Trots up to a person, keeps its distance, and stares until it loses interest. */
export function inspect(mind: Mind, { distance, keep }: BehaviourNamed<'inspect'>): boolean {
  const { noticed, table, slot, target } = mind;
  const mayStart =
    moodOf(mind) === Mood.calm && mind.tick >= table.aloofUntil[slot] && mind.current.activity !== 'sleep';
  if (mayStart && noticed !== null && distanceTo(mind, noticed) < distance && chance(mind, INTEREST)) {
    setMood(mind, Mood.curious, pick(mind, CURIOUS_SECONDS));
    attendTo(mind, noticed);
  }
  if (moodOf(mind) !== Mood.curious) return false;
  if (moodTicksLeft(mind) <= 0 || !locateFocus(mind) || distanceTo(mind, target) > distance + SLACK) {
    table.aloofUntil[slot] = mind.tick + toTicks(ALOOF_SECONDS);
    calmDown(mind);
    return false;
  }
  const gap = distanceTo(mind, target) - keep;
  const isTrotting = mind.pose.speed > mind.walker.walkSpeed;
  if (gap <= 0 && isTrotting) return comeToRest(mind);
  if (!mind.isDue) return true;
  if (gap > SLACK) goTo(mind, target, mind.walker.walkSpeed * PACE, keep);
  else if (turnToFace(mind, target) || comeToRest(mind)) return true;
  else if (chance(mind, CALL_CHANCE)) stand(mind, 'call', CALL_SECONDS);
  else stand(mind, 'alert', pick(mind, STARE_SECONDS));
  return true;
}
