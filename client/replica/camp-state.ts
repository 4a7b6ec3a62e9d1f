import type { NewsOf } from '#common/protocol/from-host.ts';
import { FULL } from '#common/rules/actor.ts';
import type { Condition } from '#common/rules/condition.ts';

export type Journal = Omit<NewsOf<'journal'>, 'kind'>;

/** The player's condition, and what their surroundings do to it. */
export type FeltCondition = Condition & Pick<NewsOf<'condition'>, 'isSheltered' | 'isByFire' | 'isWet'>;

export const UNTOLD_CONDITION: Readonly<FeltCondition> = {
  water: FULL,
  warmth: FULL,
  meals: [],
  isSheltered: false,
  isByFire: false,
  isWet: false,
};

export const BLANK_JOURNAL: Journal = { done: [], species: [], hoursAlive: 0, built: 0, caught: 0 };
