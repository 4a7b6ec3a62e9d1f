import { cellsAround, CELL_SIZE, type Grid } from '#common/grid.ts';
import { clamp } from '#common/math/scalar.ts';
import type { LandLook } from '#common/space/land.ts';
import type { MapJobs } from '../jobs/map-jobs.ts';
import type { MapView } from '../ui/play-view.ts';
import { type MapSquare, TILE_PIXELS } from './paint-map.ts';

/** The point in the middle of a canvas, and the scale of its pixels. North is up. */
export interface Viewpoint {
  x: number;
  z: number;
  metresPerPixel: number;
}

/** The explored land as a pyramid of tiles, painted on demand by the helper worker. */
export interface Chart {
  /** Metres along each side. */
  readonly size: number;
  /** Rises whenever drawing again might give a better picture. */
  readonly revision: number;
  /** Draws the best tiles at hand, and asks for the most wanted of those that are missing or out of date. */
  draw(context: CanvasRenderingContext2D, viewpoint: Readonly<Viewpoint>, map: MapView): void;
}

interface ChartedLand {
  readonly spec: LandLook;
  readonly land: { readonly grid: Grid; readonly revision: number };
}

interface Tile {
  picture: ImageBitmap;
  /** The state of the land and of exploring that it shows. */
  edition: number;
}

const FINEST_METRES_PER_PIXEL = 1;
/** 24 MB, and half as many again as the largest map canvas shows at once. */
const MAX_TILES = 96;

function keyOf(level: number, column: number, row: number): number {
  return ((1 << level) + row) * (1 << level) + column;
}

export function createChart({ spec, land }: ChartedLand, jobs: Pick<MapJobs, 'paintMapTile'>): Chart {
  const { halfSize } = land.grid;
  const size = halfSize * 2;
  const finestLevel = Math.max(0, Math.round(Math.log2(size / TILE_PIXELS / FINEST_METRES_PER_PIXEL)));
  /** Least lately used first. */
  const tiles = new Map<number, Tile>();
  const cells: number[] = [];
  let painting = false;
  let painted = 0;

  function use(key: number): Tile | undefined {
    const tile = tiles.get(key);
    if (tile !== undefined && tiles.delete(key)) tiles.set(key, tile);
    return tile;
  }

  function forget(key: number): void {
    tiles.get(key)?.picture.close();
    tiles.delete(key);
  }

  // One at a time: the worker also builds the land that the player is walking on.
  async function paint(key: number, square: MapSquare, map: MapView): Promise<void> {
    painting = true;
    const edition = land.revision + map.revision;
    const picture = await jobs.paintMapTile(spec, map.explored, square);
    forget(key);
    tiles.set(key, { picture, edition });
    const [oldest] = tiles.keys();
    if (tiles.size > MAX_TILES) forget(oldest);
    painting = false;
    painted++;
  }

  function isExplored({ west, north, width }: MapSquare, map: MapView): boolean {
    const near = cellsAround(land.grid, west + width / 2, north + width / 2, width / 2 + CELL_SIZE, cells);
    return near.some((cell) => map.explored[cell] !== 0);
  }

  /** Draws a tile, or failing that its share of the nearest coarser one, between whole pixels. */
  function drawTile(
    context: CanvasRenderingContext2D,
    level: number,
    column: number,
    row: number,
    box: DOMRect,
  ): void {
    for (let up = 0; up <= level; up++) {
      const tile = use(keyOf(level - up, column >> up, row >> up));
      if (tile === undefined) continue;
      const share = TILE_PIXELS >> up;
      const [left, top] = [Math.round(box.left), Math.round(box.top)];
      const [fromX, fromY] = [(column * share) % TILE_PIXELS, (row * share) % TILE_PIXELS];
      context.drawImage(
        tile.picture,
        fromX,
        fromY,
        share,
        share,
        left,
        top,
        Math.round(box.right) - left,
        Math.round(box.bottom) - top,
      );
      return;
    }
  }

  return {
    size,
    get revision() {
      return painted + land.revision;
    },
    draw(context, { x, z, metresPerPixel }, map) {
      const level = clamp(Math.round(Math.log2(size / TILE_PIXELS / metresPerPixel)), 0, finestLevel);
      const width = size / (1 << level);
      const viewWest = x - (context.canvas.width / 2) * metresPerPixel;
      const viewNorth = z - (context.canvas.height / 2) * metresPerPixel;
      const lineAt = (metres: number): number =>
        clamp(Math.floor((metres + halfSize) / width), 0, (1 << level) - 1);
      let wanted: { key: number; square: MapSquare; cost: number } | null = null;

      for (let row = lineAt(viewNorth); row <= lineAt(2 * z - viewNorth); row++) {
        for (let column = lineAt(viewWest); column <= lineAt(2 * x - viewWest); column++) {
          const square = { west: column * width - halfSize, north: row * width - halfSize, width };
          if (!isExplored(square, map)) continue;
          const side = width / metresPerPixel;
          const box = new DOMRect(
            (square.west - viewWest) / metresPerPixel,
            (square.north - viewNorth) / metresPerPixel,
            side,
            side,
          );
          drawTile(context, level, column, row, box);
          const key = keyOf(level, column, row);
          const edition = tiles.get(key)?.edition ?? -1;
          if (edition === land.revision + map.revision) continue;
          // The most out of date first, and among those the nearest.
          const cost =
            edition * size * 2 + Math.hypot(square.west + width / 2 - x, square.north + width / 2 - z);
          if (wanted === null || cost < wanted.cost) wanted = { key, square, cost };
        }
      }
      if (wanted !== null && !painting) void paint(wanted.key, wanted.square, map);
    },
  };
}
