import { length2 } from '#common/math/point.ts';
import { createScheduler, type Scheduler } from '#common/scheduler.ts';
import { legStartX, legStartZ } from './leg-table.ts';
import { distanceToPeople } from './people.ts';
import type { Creatures } from './state.ts';
import { Mood, Stage } from './table.ts';
import { clearTimer, createTimerWheel, setTimer, type TimerWheel } from './timer-wheel.ts';

/** Why a creature was woken to decide. */
export const CAUSES = ['leg', 'arrival', 'person', 'fight', 'alarm', 'traffic', 'carcass'] as const;
export type Cause = (typeof CAUSES)[number];

/** Metres from a person within which creatures keep clear of each other and their past is kept. */
export const NEAR_DISTANCE = 80;
const IN_VIEW_DISTANCE = 400;

const Priority = { fight: 0, near: 1, inView: 2, far: 3 } as const;
/** Ticks that each priority may wait before it is overdue. */
const PATIENCE = [0, 2, 8, 20];
const ASLEEP = 255;

/** Who decides when. A creature is either asleep on the wheel or waiting in the scheduler. */
export interface Agenda {
  readonly wheel: TimerWheel;
  readonly scheduler: Scheduler<number>;
  readonly priority: Uint8Array;
  readonly cause: Uint8Array;
  /** Decisions by cause, since they were last taken. */
  readonly counts: Uint32Array;
}

export function createAgenda(capacity: number): Agenda {
  return {
    wheel: createTimerWheel(capacity, -1),
    scheduler: createScheduler(PATIENCE),
    priority: new Uint8Array(capacity).fill(ASLEEP),
    cause: new Uint8Array(capacity),
    counts: new Uint32Array(CAUSES.length),
  };
}

function priorityOf({ table, legs, people, safeSpot }: Creatures, slot: number): number {
  const x = legStartX(legs, slot);
  const z = legStartZ(legs, slot);
  // Until somebody joins, the start is where they will be.
  const distance =
    people.length > 0 ? distanceToPeople(people, x, z) : length2(x - safeSpot.x, z - safeSpot.z);
  const fights = table.mood[slot] >= Mood.alarmed;
  if (distance < NEAR_DISTANCE) return fights ? Priority.fight : Priority.near;
  return fights || distance < IN_VIEW_DISTANCE ? Priority.inView : Priority.far;
}

/** Queues a decision. One that is queued already is queued again only if it has become more urgent. */
export function wake(creatures: Creatures, slot: number, cause: Cause): void {
  const { agenda } = creatures;
  const priority = priorityOf(creatures, slot);
  if (priority >= agenda.priority[slot]) return;
  clearTimer(agenda.wheel, slot);
  agenda.priority[slot] = priority;
  agenda.cause[slot] = CAUSES.indexOf(cause);
  agenda.scheduler.add(slot, priority, creatures.tick);
}

export function wakeByTimer(creatures: Creatures, slot: number): void {
  const { table } = creatures;
  if (table.stage[slot] !== Stage.present) wake(creatures, slot, 'arrival');
  else if (table.health[slot] === 0) wake(creatures, slot, 'carcass');
  else if (table.mood[slot] >= Mood.alarmed) wake(creatures, slot, 'fight');
  else wake(creatures, slot, table.planTick[slot] === 0 ? 'traffic' : 'leg');
}

/** Has its leg planned anew on the next tick. Waiting a tick keeps two creatures from waking each other for ever. */
export function replanSoon(creatures: Creatures, slot: number): void {
  creatures.table.planTick[slot] = 0;
  if (creatures.agenda.priority[slot] === ASLEEP) setTimer(creatures.agenda.wheel, slot, creatures.tick + 1);
}

export function sleepUntil({ agenda }: Creatures, slot: number, tick: number): void {
  agenda.priority[slot] = ASLEEP;
  setTimer(agenda.wheel, slot, tick);
}

export function dropFromAgenda({ agenda }: Creatures, slot: number): void {
  agenda.priority[slot] = ASLEEP;
  clearTimer(agenda.wheel, slot);
}

/** Counts a decision, or says that this entry in the scheduler is a stale one. */
export function beginDecision({ agenda }: Creatures, slot: number): boolean {
  if (agenda.priority[slot] === ASLEEP) return false;
  agenda.counts[agenda.cause[slot]]++;
  return true;
}
