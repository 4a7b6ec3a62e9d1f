import { cellAt } from '#common/grid.ts';
import { BLOCK_SAMPLES, BLOCK_SIDE, blocksAcross, cornerOf, type LandBlock } from '#common/land/block.ts';
import type { DecodedLand } from '#common/land/decoded-land.ts';
import { finestSpan } from '#common/land/pyramid.ts';
import { metresAt, sampleAt } from '#common/land/samples.ts';
import { HEIGHT_STEP } from '#common/land/tile.ts';
import { length2 } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { clamp, smoothstep } from '#common/math/scalar.ts';

/** Metres that the middle of the brush rises in one dab, for each metre of its radius. */
const RISE_PER_RADIUS = 0.035;
const HEIGHTS = { least: -200 / HEIGHT_STEP, most: 2000 / HEIGHT_STEP };
/** Smoothing looks this share of the radius to each side. */
const SMOOTHING_REACH = 0.2;
/** The outermost samples are repeated beyond the edge, so they stay as they are. */
const EDGE_SAMPLES = 2;

/** One touch of the brush. `biome` is what `paint` lays down. */
export interface Dab {
  readonly tool: 'raise' | 'lower' | 'smooth' | 'paint';
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly biome: number;
}

/** As the land is now. */
export function blockAt(land: DecodedLand, index: number): LandBlock {
  const { column, row } = cornerOf(land.spec, index);
  const read = (channel: 'heights' | 'covers'): number[] =>
    Array.from({ length: BLOCK_SAMPLES }, (_, at) =>
      sampleAt(land, channel, column + (at % BLOCK_SIDE), row + Math.floor(at / BLOCK_SIDE)),
    );
  return { index, heights: read('heights'), covers: read('covers') };
}

/** Steps of height that a dab would add at full strength. */
function riseAt(land: DecodedLand, { tool, radius }: Dab, column: number, row: number): number {
  if (tool !== 'smooth') return ((tool === 'raise' ? 1 : -1) * radius * RISE_PER_RADIUS) / HEIGHT_STEP;
  const span = finestSpan(land.spec);
  const reach = Math.ceil((SMOOTHING_REACH * radius * span) / land.spec.size);
  const heightAt = (across: number, down: number): number =>
    sampleAt(land, 'heights', clamp(column + across, 0, span), clamp(row + down, 0, span));
  const around = (step: number): number =>
    heightAt(step, 0) + heightAt(-step, 0) + heightAt(0, step) + heightAt(0, -step);
  return (around(1) + around(reach)) / 10 - 0.8 * heightAt(0, 0);
}

function dabBlock(land: DecodedLand, dab: Dab, before: LandBlock, turn: number): LandBlock | null {
  const corner = cornerOf(land.spec, before.index);
  const [heights, covers] = [[...before.heights], [...before.covers]];
  // Heights are whole steps. Rounding them all at one height, which differs from dab to dab, keeps slopes smooth.
  const rounding = dab.tool === 'smooth' ? 0.5 : hashUnit(turn, 0);
  for (let at = 0; at < BLOCK_SAMPLES; at++) {
    const [column, row] = [corner.column + (at % BLOCK_SIDE), corner.row + Math.floor(at / BLOCK_SIDE)];
    const strength = smoothstep(
      dab.radius,
      0,
      length2(metresAt(land, column) - dab.x, metresAt(land, row) - dab.z),
    );
    if (strength === 0 || Math.min(column, row) < EDGE_SAMPLES) continue;
    if (dab.tool === 'paint') covers[at] = dab.biome;
    else
      heights[at] = clamp(
        heights[at] + Math.floor(strength * riseAt(land, dab, column, row) + rounding),
        HEIGHTS.least,
        HEIGHTS.most,
      );
  }
  const isSame = heights.every(
    (height, at) => height === before.heights[at] && covers[at] === before.covers[at],
  );
  return isSame ? null : { index: before.index, heights, covers };
}

/** The blocks that a dab changes. Land whose finest tile has yet to arrive is left alone. */
export function blocksDabbed(land: DecodedLand, dab: Dab, turn: number): LandBlock[] {
  const across = blocksAcross(land.spec);
  const linesAround = (middle: number): number[] => {
    const [first, last] = [middle - dab.radius, middle + dab.radius].map((metres) =>
      clamp(Math.floor((metres / land.spec.size + 0.5) * across), 0, across - 1),
    );
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  return linesAround(dab.z)
    .flatMap((row) => linesAround(dab.x).map((column) => ({ column, row })))
    .filter(({ column, row }) =>
      land.isReady(cellAt(land.grid, metresAt(land, column * BLOCK_SIDE), metresAt(land, row * BLOCK_SIDE))),
    )
    .flatMap(({ column, row }) => dabBlock(land, dab, blockAt(land, row * across + column), turn) ?? []);
}
