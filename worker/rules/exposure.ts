import { piecesNear } from '#common/building/piece.ts';
import { isSheltered } from '#common/collision/ray.ts';
import { distance } from '#common/math/point.ts';
import { clamp, smoothstep } from '#common/math/scalar.ts';
import { FULL, heldItem, wornItems } from '#common/rules/actor.ts';
import { mealBonus } from '#common/rules/condition.ts';
import { NIGHT } from '#common/time.ts';
import type { Weather } from '#common/weather.ts';
import { hourIn, weatherIn } from '../spaces/sky.ts';
import type { Player, SpaceState, World } from '../world.ts';

/** What each adds to, or takes from, a body that is just warm enough. */
const DEGREES = { noon: 6, night: -11, wet: -5, roof: 5, fire: 20, torch: 4, perMetreUp: -1 / 70 };
const WARMTH_PER_DEGREE = 9;
const FIRE_METRES = { full: 3, none: 8 };
const TWILIGHT_HOURS = 1.5;
const RAINY: readonly Weather[] = ['rain', 'storm'];

/** What a player's place does to them. */
export interface Exposure {
  readonly isSheltered: boolean;
  readonly isByFire: boolean;
  readonly isWet: boolean;
  /** The warmth that they would settle at here. */
  readonly warmth: number;
}

export const MILD: Exposure = { isSheltered: false, isByFire: false, isWet: false, warmth: FULL };

function darknessAt(hour: number): number {
  const dusk = smoothstep(NIGHT.from, NIGHT.from + TWILIGHT_HOURS, hour);
  return Math.max(dusk, 1 - smoothstep(NIGHT.to - TWILIGHT_HOURS, NIGHT.to, hour));
}

/** 1 beside a campfire. */
function fireGlow(space: SpaceState, { body }: Player): number {
  const glows = piecesNear(space.pieces, space.land.grid, body.x, body.z, FIRE_METRES.none).map(
    (piece) =>
      (piece.kind.flame?.size ?? 0) *
      (1 - smoothstep(FIRE_METRES.full, FIRE_METRES.none, distance(piece, body))),
  );
  return Math.max(0, ...glows);
}

export function exposureOf(world: World, space: SpaceState, player: Player): Exposure {
  const { body } = player;
  const isUnderRoof = isSheltered(space.terrain, {
    ...body,
    y: body.y + space.content.space.hunter.build.height,
  });
  const isWet = body.mode === 'swim' || (RAINY.includes(weatherIn(world, space)) && !isUnderRoof);
  const glow = fireGlow(space, player);
  const degrees = [
    DEGREES.noon,
    DEGREES.night * darknessAt(hourIn(world, space)),
    DEGREES.perMetreUp * Math.max(0, body.y),
    DEGREES.fire * glow,
    isWet ? DEGREES.wet : 0,
    isUnderRoof ? DEGREES.roof : 0,
    heldItem(player)?.flame ? DEGREES.torch : 0,
    mealBonus(player.condition, 'warmth'),
    ...wornItems(player.slots).map(({ worn }) => worn?.warmth ?? 0),
  ].reduce((sum, part) => sum + part);
  const warmth = clamp(FULL + degrees * WARMTH_PER_DEGREE, 0, FULL);
  return { isSheltered: isUnderRoof, isByFire: glow > 1 / 4, isWet, warmth };
}
