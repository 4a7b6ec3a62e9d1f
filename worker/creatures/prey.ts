import { footingOf } from '#common/creatures/body.ts';
import { createLeg, createPose, poseOnLeg } from '#common/creatures/leg.ts';
import { isOpenAt } from '../pathing/terrain.ts';
import { alarm, alarmMates } from './alarm.ts';
import { NONE } from './buckets.ts';
import { type Kind, preysOn } from './kind.ts';
import { loadLeg } from './leg-table.ts';
import { distanceTo, type Mind } from './mind.ts';
import { slotsNear } from './nearby.ts';
import { keennessFor, type Observer, type Presence } from './senses.ts';
import { type Creatures, kindOf } from './state.ts';
import { idOf, isAtEase } from './table.ts';
import { isHelpless } from './youth.ts';

/** Metres within which prey bolt from a hunter that they sense. */
const BOLTING_DISTANCE = 18;
/** Even at rest a creature makes this much noise. */
const LEAST_NOISE = 0.2;
/** A hunter counts a young one as this share of its real distance. */
const YOUNG_EFFORT = 0.5;

const slots: number[] = [];
const preyLeg = createLeg();
const preyPose = createPose();
const hunterPresence = { x: 0, y: 0, z: 0, height: 0, noise: 0, crouching: false };
const preyPresence = { ...hunterPresence };

function presenceOf(
  { terrain, tick }: Creatures,
  { kind, pose, current }: Observer,
  out: typeof preyPresence,
): Presence {
  out.x = pose.x;
  out.y = footingOf(kind.life, terrain.land, current, tick, pose);
  out.z = pose.z;
  out.height = kind.life.body.height;
  out.noise = Math.max(LEAST_NOISE, pose.speed / kind.life.motion.run);
  return out;
}

function observerOf(creatures: Creatures, slot: number, kind: Kind): Observer {
  return {
    kind,
    current: preyLeg,
    pose: poseOnLeg(loadLeg(creatures.legs, slot, preyLeg), creatures.tick, preyPose),
  };
}

/** Frightens the prey close by that senses it. If it `seeks`, returns the best prey that it senses, or `NONE`. */
export function stirPrey(mind: Mind, seeks: boolean): number {
  const { creatures, table, pose } = mind;
  const id = idOf(table, mind.slot);
  let best = NONE;
  let leastEffort = Infinity;
  for (const other of slotsNear(
    creatures,
    pose.x,
    pose.z,
    seeks ? mind.kind.senseRange : BOLTING_DISTANCE,
    slots,
  )) {
    const kind = kindOf(creatures, other);
    if (table.health[other] === 0 || !preysOn(mind.kind, kind) || !(seeks || isAtEase(table, other)))
      continue;
    if (creatures.roles[other] !== null) continue;
    const prey = observerOf(creatures, other, kind);
    if (!isOpenAt(creatures.terrain, prey.pose.x, prey.pose.z)) continue;
    const distance = distanceTo(mind, prey.pose);
    const mayBolt = distance < BOLTING_DISTANCE && isAtEase(table, other);
    if (mayBolt && keennessFor(creatures, prey, presenceOf(creatures, mind, hunterPresence)) >= 1) {
      alarm(creatures, other, id, pose);
      alarmMates(creatures, other, id, pose);
    }
    // The larger the meal, the further it will go for it.
    const effort =
      (distance / (1 + kind.life.body.height)) * (isHelpless(creatures, other) ? YOUNG_EFFORT : 1);
    if (!seeks || effort >= leastEffort) continue;
    if (keennessFor(creatures, mind, presenceOf(creatures, prey, preyPresence)) < 1) continue;
    best = other;
    leastEffort = effort;
  }
  return best;
}
