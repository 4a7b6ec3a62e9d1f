import { DETAIL_LEVELS } from '#common/space/figure.ts';
import type { Quality } from '../quality.ts';

export const NOT_DRAWN = -1;
const COARSEST = DETAIL_LEVELS - 1;

export interface Budget {
  /** Shadows included, in both. */
  triangles: number;
  draws: number;
  /** How many creatures are posed live, besides people. */
  live: number;
  /** The sizes from which the two finer levels are wanted, finest first. */
  sizes: readonly [number, number];
  /** The size below which a figure is not worth a draw. */
  leastSize: number;
  finestShadow: number;
}

export const BUDGETS: Record<Quality, Budget> = {
  minimal: { triangles: 13_000, draws: 14, live: 6, sizes: [0.16, 0.045], leastSize: 0.007, finestShadow: 2 },
  low: { triangles: 50_000, draws: 20, live: 12, sizes: [0.13, 0.035], leastSize: 0.005, finestShadow: 1 },
  medium: {
    triangles: 133_000,
    draws: 33,
    live: 24,
    sizes: [0.09, 0.025],
    leastSize: 0.003,
    finestShadow: 1,
  },
  high: { triangles: 400_000, draws: 50, live: 40, sizes: [0.06, 0.016], leastSize: 0.002, finestShadow: 0 },
};

/** The shares of the budget that may go on the crowd and on shadows before anything is refined. */
const CROWD_SHARE = 0.26;
const SHADOW_SHARE = 0.1;
const SHADOW_DRAW_SHARE = 0.3;

interface Counted {
  /** How many figures have been given this batch. */
  planned: number;
}

/** A figure that competes for triangles. */
export interface Candidate {
  kit: {
    spec: { levels: readonly { triangles: number }[] };
    isPerson: boolean;
    finestLevel: number;
    pictures: readonly Counted[];
    shadows: readonly Counted[];
  };
  /** Its radius over its distance, weighted by how much it matters. */
  size: number;
  isInView: boolean;
  isCasting: boolean;
  level: number;
  shadowLevel: number;
}

const spent = { triangles: 0, draws: 0 };

export function levelWanted({ sizes }: Budget, size: number): number {
  return size >= sizes[0] ? 0 : size >= sizes[1] ? 1 : COARSEST;
}

/** Moves a figure's picture or shadow to a level, if that level has arrived and the totals stay within limits. */
function tryLevel(
  candidate: Candidate,
  pass: 'level' | 'shadowLevel',
  level: number,
  mostTriangles: number,
  mostDraws: number,
): void {
  const { spec, finestLevel, pictures, shadows } = candidate.kit;
  if (level < finestLevel) return;
  const batches = pass === 'level' ? pictures : shadows;
  const from = candidate[pass];
  let triangles = spent.triangles + spec.levels[level].triangles;
  let draws = spent.draws + Number(batches[level].planned === 0);
  if (from !== NOT_DRAWN) {
    triangles -= spec.levels[from].triangles;
    draws -= Number(batches[from].planned === 1);
  }
  if (triangles > mostTriangles || draws > mostDraws) return;
  if (from !== NOT_DRAWN) batches[from].planned--;
  batches[level].planned++;
  candidate[pass] = level;
  spent.triangles = triangles;
  spent.draws = draws;
}

/** Offers the two finer levels in one queue, ordered by how far each figure is past the size that wants each. */
function refine(candidates: readonly Candidate[], budget: Budget): void {
  let nextFine = 0;
  let nextMiddle = 0;
  for (;;) {
    const fineUrge = (candidates.at(nextFine)?.size ?? 0) / budget.sizes[0];
    const middleUrge = (candidates.at(nextMiddle)?.size ?? 0) / budget.sizes[1];
    if (fineUrge < 1 && middleUrge < 1) return;
    const level = fineUrge > middleUrge ? 0 : 1;
    const candidate = candidates[level === 0 ? nextFine++ : nextMiddle++];
    if (candidate.level > level) tryLevel(candidate, 'level', level, budget.triangles, budget.draws);
  }
}

/** Sets each candidate's levels within the budget. Candidates come largest first, and batches with none planned. */
export function chooseLevels(candidates: readonly Candidate[], budget: Budget): void {
  const { triangles, draws } = budget;
  spent.triangles = 0;
  spent.draws = 0;
  for (const candidate of candidates) {
    candidate.level = NOT_DRAWN;
    candidate.shadowLevel = NOT_DRAWN;
    if (!candidate.isCasting) continue;
    tryLevel(candidate, 'shadowLevel', COARSEST, triangles * SHADOW_SHARE, draws * SHADOW_DRAW_SHARE);
  }
  const crowdLimit = spent.triangles + triangles * CROWD_SHARE;
  for (const candidate of candidates) {
    // Two draws are kept for refining the nearest.
    if (candidate.isInView) tryLevel(candidate, 'level', COARSEST, crowdLimit, draws - 2);
  }
  // The nearest person is usually the player's own figure, which is looked at all the time.
  const person = candidates.find(({ kit, level }) => kit.isPerson && level !== NOT_DRAWN);
  if (person) tryLevel(person, 'level', levelWanted(budget, person.size), triangles, draws);
  refine(candidates, budget);
  // What is left goes on the rest of the crowd, then on shadows.
  for (const candidate of candidates) {
    if (candidate.isInView && candidate.level === NOT_DRAWN)
      tryLevel(candidate, 'level', COARSEST, triangles, draws);
  }
  for (const candidate of candidates) {
    if (!candidate.isCasting) continue;
    const wanted = levelWanted(budget, candidate.size / 2);
    const level = Math.max(wanted, budget.finestShadow, candidate.kit.finestLevel);
    if (level !== candidate.shadowLevel) tryLevel(candidate, 'shadowLevel', level, triangles, draws);
  }
}
