import type { ScatterRules } from '#common/space/prop.ts';

type Patches = NonNullable<ScatterRules['patches']>;

export const DRY: [number, number] = [0.5, 10_000];
export const WADING: [number, number] = [-0.9, 10_000];
/** Metres above the sea. */
export const TREE_LINE = 520;

/** One map of woods: tall trees fill its highs, tree ferns line their edges, and meadows lie in its lows. */
const WOODS = { field: 1, size: 110 };
export const GROVES: Patches = { ...WOODS, band: [0.42, 1], outside: 0.55 };
export const GROVE_HEARTS: Patches = { ...WOODS, band: [0.6, 1], outside: 0.04 };
export const GROVE_EDGES: Patches = { ...WOODS, band: [0.4, 0.56], outside: 0.1 };

export const OUTCROPS: Patches = { field: 2, size: 36, band: [0.6, 1], outside: 0.12 };
