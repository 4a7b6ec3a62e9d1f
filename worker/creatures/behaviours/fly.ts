import { createLeg } from '#common/creatures/leg.ts';
import { lerpAngle, yawTowards } from '#common/math/angle.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { type FlightWish, steerInFlight } from '../../pathing/flight.ts';
import { alarmMates } from '../alarm.ts';
import { loadLeg } from '../leg-table.ts';
import {
  attendTo,
  bearingTo,
  calmDown,
  distanceFromHome,
  distanceTo,
  footingOfMind,
  type Mind,
  moodOf,
  pick,
} from '../mind.ts';
import { isAirborne, takeLeg } from '../motion.ts';
import { Mood } from '../table.ts';

const VARIETY = [0.6, 1.4] as const;
/** Radians that it wheels with each leg, always to the same side. */
const WHEELING = [-0.1, 0.45] as const;
/** The share of its range's radius from which home starts to draw it back. */
const HOMING_SHARE = 0.5;
/** Metres from its leader over which it turns ever more to follow. */
const FLOCKING = [15, 50] as const;
/** Each of a flock cruises this many metres above the one before, so that their paths never cross. */
const RANK_ALTITUDE = 2.5;

const leaderLeg = createLeg();
const wish: FlightWish = { yaw: 0, speed: 0, altitude: 0 };

function isStartled(mind: Mind, distance: number): boolean {
  const { noticed, table, slot } = mind;
  if (moodOf(mind) >= Mood.alarmed) return true;
  if (noticed === null || distanceTo(mind, noticed) > distance) return false;
  attendTo(mind, noticed);
  alarmMates(mind.creatures, slot, table.focus[slot], noticed);
  return true;
}

function chooseHeading(mind: Mind): number {
  const { table, slot, pose } = mind;
  const wheeling = pose.yaw + pick(mind, WHEELING) * table.side[slot];
  if (table.leader[slot] !== slot) {
    loadLeg(mind.creatures.legs, table.leader[slot], leaderLeg);
    return lerpAngle(
      wheeling,
      bearingTo(mind, leaderLeg),
      smoothstep(FLOCKING[0], FLOCKING[1], distanceTo(mind, leaderLeg)),
    );
  }
  const { radius } = mind.kind.life.range;
  const homewards = yawTowards(table.homeX[slot] - pose.x, table.homeZ[slot] - pose.z);
  return lerpAngle(wheeling, homewards, smoothstep(radius * HOMING_SHARE, radius, distanceFromHome(mind)));
}

/** Takes off when startled or restless, wheels over its range with its flock, and lands on open ground. */
export function fly(mind: Mind, flight: BehaviourNamed<'fly'>): boolean {
  const { table, slot, tick, leg } = mind;
  const isFlying = isAirborne(mind);
  const hasJustLanded = mind.current.isAloft && !isFlying;
  const isRestless =
    mind.isDue && !hasJustLanded && tick >= table.flightTick[slot] && mind.current.activity !== 'sleep';
  if (isStartled(mind, flight.distance) || (!isFlying && isRestless)) {
    table.flightTick[slot] = tick + toTicks(flight.airSeconds * pick(mind, VARIETY));
    calmDown(mind);
  } else if (!isFlying) {
    if (hasJustLanded) table.flightTick[slot] = tick + toTicks(flight.groundSeconds * pick(mind, VARIETY));
    return false;
  }
  if (isFlying && !mind.isDue) return true;
  wish.yaw = chooseHeading(mind);
  wish.speed = flight.speed;
  wish.altitude = tick < table.flightTick[slot] ? flight.altitude + table.rank[slot] * RANK_ALTITUDE : 0;
  const comesToRest = steerInFlight(mind, mind.current, footingOfMind(mind), wish);
  takeLeg(mind, comesToRest ? leg.endTick : leg.endTick - leg.easeTicks - 1);
  return true;
}
