const RING_METRES = 0.5;
const RINGS = 400;

/** Shares out a budget nearest first, with no sorting. */
export interface Ration {
  ask(metres: number, cost: number): void;
  /** The distance within which all that asked can be afforded. It then forgets them. */
  settle(budget: number): number;
}

export function createRation(): Ration {
  const costByRing = new Uint32Array(RINGS);
  return {
    ask(metres, cost) {
      if (metres < RINGS * RING_METRES) costByRing[Math.floor(metres / RING_METRES)] += cost;
    },
    settle(budget) {
      let rings = 0;
      let left = budget;
      while (rings < RINGS && costByRing[rings] <= left) left -= costByRing[rings++];
      costByRing.fill(0);
      return rings < RINGS ? rings * RING_METRES : Infinity;
    },
  };
}
