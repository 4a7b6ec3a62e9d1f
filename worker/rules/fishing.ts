import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { lerp } from '#common/math/scalar.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { heldItem } from '#common/rules/actor.ts';
import { CAST_METRES, canCast, catchesIn } from '#common/rules/angling.ts';
import { canGain, isRefusal } from '#common/rules/checks.ts';
import { withRemoved } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Water } from '#common/rules/water.ts';
import { stacksOf } from '#common/space/content.ts';
import type { Catch } from '#common/space/item.ts';
import { toTicks } from '#common/time.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';
import { noteDeed } from './goals.ts';
import { wearHeld } from './wear.ts';

const WAIT_SECONDS = { least: 3, most: 9 };
/** Long enough for a slow link and a slow thumb. A fish that is missed comes back. */
const BITE_TICKS = toTicks(2);
const SNAPPING_METRES = CAST_METRES + 6;

/** A float on the water. */
export interface Line {
  readonly water: Water;
  readonly biteTick: number;
}

function show(
  space: SpaceState,
  { id }: Player,
  { x, y, z }: Water,
  phase: NewsOf<'angling'>['phase'],
): void {
  space.happenings.push({ kind: 'angling', player: id, phase, x, y, z });
}

function wait(world: World, space: SpaceState, player: Player, water: Water): void {
  const seconds = lerp(WAIT_SECONDS.least, WAIT_SECONDS.most, hashUnit(world.seed, world.tick, player.id));
  player.line = { water, biteTick: world.tick + toTicks(seconds) };
  show(space, player, water, 'waiting');
}

function windIn(space: SpaceState, player: Player, { water }: Line): void {
  player.line = null;
  show(space, player, water, 'over');
}

/** `luck` is from 0 to 1. */
function chooseCatch(catches: readonly Catch[], luck: number): Catch | undefined {
  let left = luck * catches.reduce((total, { weight }) => total + weight, 0);
  return catches.find(({ weight }) => (left -= weight) < 0);
}

export function cast(
  world: World,
  space: SpaceState,
  player: Player,
  at: GroundPoint,
  slack: number,
): Refusal | null {
  const water = canCast(space, player, at, slack);
  if (isRefusal(water)) return water;
  wait(world, space, player, water);
  return null;
}

/** Bait is spent only on a fish that is landed. */
export function reel(world: World, space: SpaceState, player: Player): Refusal | null {
  const { line } = player;
  if (!line) return 'gone';
  windIn(space, player, line);
  if (world.tick < line.biteTick) return 'too-soon';
  const fish = chooseCatch(catchesIn(space, player, line.water), hashUnit(world.seed, line.biteTick, -1));
  const { items } = space.content;
  const baited = fish && withRemoved(player.slots, ...stacksOf(items, fish.bait ? { [fish.bait]: 1 } : {}));
  const gain = baited ? canGain(baited, stacksOf(items, { [fish.item]: 1 })) : 'no-bait';
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  wearHeld(player);
  noteDeed(player, 'catch', gain.gained[0].item.id, 1);
  return null;
}

export function tendLines(world: World, space: SpaceState): void {
  for (const player of space.players) {
    const { line } = player;
    if (!line) continue;
    const isHeld = player.health > 0 && heldItem(player)?.use?.kind === 'fish';
    if (!isHeld || groundDistance(player.body, line.water) > SNAPPING_METRES) windIn(space, player, line);
    else if (world.tick === line.biteTick) show(space, player, line.water, 'biting');
    else if (world.tick >= line.biteTick + BITE_TICKS) wait(world, space, player, line.water);
  }
}
