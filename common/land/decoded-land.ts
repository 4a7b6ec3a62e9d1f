import { CELL_SIZE, createGrid } from '../grid.ts';
import type { GroundPoint } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import type { LandSpec } from '../space/land.ts';
import { copyOf, type LandBlock, layOver } from './block.ts';
import type { Land } from './land.ts';
import { noise } from './noise.ts';
import { leavesUnder, placeOf, TILE_SPAN, type TileKey } from './pyramid.ts';
import {
  createTile,
  eastFlow,
  HEIGHT_STEP,
  HOLE_BIT,
  sampleIndex,
  southFlow,
  TILE_SIDE,
  type Tile,
} from './tile.ts';

/** Bumps too small for the tiles to hold. They fade out towards sea level, which leaves beaches smooth. */
const BUMP_HEIGHT = 0.22;
const BUMPS_PER_METRE = 1 / 9;
const BUMP_FADE_HEIGHT = 4;

/** The finest tile at hand over one finest tile's square. */
export interface TileView {
  readonly tile: Tile;
  /** -1 before any tile has arrived. */
  readonly level: number;
  readonly west: number;
  readonly north: number;
  readonly samplesPerMetre: number;
}

export interface DecodedLand extends Land {
  readonly spec: LandSpec;
  /** Tiles may be set in any order. */
  setTile(key: TileKey, tile: Tile): void;
  /** As it was set, with no block over it. */
  tileOf(key: TileKey): Tile | undefined;
  /** Lays a block over the tiles, those yet to come too. Returns the finest tiles' places that it changed. */
  reshape(block: LandBlock): number[];
  viewAt(x: number, z: number): TileView;
  /** Whether the ground is open here, as at the mouth of a cave. */
  isHoleAt(x: number, z: number): boolean;
  /** The water's current in metres a second, from the nearest sample. */
  flowAt(x: number, z: number, out: GroundPoint): GroundPoint;
}

/** A query's numbers go in and out as fields, since an engine boxes those of any call too large to inline. */
const probe = { atX: 0, atZ: 0, metres: 0 };

/** A quadratic B-spline through three samples: smooth, and never higher or lower than they are. */
function blendThree(before: number, middle: number, after: number, offset: number): number {
  return (
    0.75 * middle +
    0.125 * (before + after) +
    0.5 * offset * (after - before + offset * (before + after - 2 * middle))
  );
}

function blendRow(samples: Int16Array, index: number, offset: number): number {
  return blendThree(samples[index - 1], samples[index], samples[index + 1], offset);
}

function blendAtProbe(view: TileView, samples: Int16Array): void {
  const across = clamp((probe.atX - view.west) * view.samplesPerMetre, 0, TILE_SPAN);
  const down = clamp((probe.atZ - view.north) * view.samplesPerMetre, 0, TILE_SPAN);
  const column = (across + 0.5) | 0;
  const row = (down + 0.5) | 0;
  const index = sampleIndex(column, row);
  const north = blendRow(samples, index - TILE_SIDE, across - column);
  const middle = blendRow(samples, index, across - column);
  const south = blendRow(samples, index + TILE_SIDE, across - column);
  probe.metres = blendThree(north, middle, south, down - row) * HEIGHT_STEP;
}

/** The land's queries over tiles that something else decodes. Beyond its edges, the edges carry on. */
export function createDecodedLand(spec: LandSpec): DecodedLand {
  const grid = createGrid(spec.size);
  const half = grid.halfSize;
  const leafSide = 1 << (spec.levels - 1);
  const leavesPerMetre = leafSide / spec.size;
  const tiles = new Map<TileKey, Tile>();
  const blocks = new Map<number, LandBlock>();
  /** Tiles stay whole, since their children are decoded from them. */
  const reshaped = new Map<TileKey, Tile>();
  const blank: TileView = { tile: createTile(), level: -1, west: -half, north: -half, samplesPerMetre: 0 };
  const views = Array.from({ length: leafSide * leafSide }, () => blank);

  function leafLine(coordinate: number): number {
    return clamp(((coordinate + half) * leavesPerMetre) | 0, 0, leafSide - 1);
  }

  function viewAt(x: number, z: number): TileView {
    return views[leafLine(z) * leafSide + leafLine(x)];
  }

  function measureGround(): void {
    const { atX: x, atZ: z } = probe;
    const view = viewAt(x, z);
    blendAtProbe(view, view.tile.heights);
    const bump = noise((0.8 * x + 0.6 * z) * BUMPS_PER_METRE, (0.8 * z - 0.6 * x) * BUMPS_PER_METRE);
    probe.metres += bump * BUMP_HEIGHT * Math.min(1, Math.abs(probe.metres) / BUMP_FADE_HEIGHT);
  }

  function measureWater(): void {
    const view = viewAt(probe.atX, probe.atZ);
    blendAtProbe(view, view.tile.waters);
  }

  function nearestAt(channel: 'covers' | 'flows', x: number, z: number): number {
    probe.atX = x;
    probe.atZ = z;
    return nearestToProbe(channel);
  }

  function nearestToProbe(channel: 'covers' | 'flows'): number {
    const { atX: x, atZ: z } = probe;
    const view = viewAt(x, z);
    const column = clamp((x - view.west) * view.samplesPerMetre + 0.5, 0, TILE_SPAN) | 0;
    const row = clamp((z - view.north) * view.samplesPerMetre + 0.5, 0, TILE_SPAN) | 0;
    return view.tile[channel][sampleIndex(column, row)];
  }

  function leavesShowing(key: TileKey): number[] {
    const { level } = placeOf(key);
    return leavesUnder(spec, key).filter((leaf) => views[leaf].level <= level);
  }

  function show(key: TileKey, tile: Tile): void {
    const { level, column, row } = placeOf(key);
    const width = spec.size / (1 << level);
    const west = column * width - half;
    const north = row * width - half;
    const view: TileView = { tile, level, west, north, samplesPerMetre: TILE_SPAN / width };
    for (const leaf of leavesShowing(key)) views[leaf] = view;
  }

  function overlay(block: LandBlock, key: TileKey, whole: Tile): boolean {
    const tile = layOver(spec, block, key, () => reshaped.get(key) ?? copyOf(whole));
    if (!tile) return false;
    reshaped.set(key, tile);
    show(key, tile);
    return true;
  }

  return {
    spec,
    grid,
    viewAt,
    heightAt(x, z) {
      probe.atX = x;
      probe.atZ = z;
      measureGround();
      return probe.metres;
    },
    waterAt(x, z) {
      probe.atX = x;
      probe.atZ = z;
      measureWater();
      return probe.metres;
    },
    biomeAt: (x, z) => Math.min(nearestAt('covers', x, z) & (HOLE_BIT - 1), spec.biomes.length - 1),
    isHoleAt: (x, z) => (nearestAt('covers', x, z) & HOLE_BIT) !== 0,
    flowAt(x, z, out) {
      const packed = nearestAt('flows', x, z);
      out.x = eastFlow(packed);
      out.z = southFlow(packed);
      return out;
    },
    isReady(cell) {
      const west = (cell % grid.side) * CELL_SIZE - half;
      const north = Math.floor(cell / grid.side) * CELL_SIZE - half;
      // A cell's east and south edges are answered by whichever tiles start there.
      const coarsest = Math.min(
        viewAt(west, north).level,
        viewAt(west + CELL_SIZE, north).level,
        viewAt(west, north + CELL_SIZE).level,
        viewAt(west + CELL_SIZE, north + CELL_SIZE).level,
      );
      return coarsest === spec.levels - 1;
    },
    tileOf: (key) => tiles.get(key),
    setTile(key, tile) {
      tiles.set(key, tile);
      reshaped.delete(key);
      show(key, tile);
      for (const block of blocks.values()) overlay(block, key, tile);
    },
    reshape(block) {
      blocks.set(block.index, block);
      return [...tiles].flatMap(([key, tile]) => (overlay(block, key, tile) ? leavesShowing(key) : []));
    },
  };
}
