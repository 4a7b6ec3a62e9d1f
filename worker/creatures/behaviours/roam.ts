import { lerpAngle, yawTowards } from '#common/math/angle.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { chance, distanceFromHome, type Mind, pick } from '../mind.ts';
import { go } from '../motion.ts';

/** Radians that it may veer with each leg. */
const VEER = [-0.9, 0.9] as const;
/** The share of its range's radius from which home starts to draw it back. */
const HOMING_SHARE = 0.55;
const LEADING_SECONDS = [4, 9] as const;
const FOLLOWING_SECONDS = [2.5, 4.5] as const;
const PACE = [0.75, 1] as const;
/** The chance that a leader walks on into its next leg without a pause. */
const ONWARD_CHANCE = 0.3;

/** Wanders about its range. A follower only takes a few steps, since its herd sets its course. */
export function roam(mind: Mind): boolean {
  const { table, slot, pose } = mind;
  if (!mind.isDue) return false;
  const leads = table.leader[slot] === slot;
  const { radius } = mind.kind.life.range;
  const homing = smoothstep(radius * HOMING_SHARE, radius, distanceFromHome(mind));
  let yaw = pose.yaw + pick(mind, VEER);
  if (homing > 0)
    yaw = lerpAngle(yaw, yawTowards(table.homeX[slot] - pose.x, table.homeZ[slot] - pose.z), homing);
  const speed = mind.walker.walkSpeed * pick(mind, PACE);
  const seconds = leads ? pick(mind, LEADING_SECONDS) : pick(mind, FOLLOWING_SECONDS);
  go(mind, yaw, speed, speed * seconds, !leads || !chance(mind, ONWARD_CHANCE));
  return true;
}
