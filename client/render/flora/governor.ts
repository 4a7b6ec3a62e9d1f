const LEAST_DETAIL = 0.15;
/** Detail returns this fast, and only while this share of the budget is in use at most. */
const RECOVERY_PER_SECOND = 0.12;
const COMFORTABLE_LOAD = 0.9;
const SHRINK_LEAST = 0.97;

/** Keeps a list within its budget by drawing in its distances, and lets them out again gently. */
export interface Governor {
  /** Calls `fill` until the load that it returns, as a share of the budget, is 1 at most. */
  fit(seconds: number, fill: (detail: number) => number): void;
  isRecovering(): boolean;
  /** Starts again from full detail, for a view that has nothing to do with the last. */
  reset(): void;
}

export function createGovernor(): Governor {
  let detail = 1;
  let load = 0;
  let lastSeconds = 0;
  const isRecovering = (): boolean => detail < 1 && load < COMFORTABLE_LOAD;
  return {
    isRecovering,
    fit(seconds, fill) {
      if (isRecovering()) detail = Math.min(1, detail + (seconds - lastSeconds) * RECOVERY_PER_SECOND);
      lastSeconds = seconds;
      load = fill(detail);
      while (load > 1 && detail > LEAST_DETAIL) {
        // What is drawn grows with the square of the distance.
        detail = Math.max(LEAST_DETAIL, detail * Math.min(SHRINK_LEAST, 1 / Math.sqrt(load)));
        load = fill(detail);
      }
    },
    reset() {
      detail = 1;
    },
  };
}
