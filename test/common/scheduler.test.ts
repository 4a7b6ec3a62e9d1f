import { expect, test } from 'vitest';
import { createScheduler } from '#common/scheduler.ts';

function runOnce<Job>(scheduler: ReturnType<typeof createScheduler<Job>>, now: number, budget: number) {
  const done: Job[] = [];
  scheduler.run(now, budget, (job) => done.push(job) && 1);
  return done;
}

test('urgent jobs go first, equals go in order, and the rest wait for the next budget', () => {
  const scheduler = createScheduler<string>([5, 5]);
  scheduler.add('low 1', 1, 0);
  scheduler.add('low 2', 1, 0);
  scheduler.add('high 1', 0, 0);
  scheduler.add('high 2', 0, 0);
  expect(runOnce(scheduler, 0, 3)).toEqual(['high 1', 'high 2', 'low 1']);
  expect(scheduler.waiting()).toBe(1);
  expect(runOnce(scheduler, 1, 3)).toEqual(['low 2']);
});

test('a job runs once past its deadline, though urgent work alone would fill every budget', () => {
  const scheduler = createScheduler<string>([100, 10]);
  scheduler.add('patient', 1, 0);
  let ranAt = -1;
  for (let now = 0; now < 20; now++) {
    for (let job = 0; job < 4; job++) scheduler.add('urgent', 0, now);
    if (runOnce(scheduler, now, 4).includes('patient')) ranAt = now;
  }
  expect(ranAt).toBe(11);
});

test('an overdue backlog leaves most of the budget to urgent work', () => {
  const scheduler = createScheduler<string>([0, 1]);
  for (let job = 0; job < 5000; job++) scheduler.add('backlog', 1, 0);
  for (let job = 0; job < 70; job++) scheduler.add('urgent', 0, 9);
  const done = runOnce(scheduler, 9, 100);
  expect(done).toHaveLength(100);
  expect(done.filter((job) => job === 'urgent')).toHaveLength(70);
});

test('with no budget at all, one overdue job still runs', () => {
  const scheduler = createScheduler<number>([1]);
  scheduler.add(1, 0, 0);
  scheduler.add(2, 0, 0);
  expect(runOnce(scheduler, 1, 0)).toEqual([]);
  expect(runOnce(scheduler, 2, 0)).toEqual([1]);
});

test('a long queue that never empties loses and repeats nothing', () => {
  const scheduler = createScheduler<number>([1000]);
  const done: number[] = [];
  let added = 0;
  for (let now = 0; now < 60; now++) {
    for (let job = 0; job < 110; job++) scheduler.add(added++, 0, now);
    done.push(...runOnce(scheduler, now, 100));
  }
  done.push(...runOnce(scheduler, 60, Infinity));
  expect(done).toEqual(Array.from({ length: added }, (_, job) => job));
});
