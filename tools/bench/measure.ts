/** One of the game's figures beside a peer's. Smaller is better in every unit. */
export interface Comparison {
  unit: string;
  ours: number;
  peer: number;
  peerName: string;
  /** What each side did, for a person to read. */
  notes: string[];
}

/** The process's CPU time, which includes its garbage collector but not other programs. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A time means nothing unless the work was done. */
export function demand(isMet: boolean, shortfall: string): void {
  if (!isMet) throw new Error(`The benchmark is void: ${shortfall}.`);
}
