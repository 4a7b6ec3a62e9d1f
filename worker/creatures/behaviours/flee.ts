import { toRadians, yawTowards } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { lerp } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { alarmMates } from '../alarm.ts';
import { legStartX, legStartZ } from '../leg-table.ts';
import {
  attendTo,
  calmDown,
  distanceTo,
  gapTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  pick,
  setMood,
} from '../mind.ts';
import { go, keepStanding } from '../motion.ts';
import { isAtEase, Mood } from '../table.ts';

/** Shares of its flight distance at which a silent person, and a sprinting one, put it to flight. */
const QUIET_SHARE = 0.6;
const LOUD_SHARE = 1.6;
/** Each runs and rests for its own time, within these shares of the usual. */
const VARIETY = [0.75, 1.25] as const;
/** How much the leader's way out counts, against its own. */
const LEADER_WEIGHT = 0.8;
const LONGEST_LEG_SECONDS = 2;

function isFrightened(mind: Mind, distance: number): boolean {
  const { noticed, table, slot } = mind;
  if (moodOf(mind) === Mood.hurt || moodOf(mind) === Mood.alarmed) return true;
  if (noticed === null || distance === 0 || !isAtEase(table, slot)) return false;
  if (gapTo(mind, noticed) > distance * lerp(QUIET_SHARE, LOUD_SHARE, noticed.noise ** 2)) return false;
  attendTo(mind, noticed);
  alarmMates(mind.creatures, slot, table.focus[slot], noticed);
  return true;
}

/** Away from the threat, leaning to the way that the leader goes, so that a herd stampedes as one. */
function wayOut(mind: Mind, scatter: number): number {
  const { creatures, table, slot, pose, target } = mind;
  locateFocus(mind);
  const leaderX = legStartX(creatures.legs, table.leader[slot]) - target.x;
  const leaderZ = legStartZ(creatures.legs, table.leader[slot]) - target.z;
  const leaderShare = (LEADER_WEIGHT * distanceTo(mind, target)) / (length2(leaderX, leaderZ) || 1);
  const away = yawTowards(
    pose.x - target.x + leaderX * leaderShare,
    pose.z - target.z + leaderZ * leaderShare,
  );
  return away + toRadians(scatter) * lerp(-1, 1, hashUnit(slot, table.moodUntil[slot]));
}

/** Bolts from a threat, and takes its herd with it. Then it must catch its breath, whoever comes. */
export function flee(
  mind: Mind,
  { distance, scatter, runSeconds, restSeconds }: BehaviourNamed<'flee'>,
): boolean {
  if (isFrightened(mind, distance)) setMood(mind, Mood.afraid, runSeconds * pick(mind, VARIETY));
  if (moodOf(mind) === Mood.afraid && moodTicksLeft(mind) <= 0) {
    setMood(mind, Mood.winded, restSeconds * pick(mind, VARIETY));
  }
  const secondsLeft = moodTicksLeft(mind) * TICK_SECONDS;
  if (moodOf(mind) === Mood.afraid) {
    const { run } = mind.kind.life.motion;
    if (mind.isDue) go(mind, wayOut(mind, scatter), run, run * Math.min(LONGEST_LEG_SECONDS, secondsLeft));
    return true;
  }
  if (moodOf(mind) !== Mood.winded) return false;
  if (secondsLeft <= 0) {
    calmDown(mind);
    return false;
  }
  keepStanding(mind, 'alert', secondsLeft);
  return true;
}
