import type { Item } from '../space/content.ts';
import type { MealSpec } from '../space/item.ts';
import { FULL } from './actor.ts';

export const MAX_MEALS = 3;
/** Wounds heal only with this much warmth, and this much food. */
export const COLD = 50;
export const FED = 20;
/** Below this, a flask in the pack is drunk from unasked. */
export const THIRSTY = 30;
/** A need counts as met above this, so that nothing is used up for a crumb of good. */
export const SATED = FULL - 2;
/** A meal can be had again once it has this share of its time left. */
const STALE_MEAL = 0.5;

export interface Meal {
  readonly item: Item;
  readonly secondsLeft: number;
}

/** How a body is faring, besides its health and hunger. */
export interface Condition {
  water: number;
  warmth: number;
  /** Oldest first, and each a different item. */
  meals: readonly Meal[];
}

export function mealOf({ use }: Item): MealSpec | undefined {
  return use?.kind === 'eat' ? use.meal : undefined;
}

export function mealBonus({ meals }: Readonly<Condition>, gift: 'health' | 'stamina' | 'warmth'): number {
  return meals.reduce((total, { item }) => total + (mealOf(item)?.[gift] ?? 0), 0);
}

export function maxHealthOf(condition: Readonly<Condition>): number {
  return FULL + mealBonus(condition, 'health');
}

export function wouldNourish({ meals }: Readonly<Condition>, item: Item): boolean {
  const secondsLeft = meals.find((meal) => meal.item === item)?.secondsLeft ?? 0;
  return secondsLeft < (mealOf(item)?.minutes ?? 0) * 60 * STALE_MEAL;
}

/** A fourth kind of meal takes the place of the oldest. */
export function withMeal(meals: readonly Meal[], item: Item): readonly Meal[] {
  const meal = mealOf(item);
  if (!meal) return meals;
  const others = meals.filter((other) => other.item !== item);
  return [...others, { item, secondsLeft: meal.minutes * 60 }].slice(-MAX_MEALS);
}

/** What can kill, besides a blow. */
export const MISHAPS = ['drowning', 'hunger', 'fall', 'lava'] as const;
export type Mishap = (typeof MISHAPS)[number];
