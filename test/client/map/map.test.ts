import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createChart } from '#client/map/chart.ts';
import { paintMap, TILE_PIXELS } from '#client/map/paint-map.ts';
import { cellsAround } from '#common/grid.ts';
import { coneLand, coneLook } from './cone-land.ts';

function exploredAround(x, z, radius) {
  const explored = new Uint8Array(coneLand.grid.cellCount);
  for (const cell of cellsAround(coneLand.grid, x, z, radius)) explored[cell] = 1;
  return explored;
}

describe('a painted tile', () => {
  const pixels = paintMap(coneLand, coneLook, exploredAround(200, -200, 500), {
    west: -1024,
    north: -1024,
    width: 2048,
  });
  function colourAt(x, z) {
    const index = (Math.floor((z + 1024) / 8) * TILE_PIXELS + Math.floor((x + 1024) / 8)) * 4;
    const [red, green, blue, alpha] = pixels.subarray(index, index + 4);
    return { red, green, blue, alpha };
  }

  test('shows land and sea where they are, with north at the top', () => {
    const [land, sea] = [colourAt(100, -50), colourAt(560, -560)];
    expect(land.green).toBeGreaterThan(land.blue + 50);
    expect(sea.blue).toBeGreaterThan(sea.green);
    expect([land.alpha, sea.alpha]).toEqual([255, 255]);
  });

  test('gives nothing away of what is unexplored', () => {
    expect(colourAt(-450, 0)).toEqual({ red: 0, green: 0, blue: 0, alpha: 0 });
    expect(colourAt(0, 450).alpha).toBe(0);
  });

  test('is lit from the north-west', () => {
    expect(colourAt(-80, -80).green).toBeGreaterThan(colourAt(80, 80).green);
  });
});

describe('the chart', () => {
  let painted;
  let drawn;
  let chart;
  const context = { canvas: { width: 400, height: 400 }, drawImage: (...values) => drawn.push(values) };

  beforeEach(() => {
    vi.stubGlobal('DOMRect', function (left, top, width, height) {
      return { left, top, right: left + width, bottom: top + height };
    });
    painted = [];
    const paintMapTile = (_look, _explored, square) =>
      Promise.resolve(painted[painted.push({ ...square, close: vi.fn() }) - 1]);
    chart = createChart({ spec: coneLook, land: coneLand }, { paintMapTile });
  });

  function draw(viewpoint, map) {
    drawn = [];
    chart.draw(context, viewpoint, map);
  }

  async function settle(viewpoint, map) {
    for (let revision = -1; revision !== chart.revision; await Promise.resolve()) {
      revision = chart.revision;
      draw(viewpoint, map);
    }
  }

  test('paints only explored tiles in view, and again only after exploring', async () => {
    const map = { explored: exploredAround(160, 160, 1), revision: 0 };
    const viewpoint = { x: 0, z: 0, metresPerPixel: 1 };
    await settle(viewpoint, map);
    await settle(viewpoint, map);
    expect(painted).toMatchObject([{ west: 0, north: 0, width: 256 }]);
    expect(drawn).toEqual([[painted[0], 0, 0, 256, 256, 200, 200, 256, 256]]);
    await settle(viewpoint, { ...map, revision: 1 });
    expect(painted).toHaveLength(2);
    expect(painted[0].close).toHaveBeenCalledOnce();
  });

  test('shows the right part of a coarse tile until the fine one is painted', async () => {
    const map = { explored: exploredAround(160, 160, 1), revision: 0 };
    await settle({ x: 0, z: 0, metresPerPixel: 8 }, map);
    draw({ x: 0, z: 0, metresPerPixel: 1 }, map);
    expect(drawn).toEqual([[painted[0], 128, 128, 32, 32, 200, 200, 256, 256]]);
  });
});
