import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { findRoom, putOnStage, slotOfId } from '../creatures/casting.ts';
import { chase } from '../creatures/chase.ts';
import {
  bearingTo,
  calmDown,
  chance,
  distanceTo,
  footingOfMind,
  locateFocus,
  type Mind,
  setMood,
} from '../creatures/mind.ts';
import { comeToRest, goTo, isAirborne, keepStanding, stand, takeLeg } from '../creatures/motion.ts';
import type { Role } from '../creatures/role.ts';
import { Mood, NOBODY } from '../creatures/table.ts';
import { steerInFlight } from '../pathing/flight.ts';
import type { Player, SpaceState } from '../world.ts';
import { doChore } from './chores.ts';
import { bite } from './foes.ts';
import { ownerOf, type Tame } from './tames.ts';
import { hurtTame, isDown } from './vigour.ts';

const IDLE_SECONDS = 4;
const GRAZING_CHANCE = 0.3;
const FIGHT_SECONDS = 10;
/** Metres between a follower's snout and its owner. Any nearer, and it would stand in the camera's way. */
const HEEL_GAP = 5;
/** How much further the owner may get before it sets off. */
const HEEL_SLACK = 3;
/** It hurries to close a gap in this long, and even the slowest can keep up with a jogging person. */
const CATCH_UP_SECONDS = 1.5;
const LEAST_HURRY = 5.5;
/** A flyer takes off for a goal further than this, and comes down within the next. */
const FLYING_METRES = { far: 30, near: 22, altitude: 12 };
/** A follower further behind than this is brought up, to this far behind its owner. */
const LOST_METRES = 70;
const REJOINING_METRES = 14;
const REJOINING_SEARCH = 24;

function flyTo(mind: Mind, { speed }: BehaviourNamed<'fly'>, goal: Readonly<GroundPoint>): boolean {
  const metres = distanceTo(mind, goal);
  if (isAirborne(mind) ? !mind.isDue : metres < FLYING_METRES.far) return isAirborne(mind);
  const altitude = metres > FLYING_METRES.near ? FLYING_METRES.altitude : 0;
  const wish = { yaw: bearingTo(mind, goal), speed, altitude };
  const comesToRest = steerInFlight(mind, mind.current, footingOfMind(mind), wish);
  takeLeg(mind, comesToRest ? mind.leg.endTick : mind.leg.endTick - mind.leg.easeTicks - 1);
  return true;
}

/** False once it is within `gap` of the goal. */
function keepNear(mind: Mind, goal: Readonly<GroundPoint>, gap: number): boolean {
  const { kind, walker, pose } = mind;
  if (kind.flight && flyTo(mind, kind.flight, goal)) return true;
  const lack = distanceTo(mind, goal) - gap;
  if (lack < (pose.speed > 0 ? walker.radius : HEEL_SLACK)) return false;
  const fastest = kind.flight ? kind.life.motion.run : Math.max(LEAST_HURRY, kind.life.motion.run);
  goTo(mind, goal, clamp(lack / CATCH_UP_SECONDS, walker.walkSpeed, fastest), gap);
  return true;
}

function fight(mind: Mind, foe: number | null): boolean {
  const { attack } = mind.kind.life;
  if (foe === null || attack === null) return false;
  setMood(mind, Mood.angry, FIGHT_SECONDS);
  mind.table.focus[mind.slot] = foe;
  if (!locateFocus(mind) || !mind.target.alive) return false;
  chase(mind, attack, FIGHT_SECONDS, false);
  return true;
}

function followOrder(space: SpaceState, tame: Tame, owner: Player | undefined, mind: Mind): boolean {
  if (!owner) return isAirborne(mind) && keepNear(mind, mind.pose, 0);
  if (tame.order === 'follow') return keepNear(mind, owner.body, mind.walker.front + HEEL_GAP);
  return (tame.order === 'work' && doChore(space, tame, mind)) || keepNear(mind, tame.post, 0);
}

function obey(space: SpaceState, tame: Tame, mind: Mind): void {
  const owner = ownerOf(space, tame, mind.tick);
  const isBeaten = isDown(tame, mind.tick) && !isAirborne(mind);
  if (owner && !isBeaten && fight(mind, tame.foe)) return;
  calmDown(mind);
  if (isBeaten) keepStanding(mind, 'sleep', IDLE_SECONDS);
  else if (followOrder(space, tame, owner, mind) || comeToRest(mind) || !mind.isDue) return;
  else if (tame.order === 'guard') stand(mind, 'alert', IDLE_SECONDS);
  else stand(mind, chance(mind, GRAZING_CHANCE) ? 'graze' : 'idle', IDLE_SECONDS);
}

export function roleFor(space: SpaceState, tame: Tame): Role {
  return {
    isUnyielding: true,
    decide(mind) {
      obey(space, tame, mind);
      return true;
    },
    suffer({ table, tick }, damage, attacker) {
      // People cannot hurt it, and a creature loses interest in one that is beaten or out of play.
      if (attacker <= NOBODY) return 0;
      hurtTame(space, tame, damage, tick);
      if (isDown(tame, tick) || !ownerOf(space, tame, tick)) table.focus[slotOfId(attacker)] = NOBODY;
      return 0;
    },
    strike: (victim, damage) => bite(space, tame, victim, damage),
  };
}

/** Brings up a follower that has fallen far behind, so that no tame is lost to a cliff, a river or a death. */
export function catchUp({ creatures }: SpaceState, tame: Tame, { body, input, health }: Player): void {
  const isReachable = health > 0 && (body.mode === 'walk' || body.mode === 'swim');
  if (tame.order !== 'follow' || !isReachable || groundDistance(tame.place, body) < LOST_METRES) return;
  const behind = {
    x: body.x - forwardX(input.yaw) * REJOINING_METRES,
    z: body.z - forwardZ(input.yaw) * REJOINING_METRES,
  };
  const room = findRoom(
    creatures,
    tame.species.index,
    behind,
    REJOINING_SEARCH,
    tame.species.life.body.front,
  );
  if (room) putOnStage(creatures, tame.id, room, input.yaw);
}
