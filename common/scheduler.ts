/** Overdue jobs take at most this share of a budget ahead of more urgent ones. */
const OVERDUE_SHARE = 0.25;
const COMPACT_AFTER_JOBS = 1024;

/** Shares a budget among waiting jobs. Times and costs are in whatever units the caller counts. */
export interface Scheduler<Job> {
  /** Priority 0 is the most urgent. Jobs of one priority run in the order that they were added. */
  add(job: Job, priority: number, now: number): void;
  /**
   * Runs jobs until the budget is spent, and returns what was spent. `perform` returns a job's cost.
   * Jobs past their deadline go first, earliest first, for a share of the budget and at least one a
   * call, so nobody starves and a backlog cannot shut out urgent work.
   */
  run(now: number, budget: number, perform: (job: Job) => number): number;
  waiting(): number;
}

interface Queue<Job> {
  readonly jobs: Job[];
  readonly deadlines: number[];
  next: number;
}

/** `patience` says, for each priority, how long after it is added a job's deadline falls. */
export function createScheduler<Job>(patience: readonly number[]): Scheduler<Job> {
  const queues = patience.map((): Queue<Job> => ({ jobs: [], deadlines: [], next: 0 }));

  function mostOverdue(now: number): Queue<Job> | null {
    let found: Queue<Job> | null = null;
    let earliest = now;
    for (const queue of queues) {
      if (!hasJobs(queue) || queue.deadlines[queue.next] >= earliest) continue;
      earliest = queue.deadlines[queue.next];
      found = queue;
    }
    return found;
  }

  return {
    add(job, priority, now) {
      queues[priority].jobs.push(job);
      queues[priority].deadlines.push(now + patience[priority]);
    },
    run(now, budget, perform) {
      let spent = 0;
      for (let queue = mostOverdue(now); queue !== null; queue = mostOverdue(now)) {
        spent += perform(queue.jobs[queue.next++]);
        if (spent > budget * OVERDUE_SHARE) break;
      }
      while (spent < budget) {
        const queue = queues.find(hasJobs);
        if (queue === undefined) break;
        spent += perform(queue.jobs[queue.next++]);
      }
      for (const queue of queues) dropFinished(queue);
      return spent;
    },
    waiting() {
      return queues.reduce((count, queue) => count + queue.jobs.length - queue.next, 0);
    },
  };
}

function hasJobs(queue: Queue<unknown>): boolean {
  return queue.next < queue.jobs.length;
}

function dropFinished(queue: Queue<unknown>): void {
  const left = queue.jobs.length - queue.next;
  if (left > 0 && queue.next < Math.max(left, COMPACT_AFTER_JOBS)) return;
  queue.jobs.copyWithin(0, queue.next).length = left;
  queue.deadlines.copyWithin(0, queue.next).length = left;
  queue.next = 0;
}
