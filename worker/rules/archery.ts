import { castRay } from '#common/collision/ray.ts';
import { distanceToBody } from '#common/creatures/body.ts';
import { directionOf } from '#common/math/angle.ts';
import { distance, type Point } from '#common/math/point.ts';
import { clamp, lerp } from '#common/math/scalar.ts';
import { heldItem } from '#common/rules/actor.ts';
import { flightAt, MAX_FLIGHT_TICKS } from '#common/rules/flight.ts';
import { withRemoved } from '#common/rules/inventory.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { MAX_BODY_REACH } from '#common/space/life.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import { creaturesNear, healthOf } from '../creatures/creatures.ts';
import type { Arrow, Player, SpaceState, World } from '../world.ts';
import { type Hit, MAX_REWIND_TICKS, strikeCreature } from './hunting.ts';
import { quarryAt } from './quarry.ts';

/** An arrow loosed at once has this share of a full draw's speed and harm. */
const WEAKEST_DRAW = 0.3;
/** How thick an arrow counts as. Its flight is sampled this finely, so it passes through no creature. */
const ARROW_RADIUS = 0.15;

export function loose(
  world: World,
  space: SpaceState,
  player: Player,
  aim: Aim & { seenTick: number },
): Refusal | null {
  const { body, drawnAtStep } = player;
  const use = heldItem(player)?.use;
  player.drawnAtStep = null;
  if (use?.kind !== 'shoot' || drawnAtStep === null) return 'missing-items';
  const item = space.content.items.named(use.bow.ammunition);
  const slots = withRemoved(player.slots, { item, count: 1 });
  if (!slots) return 'no-ammo';

  const drawn = Math.min(1, (player.appliedSteps - drawnAtStep) / STEPS_PER_SECOND / use.bow.drawSeconds);
  const strength = lerp(WEAKEST_DRAW, 1, drawn);
  const speed = use.bow.speed * strength;
  const { x, y, z } = directionOf(aim.yaw, aim.pitch);
  const { eyeHeight, crouchedEyeHeight } = space.content.space.hunter.build;
  const flight = {
    x: body.x,
    y: body.y + (player.input.crouch ? crouchedEyeHeight : eyeHeight),
    z: body.z,
    tick: world.tick - 1,
    velocity: { x: x * speed, y: y * speed, z: z * speed },
  };
  const id = space.ids.next++;
  const lagTicks = clamp(world.tick - aim.seenTick, 0, MAX_REWIND_TICKS);
  player.slots = slots;
  space.arrows.add({
    ...flight,
    id,
    shooter: player.id,
    damage: Math.round(use.bow.damage * strength),
    lagTicks,
  });
  space.happenings.push({ kind: 'shot', arrow: id, item: item.index, ...flight });
  return null;
}

function firstCreatureAlong(space: SpaceState, from: Point, to: Point, tick: number): Hit | null {
  const metres = distance(from, to);
  const targets = creaturesNear(space.creatures, from.x, from.z, metres + MAX_BODY_REACH)
    .filter((creature) => healthOf(space.creatures, creature) > 0)
    .map((creature) => ({ creature, ...quarryAt(space, creature, tick) }));
  const samples = targets.length > 0 ? Math.ceil(metres / ARROW_RADIUS) : 0;
  for (let sample = 1; sample <= samples; sample++) {
    const amount = sample / samples;
    const at = {
      x: lerp(from.x, to.x, amount),
      y: lerp(from.y, to.y, amount),
      z: lerp(from.z, to.z, amount),
    };
    const hit = targets.find(
      ({ life, pose, groundY, scale }) => distanceToBody(life, pose, groundY, scale, at) <= ARROW_RADIUS,
    );
    if (hit) return { creature: hit.creature, at };
  }
  return null;
}

function fly(world: World, space: SpaceState, arrow: Arrow): void {
  const from = flightAt(arrow, world.tick - 1);
  const to = flightAt(arrow, world.tick);
  const end = castRay(space.terrain, from, to);
  const hit = firstCreatureAlong(space, from, end, world.tick - arrow.lagTicks);
  if (!hit && !end.met && world.tick - arrow.tick < MAX_FLIGHT_TICKS) return;

  const { x, y, z } = hit?.at ?? end;
  space.arrows.delete(arrow);
  space.happenings.push({ kind: 'landed', arrow: arrow.id, tick: world.tick, isStuck: !hit, x, y, z });
  if (hit) strikeCreature(world, space, arrow.shooter, hit, arrow.damage);
}

export function flyArrows(world: World, space: SpaceState): void {
  for (const arrow of space.arrows) fly(world, space, arrow);
}
