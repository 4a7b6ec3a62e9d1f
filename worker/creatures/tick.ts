import { beginDecision, wakeByTimer } from './agenda.ts';
import { arrive } from './arrival.ts';
import { decay, giveBirth } from './lifecycle.ts';
import { enterMind } from './mind.ts';
import { trackPeople } from './people.ts';
import { populate } from './populate.ts';
import type { Creatures } from './state.ts';
import { Stage } from './table.ts';
import { think } from './think.ts';
import { turnWheel } from './timer-wheel.ts';
import { watchPeople } from './watch.ts';

/** Work is counted in ground samples. These are the costs of a decision's own overhead, and of a cell's obstacles. */
const DECISION_WORK = 6;
const FETCH_WORK = 600;
/** The work allowed in a tick: a fixed part, and a part for each creature. */
const BASE_BUDGET = 6000;
const BUDGET_PER_CREATURE = 0.25;

function act(creatures: Creatures, slot: number): void {
  const { stage, health } = creatures.table;
  if (stage[slot] === Stage.unborn) giveBirth(creatures, slot);
  else if (health[slot] === 0) decay(creatures, slot);
  else if (stage[slot] === Stage.present || arrive(creatures, slot)) think(enterMind(creatures, slot));
}

function workDone({ terrain }: Creatures): number {
  return terrain.work + terrain.obstacles.fetches * FETCH_WORK;
}

/** Advances every creature to `tick`. The work is bounded, however many are waiting to decide. */
export function tickCreatures(creatures: Creatures, tick: number): void {
  const { habitat, agenda, terrain } = creatures;
  creatures.tick = tick;
  creatures.hour = habitat.hour();
  creatures.fires.carried = habitat.fires();
  terrain.work = 0;
  trackPeople(creatures.people, habitat.people());
  turnWheel(agenda.wheel, tick, (slot) => wakeByTimer(creatures, slot));
  if (creatures.newcomers.count > 0) populate(creatures);
  watchPeople(creatures);
  agenda.scheduler.run(tick, BASE_BUDGET + BUDGET_PER_CREATURE * creatures.living, (slot) => {
    if (!beginDecision(creatures, slot)) return 0;
    const before = workDone(creatures);
    act(creatures, slot);
    return DECISION_WORK + workDone(creatures) - before;
  });
}
