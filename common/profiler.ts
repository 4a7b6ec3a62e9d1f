/** Exclusive time per named section: a section's clock stops while one nested in it runs. */
export interface Profiler {
  enter(section: string): void;
  leave(): void;
  /** Leaves the open section and enters another. */
  next(section: string): void;
  /** Closes one frame or tick. */
  finishRound(): void;
  /** Averages since the last report, which it then forgets. */
  takeReport(): ProfileReport;
}

export interface ProfileReport {
  rounds: number;
  /** Mean milliseconds a round, by section. */
  sections: Record<string, number>;
}

export function createProfiler(now: () => number): Profiler {
  const totals = new Map<string, number>();
  const open: string[] = [];
  let lastSwitch = 0;
  let rounds = 0;

  function chargeOpenSection(): void {
    const time = now();
    const section = open.at(-1);
    if (section !== undefined) totals.set(section, (totals.get(section) ?? 0) + time - lastSwitch);
    lastSwitch = time;
  }

  return {
    enter(section) {
      chargeOpenSection();
      open.push(section);
    },
    leave() {
      chargeOpenSection();
      open.pop();
    },
    next(section) {
      chargeOpenSection();
      open[open.length - 1] = section;
    },
    finishRound() {
      rounds++;
    },
    takeReport() {
      const report: ProfileReport = { rounds, sections: {} };
      for (const [section, total] of totals) report.sections[section] = total / Math.max(rounds, 1);
      totals.clear();
      rounds = 0;
      return report;
    },
  };
}
