import type { Attention } from '#common/creatures/attention.ts';
import { footingOf, scaleOf } from '#common/creatures/body.ts';
import { createPose, type Leg, type Pose, poseOnLeg } from '#common/creatures/leg.ts';
import type { Land } from '#common/land/land.ts';
import { wrapAngle } from '#common/math/angle.ts';
import type { CreatureState, Move } from '#common/protocol/creature-changes.ts';
import type { Quarry } from '#common/rules/reach.ts';
import type { Species } from '#common/space/content.ts';

const SLIP_FADE_PER_SECOND = 8;
const MAX_WAITING_LEGS = 8;
/** A new leg of these starts the deed afresh. The others simply go on. */
const ONE_OFF_ACTIVITIES = new Set<Leg['activity']>(['attack', 'flinch', 'call']);

/** A creature as the picture shows it. */
export interface SeenCreature extends Quarry {
  readonly id: number;
  readonly species: Species;
  readonly pose: Pose;
  groundY: number;
  scale: number;
  health: number;
  /** Seconds since its health last fell. */
  hurtSeconds: number;
  youth: number;
  attention: Attention;
  leg: Leg;
  activityStartTick: number;
  /** Legs that have come, and whose time has not. */
  readonly waiting: Leg[];
  /** How far the drawn pose is off its leg, because that leg came late. It fades. */
  readonly slip: Pose;
}

export type Herd = Map<number, SeenCreature>;

const poseOnOldLeg = createPose();

export function seeMove(creature: SeenCreature | undefined, { attention, leg }: Move): void {
  if (!creature) return;
  creature.attention = attention;
  if (creature.waiting.push(leg) > MAX_WAITING_LEGS) creature.waiting.shift();
}

export function seeCreature(herd: Herd, id: number, state: CreatureState, species: Species): void {
  const known = herd.get(id);
  if (known) {
    if (state.health < known.health) known.hurtSeconds = 0;
    known.health = state.health;
    known.youth = state.youth;
    known.scale = scaleOf(id, state.youth);
    seeMove(known, state);
    return;
  }
  const { leg, health, youth, attention } = state;
  herd.set(id, {
    id,
    species,
    life: species.life,
    scale: scaleOf(id, youth),
    pose: poseOnLeg(leg, leg.startTick, createPose()),
    groundY: 0,
    health,
    hurtSeconds: Infinity,
    youth,
    attention,
    leg,
    activityStartTick: leg.startTick,
    waiting: [],
    slip: createPose(),
  });
}

/** Returns whether the creature has begun to do something new. */
function takeLeg(creature: SeenCreature, next: Leg, tick: number): boolean {
  const { leg, pose, slip } = creature;
  // At the new leg's start the two agree, unless the leg between them was lost or this one came late.
  const meeting = Math.max(next.startTick, tick);
  poseOnLeg(leg, meeting, poseOnOldLeg);
  poseOnLeg(next, meeting, pose);
  slip.x += poseOnOldLeg.x - pose.x;
  slip.z += poseOnOldLeg.z - pose.z;
  slip.yaw = wrapAngle(slip.yaw + poseOnOldLeg.yaw - pose.yaw);
  const isRepeat = ONE_OFF_ACTIVITIES.has(next.activity) && next.startTick > leg.startTick;
  const isNew = next.activity !== leg.activity || isRepeat;
  if (isNew) creature.activityStartTick = next.startTick;
  creature.leg = next;
  return isNew;
}

/** Moves every creature from the tick that was shown last to the one shown now. */
export function advanceHerd(
  herd: Herd,
  land: Land,
  { lastTick, tick, deltaSeconds }: { lastTick: number; tick: number; deltaSeconds: number },
  onActivity: (creature: SeenCreature) => void,
): void {
  const fade = Math.exp(-SLIP_FADE_PER_SECOND * deltaSeconds);
  for (const creature of herd.values()) {
    const { pose, slip, waiting } = creature;
    let hasNewActivity = false;
    while (waiting.length > 0 && waiting[0].startTick <= tick) {
      hasNewActivity = takeLeg(creature, waiting[0], lastTick) || hasNewActivity;
      waiting.shift();
    }
    creature.hurtSeconds += deltaSeconds;
    slip.x *= fade;
    slip.z *= fade;
    slip.yaw *= fade;
    poseOnLeg(creature.leg, tick, pose);
    pose.x += slip.x;
    pose.z += slip.z;
    pose.yaw += slip.yaw;
    creature.groundY = footingOf(creature.life, land, creature.leg, tick, pose);
    if (hasNewActivity) onActivity(creature);
  }
}
