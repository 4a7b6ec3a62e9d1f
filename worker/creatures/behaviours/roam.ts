import { lerpAngle } from '#common/math/angle.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { shunPeople } from '../leaving.ts';
import { bearingTo, chance, distanceFromHome, type Mind, pick } from '../mind.ts';
import { go, goTo } from '../motion.ts';

/** Radians that it may veer with each leg. */
const VEER = [-0.9, 0.9] as const;
/** The share of its range's radius from which home starts to draw it back. */
const HOMING_SHARE = 0.55;
const LEADING_SECONDS = [4, 9] as const;
const FOLLOWING_SECONDS = [2.5, 4.5] as const;
const PACE = [0.75, 1] as const;
/** The chance that a leader walks on into its next leg without a pause. */
const ONWARD_CHANCE = 0.3;

const home: GroundPoint = { x: 0, z: 0 };

/** Wanders about its range, and finds its way back to it. A follower only takes a few steps, since its herd sets its course. */
export function roam(mind: Mind): boolean {
  const { table, slot, pose } = mind;
  if (!mind.isDue) return false;
  if (shunPeople(mind)) return true;
  const leads = table.leader[slot] === slot;
  const { radius } = mind.kind.life.range;
  const homing = smoothstep(radius * HOMING_SHARE, radius, distanceFromHome(mind));
  home.x = table.homeX[slot];
  home.z = table.homeZ[slot];
  if (leads && homing === 1) {
    goTo(mind, home, mind.walker.walkSpeed);
    return true;
  }
  let yaw = pose.yaw + pick(mind, VEER);
  if (homing > 0) yaw = lerpAngle(yaw, bearingTo(mind, home), homing);
  const speed = mind.walker.walkSpeed * pick(mind, PACE);
  const seconds = leads ? pick(mind, LEADING_SECONDS) : pick(mind, FOLLOWING_SECONDS);
  go(mind, yaw, speed, speed * seconds, !leads || !chance(mind, ONWARD_CHANCE));
  return true;
}
