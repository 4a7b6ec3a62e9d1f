import { canEat } from '#common/rules/checks.ts';
import { FULL } from '#common/rules/actor.ts';
import { maxHealthOf, THIRSTY, withMeal } from '#common/rules/condition.ts';
import { withFewerAt } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { canDrinkAt, canSip, waterInReach, withFlasksFilled } from '#common/rules/water.ts';
import { withUseSpent } from '#common/rules/wear.ts';
import type { Player, SpaceState } from '../world.ts';
import { noteDeed } from './goals.ts';
import { announce } from './piece-store.ts';

const SIP = 40;

function quench(space: SpaceState, player: Player, points: number): null {
  player.condition.water = Math.min(FULL, player.condition.water + points);
  noteDeed(player, 'drink', '', 1);
  announce(space, 'drink', player.body);
  return null;
}

function sip(space: SpaceState, player: Player, slot: number): Refusal | null {
  const refusal = canSip(player, slot);
  if (refusal) return refusal;
  player.slots = withUseSpent(player.slots, slot);
  return quench(space, player, SIP);
}

export function sipIfThirsty(space: SpaceState, player: Player): void {
  if (player.condition.water >= THIRSTY) return;
  const slot = player.slots.findIndex((_, index) => !canSip(player, index));
  if (slot >= 0) sip(space, player, slot);
}

export function drink(space: SpaceState, player: Player): Refusal | null {
  const refusal = canDrinkAt(waterInReach(space.land, player, player.input.yaw), player);
  if (refusal) return refusal;
  player.slots = withFlasksFilled(player) ?? player.slots;
  return quench(space, player, FULL);
}

export function eat(space: SpaceState, player: Player, slot: number): Refusal | null {
  const item = player.slots.at(slot)?.item;
  if (item?.use?.kind === 'drink') return sip(space, player, slot);
  if (item?.use?.kind !== 'eat') return 'missing-items';
  const refusal = canEat(player, item);
  if (refusal) return refusal;

  const { condition } = player;
  const maxHealth = maxHealthOf(condition);
  player.slots = withFewerAt(player.slots, slot, 1);
  player.food = Math.min(FULL, player.food + item.use.food);
  condition.water = Math.min(FULL, condition.water + (item.use.water ?? 0));
  condition.meals = withMeal(condition.meals, item);
  const lift = Math.max(0, maxHealthOf(condition) - maxHealth);
  player.health = Math.min(maxHealthOf(condition), player.health + item.use.health + lift);
  noteDeed(player, 'eat', item.id, 1);
  announce(space, 'eat', player.body);
  return null;
}
