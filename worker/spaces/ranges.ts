import type { Range } from '#common/space/layout.ts';
import { clearRange, settleRange } from '../creatures/creatures.ts';
import type { SpaceState } from '../world.ts';

function without(ranges: readonly Range[], others: readonly Range[]): Range[] {
  const known = new Set(others.map((range) => JSON.stringify(range)));
  return ranges.filter((range) => !known.has(JSON.stringify(range)));
}

/** Clears the ranges that have gone, and settles the new ones. Those in both lists keep their creatures. */
export function changeRanges(
  { content, creatures }: SpaceState,
  old: readonly Range[],
  now: readonly Range[],
): void {
  const speciesOf = (range: Range): number =>
    content.species.all.findIndex(({ name }) => name === range.species);
  for (const range of without(old, now)) clearRange(creatures, { ...range, species: speciesOf(range) });
  for (const range of without(now, old)) settleRange(creatures, { ...range, species: speciesOf(range) });
}
