import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Content } from '#common/space/content.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import { deedCount, isGoalDone } from '../rules/goals.ts';
import type { Player } from '../world.ts';

/** A meal's clock is told in steps of this, so that it is seldom news. */
const MEAL_STEP_SECONDS = 15;

export function conditionNews({ condition, exposure }: Player): NewsOf<'condition'> {
  const { isSheltered, isByFire, isWet } = exposure;
  const meals = condition.meals.map(({ item, secondsLeft }) => ({
    item: item.index,
    secondsLeft: Math.ceil(secondsLeft / MEAL_STEP_SECONDS) * MEAL_STEP_SECONDS,
  }));
  const [water, warmth] = [Math.ceil(condition.water), Math.ceil(condition.warmth)];
  return { kind: 'condition', water, warmth, meals, isSheltered, isByFire, isWet };
}

export function journalNews(player: Player, { goals, species }: Content): NewsOf<'journal'> {
  return {
    kind: 'journal',
    done: goals.map((goal) => isGoalDone(player, goal)),
    species: species.all.map(({ id }) => ({
      observed: deedCount(player, 'observe', id),
      slain: deedCount(player, 'slay', id),
      tamed: deedCount(player, 'tame', id),
    })),
    hoursAlive: Math.floor((24 * player.ticksAlive) / TICKS_PER_DAY),
    built: deedCount(player, 'build', ''),
    caught: deedCount(player, 'catch', ''),
  };
}
