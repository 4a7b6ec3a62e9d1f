import { describe, expect, test } from 'vitest';
import { nearestBox } from '#client/ui/nearest-box.ts';

const box = (left, top, width = 40, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
/** Three by three, numbered like a telephone from 0. */
const GRID = Array.from({ length: 9 }, (_, index) => box((index % 3) * 44, Math.floor(index / 3) * 44));
const DIAGONAL = Math.SQRT1_2;

describe('directional focus', () => {
  test.each([
    [0, -1, 1],
    [-1, 0, 3],
    [0.95, 0.3, 5],
    [0, 1, 7],
    [DIAGONAL, DIAGONAL, 8],
    [-DIAGONAL, DIAGONAL, 6],
    [DIAGONAL, -DIAGONAL, 2],
  ])('from the middle of a grid, (%d, %d) leads to cell %d', (x, y, expected) => {
    expect(nearestBox(GRID[4], GRID, x, y)).toBe(expected);
  });

  test('stays put at an edge, and slides along it on a diagonal', () => {
    expect(nearestBox(GRID[5], GRID, 1, 0)).toBe(-1);
    expect(nearestBox(GRID[5], GRID, DIAGONAL, DIAGONAL)).toBe(8);
    expect(nearestBox(GRID[7], GRID, DIAGONAL, DIAGONAL)).toBe(8);
  });

  test('prefers a far box in its row to a near one well off it', () => {
    expect(nearestBox(box(0, 0), [box(50, 120), box(200, 0)], 1, 0)).toBe(1);
  });

  test('does not take a wide row below for something to the side', () => {
    expect(nearestBox(box(0, 0), [box(0, 50, 400)], 1, 0)).toBe(-1);
  });
});
