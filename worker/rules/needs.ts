import { clamp } from '#common/math/scalar.ts';
import { FULL } from '#common/rules/actor.ts';
import { COLD, FED, maxHealthOf, mealBonus } from '#common/rules/condition.ts';
import { isVisit } from '#common/rules/visiting.ts';
import { HARSHNESS, isCreative } from '#common/rules/world-settings.ts';
import { toTicks } from '#common/time.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { exposureOf, MILD } from './exposure.ts';
import { sipIfThirsty } from './nourishment.ts';
import { isPresent, isSpared, wound } from './vitals.ts';

// Hunger, thirst, cold and healing. Every rate is in points a second, and they are applied once a second.

const HUNGER = FULL / (30 * 60);
const THIRST = FULL / (35 * 60);
const RAINWATER = 0.2;
const COOLING = 0.5;
const WARMING = 4;
const HEALING = { outdoors: 0.5, inCamp: 1.5 };
const HARM = { starving: 0.2, freezing: 0.3, drowning: 6 };
/** Cold weakens, but never kills. */
const LEAST_FROZEN_HEALTH = 20;
const PARCHED_ENDURANCE = 0.6;
const CREATIVE_ENDURANCE = 1000;
const NEEDS_TICKS = toTicks(1);

function crave(space: SpaceState, player: Player, pace: number): void {
  const { condition, exposure, body } = player;
  const isRainedOn = exposure.isWet && body.mode !== 'swim';
  player.food = Math.max(0, player.food - HUNGER * pace);
  condition.water = clamp(condition.water + (isRainedOn ? RAINWATER : -THIRST * pace), 0, FULL);
  condition.warmth += clamp(exposure.warmth - condition.warmth, -COOLING, WARMING);
  condition.meals = condition.meals
    .map(({ item, secondsLeft }) => ({ item, secondsLeft: secondsLeft - 1 }))
    .filter(({ secondsLeft }) => secondsLeft > 0);
  sipIfThirsty(space, player);
}

function heal(player: Player): void {
  const { condition, exposure } = player;
  const isWell = player.food >= FED && condition.water > 0 && condition.warmth >= COLD;
  const rate = exposure.isByFire || exposure.isSheltered ? HEALING.inCamp : HEALING.outdoors;
  player.health = Math.min(maxHealthOf(condition), player.health + (isWell ? rate : 0));
}

function suffer(space: SpaceState, player: Player): void {
  const { body, condition } = player;
  if (body.mode === 'swim' && body.mount === null && body.stamina === 0)
    wound(space, player, HARM.drowning, 'drowning');
  if (condition.warmth === 0 && player.health > LEAST_FROZEN_HEALTH) player.health -= HARM.freezing;
  if (player.food > 0) return;
  // Hunger gnaws without a cry, until the last of it.
  if (player.health > HARM.starving) player.health -= HARM.starving;
  else wound(space, player, HARM.starving, 'hunger');
}

function enduranceOf({ condition }: Player): number {
  return (1 + mealBonus(condition, 'stamina') / 100) * (condition.water > 0 ? 1 : PARCHED_ENDURANCE);
}

export function tickNeeds(world: World, space: SpaceState): void {
  for (const player of space.players) {
    const isDue = (world.tick + player.id) % NEEDS_TICKS === 0;
    if (!isDue || isVisit(space) || player.health === 0 || !isPresent(player, world.tick)) continue;
    const hasNeeds = !isSpared(space, player);
    player.ticksAlive += NEEDS_TICKS;
    player.exposure = hasNeeds ? exposureOf(world, space, player) : MILD;
    crave(space, player, hasNeeds ? HARSHNESS[space.settings.difficulty].needs : 0);
    heal(player);
    if (hasNeeds) suffer(space, player);
    player.body.endurance = Math.fround(
      isCreative(space.settings) ? CREATIVE_ENDURANCE : enduranceOf(player),
    );
  }
}
