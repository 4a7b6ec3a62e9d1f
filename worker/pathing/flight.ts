import { createPose, distanceOnLeg, type Leg, poseOnLeg } from '#common/creatures/leg.ts';
import { quantiseLeg } from '#common/creatures/leg-codec.ts';
import { forwardX, forwardZ, wrapAngle } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { gatherObstacles } from './obstacles.ts';
import { beginLeg, brake, endAfter, MAX_LEG_LENGTH, type Steering } from './steer.ts';
import { isWalkable, surfaceAt } from './terrain.ts';
import { clearLength, type Manner } from './trace.ts';

/** Metres a second. */
const CLIMB_RATE = 4;
const SINK_RATE = 3;

/** Metres. */
const TURN_RADIUS = 16;
const FLAPPING_RADIUS = 0.25;
const LOOK_AHEAD = [15, 30, 45];
const LEAST_CLEARANCE = 2;
const OVERHEAD_ROOM = 5;

/** Rock may stand this high over a biome that nobody enters. */
const BARRED_HEIGHT = 25;
const LANDING_HEIGHT = 5;
const ABOVE_ALL_OBSTACLES = 45;

/** Radians from the wished heading, in the order tried. */
const SWERVES = [0, 0.5, -0.5, 1.1, -1.1, 2, -2, 3];
/** The margin allows for wings and for the crowns of trees. */
const ON_THE_WING: Manner = {
  radiusShare: 1,
  margin: 3,
  frontShare: 0,
  slopeShare: Infinity,
  extraDepth: Infinity,
  keepsToBiomes: false,
};

export interface FlightWish {
  yaw: number;
  speed: number;
  /** Metres above the land; 0 to land as soon as there is a place. */
  altitude: number;
}

const end = createPose();

/** The highest land or water that lies just ahead. */
function floorAhead({ terrain, pose, leg }: Steering): number {
  const yaw = leg.yaw + leg.turn / 2;
  let floor = surfaceAt(terrain.land, end.x, end.z);
  for (const distance of LOOK_AHEAD) {
    const x = pose.x + forwardX(yaw) * distance;
    const z = pose.z + forwardZ(yaw) * distance;
    const isBarred = terrain.barredBiomes[terrain.land.biomeAt(x, z)];
    floor = Math.max(floor, surfaceAt(terrain.land, x, z) + (isBarred ? BARRED_HEIGHT : 0));
  }
  terrain.work += 2 * LOOK_AHEAD.length;
  return floor;
}

function meetsObstacle({ terrain, walker, pose, leg }: Steering, height: number): boolean {
  const length = distanceOnLeg(leg, leg.endTick);
  terrain.shapes.count = 0;
  if (height < ABOVE_ALL_OBSTACLES) {
    gatherObstacles(
      terrain.obstacles,
      pose.x,
      pose.z,
      length + ON_THE_WING.margin,
      Math.max(1, height - OVERHEAD_ROOM),
      terrain.shapes,
    );
  }
  return clearLength(terrain, walker, ON_THE_WING, leg, length) < length;
}

function tryFlying(steering: Steering, y: number, yaw: number, wish: FlightWish, altitude: number): boolean {
  const { terrain, walker, pose } = steering;
  const radius = pose.speed === 0 ? wish.speed / walker.turnRate : TURN_RADIUS;
  const leg = beginLeg(steering, wrapAngle(yaw - pose.yaw), radius, wish.speed);
  leg.easeTicks = Math.min(leg.easeTicks, Math.floor(MAX_LEG_LENGTH / (2 * wish.speed * TICK_SECONDS)));
  endAfter(leg, MAX_LEG_LENGTH);
  poseOnLeg(leg, leg.endTick, end);
  const seconds = (leg.endTick - leg.startTick) * TICK_SECONDS;
  const ground = surfaceAt(terrain.land, end.x, end.z);
  const isOverLand = altitude === 0 && ground === terrain.land.heightAt(end.x, end.z);
  const lands =
    isOverLand && Math.abs(y - ground) < LANDING_HEIGHT && isWalkable(terrain, walker, end.x, end.z);
  const wanted = floorAhead(steering) + Math.max(altitude, LEAST_CLEARANCE + 1);
  leg.isAloft = true;
  leg.y = y;
  leg.climb = lands ? ground - y : clamp(wanted - y, -SINK_RATE * seconds, CLIMB_RATE * seconds);
  quantiseLeg(leg);
  if (!lands && y + leg.climb < ground + LEAST_CLEARANCE) return false;
  return !meetsObstacle(steering, Math.min(y, y + leg.climb) - ground);
}

/** Makes `steering.leg` the leg of flight that follows `current`, from height `y`. True if it must be flown to its end, as a landing must. */
export function steerInFlight(
  steering: Steering,
  current: Readonly<Leg>,
  y: number,
  wish: FlightWish,
): boolean {
  const { leg, terrain } = steering;
  for (const swerve of SWERVES) {
    // One that must swerve gives up its descent, or it would sink among the trees.
    const altitude = swerve === 0 ? wish.altitude : Math.max(wish.altitude, ABOVE_ALL_OBSTACLES / 2);
    if (!tryFlying(steering, y, wish.yaw + swerve, wish, altitude)) continue;
    return y + leg.climb < terrain.land.heightAt(end.x, end.z) + LEAST_CLEARANCE / 2;
  }
  // Hemmed in, it brakes, and then turns as it beats its way upwards.
  if (steering.pose.speed > 0) brake(steering, current);
  else
    endAfter(
      beginLeg(steering, Math.PI / 2, FLAPPING_RADIUS, FLAPPING_RADIUS * steering.walker.turnRate),
      (FLAPPING_RADIUS * Math.PI) / 2,
    );
  leg.isAloft = true;
  leg.y = y;
  leg.climb = CLIMB_RATE * (leg.endTick - leg.startTick) * TICK_SECONDS;
  quantiseLeg(leg);
  return true;
}
