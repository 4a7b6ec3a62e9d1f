import { forwardX, forwardZ } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { canGain, isRefusal, isWalledOff } from '#common/rules/checks.ts';
import { findPropBlow } from '#common/rules/hewing.ts';
import { findBlow } from '#common/rules/reach.ts';
import { stacksOf } from '#common/space/content.ts';
import { SPUR_SECONDS, strengthOf } from '#common/tames/rules.ts';
import { STEPS_PER_SECOND, toTicks } from '#common/time.ts';
import { applyGain } from '../rules/gain.ts';
import { chop } from '../rules/gathering.ts';
import { landHit, quarryNear } from '../rules/hits.ts';
import { MAX_REWIND_TICKS } from '../rules/hunting.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { TOOL_BY_JOB } from './chores.ts';
import { temperBlow } from './foes.ts';
import { addToLoad } from './loads.ts';
import { announce, mountOf, type Tame } from './tames.ts';
import { train } from './vigour.ts';

// A mount's blow, struck on its rider's command.

/** Metres past its snout. */
const REACH = 2;
/** Radians off its heading: it sweeps all that is in front of it. */
const SWEEP = [0, -0.6, 0.6];
/** A mount at its own work counts as this many of its blows. */
const WORK_MIGHT = 2;
const EXPERIENCE_PER_FALL = 4;

export function spur(space: SpaceState, player: Player, seenTick: number): void {
  const tame = mountOf(space, player);
  if (!tame) return;
  tame.blow = {
    landsAtStep: player.appliedSteps + SPUR_SECONDS * STEPS_PER_SECOND,
    seenTick: seenTick + toTicks(SPUR_SECONDS),
  };
  announce(space, 'spurred', tame);
}

/** What it brings down goes to the rider's pack, or if that is full to its own load. */
function workAhead(world: World, space: SpaceState, tame: Tame, rider: Player, damage: number): void {
  const { body } = rider;
  const half = tame.species.life.body.front / 2;
  const chest = {
    x: body.x + forwardX(body.heading) * half,
    y: body.y,
    z: body.z + forwardZ(body.heading) * half,
  };
  const blow =
    findPropBlow(space, body, body.heading, half) ?? findPropBlow(space, chest, body.heading, half + REACH);
  if (!blow || blow.yields.tool !== TOOL_BY_JOB[tame.taming.job]) return;
  const stroke = {
    damage: damage * WORK_MIGHT * strengthOf(tame.experience),
    player: rider.id,
    yaw: body.heading,
  };
  chop(world, space, blow, stroke, () => {
    const stacks = stacksOf(space.content.items, blow.yields.items);
    const gain = canGain(rider.slots, stacks);
    if (!isRefusal(gain)) applyGain(space, rider, gain);
    else if (!addToLoad(tame, stacks)) return false;
    train(space, tame, EXPERIENCE_PER_FALL);
    return true;
  });
}

/** Lands the blow, if its wind-up is over, on every wild creature in front, or else on a tree or a rock. */
export function landSpur(world: World, space: SpaceState, tame: Tame, rider: Player): void {
  const { blow, taming, species } = tame;
  if (!blow || !taming.riding || rider.appliedSteps < blow.landsAtStep) return;
  tame.blow = null;
  const { body } = rider;
  const reach = species.life.body.front + REACH;
  const tick = clamp(blow.seenTick, world.tick - MAX_REWIND_TICKS, world.tick);
  let hasStruck = false;
  for (const { who, target } of quarryNear(space, body, reach, tick)) {
    const at = SWEEP.map((off) => findBlow(body, { yaw: body.heading + off, pitch: 0 }, reach, target)).find(
      Boolean,
    );
    if (!at || isWalledOff(space, rider, at)) continue;
    const damage = temperBlow(space, tame, who, taming.riding.damage);
    landHit(
      world,
      space,
      rider.id,
      { who, target, at, from: body },
      { damage, crushes: true, grade: Infinity },
    );
    hasStruck = true;
  }
  if (!hasStruck) workAhead(world, space, tame, rider, taming.riding.damage);
}
