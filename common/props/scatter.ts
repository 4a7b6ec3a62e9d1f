import { CELL_SIZE, cellAt, cellNorth, cellsAround, cellWest, type Grid } from '../grid.ts';
import type { Land } from '../land/land.ts';
import { type GroundPoint, length2 } from '../math/point.ts';
import { hashBits, hashUnit } from '../math/random.ts';
import { clamp, lerp, TAU } from '../math/scalar.ts';
import type { PropSpec } from '../space/prop.ts';
import type { Site } from '../space/site.ts';
import type { Prop, RankedProp } from './prop.ts';
import { findsAt, setPiecesInCaves } from './scatter-finds.ts';
import {
  altitudeChance,
  isTangible,
  patchChance,
  type ScatterKind,
  toScatterKinds,
} from './scatter-rules.ts';
import { type SetPiece, type Spawns, setPiecesOf, spoilsClearing, toClearing } from './scatter-start.ts';

export const MAX_PROPS_PER_CELL = 250;
/** Metres to each side at which the slope is measured, at the least. */
const SLOPE_REACH = 0.6;
/** A spot also heeds the biome somewhere in a square this wide around it, so that borders are ragged. */
const BIOME_BLUR = 10;
/** Landmarks keep this far from the land's named places. */
const PLACE_METRES = 60;
/** Which of a spot's random numbers decides what. */
const DRAW = { x: 1, z: 2, chance: 3, scale: 4, yaw: 5, blurX: 6, blurZ: 7 };

export interface Scatterer {
  readonly kinds: readonly ScatterKind[];
  /**
   * The props of the given kinds in a cell, or only those of rank below `shareOf` their kind. Each keeps
   * clear of those before it. The answer depends on the land inside that cell alone.
   */
  scatter(cell: number, kinds: readonly ScatterKind[], shareOf?: (kind: ScatterKind) => number): RankedProp[];
}

export interface NamedBiomes {
  readonly biomes: readonly { readonly name: string }[];
  readonly sites?: readonly Site[];
  readonly places?: Readonly<Record<string, GroundPoint>>;
}

function crowdsPlace({ places = {} }: NamedBiomes, x: number, z: number): boolean {
  return Object.values(places).some((place) => length2(place.x - x, place.z - z) < PLACE_METRES);
}

/** Neighbouring cells know of a set piece too, so that they keep clear of it. */
function fileByCell(grid: Grid, pieces: readonly SetPiece[]): Map<number, SetPiece[]> {
  const byCell = new Map<number, SetPiece[]>();
  for (const piece of pieces) {
    for (const cell of cellsAround(grid, piece.x, piece.z, piece.kind.spacing * piece.scale)) {
      byCell.set(cell, [...(byCell.get(cell) ?? []), piece]);
    }
  }
  return byCell;
}

export function createScatterer(
  props: readonly PropSpec[],
  landSpec: NamedBiomes,
  land: Land,
  spawns: Spawns,
): Scatterer {
  const { grid } = land;
  const biomeNames = landSpec.biomes.map(({ name }) => name);
  const allKinds = toScatterKinds(props, biomeNames);
  const clearings = Object.values(spawns).map(toClearing);
  const setPiecesByCell = fileByCell(grid, [
    ...setPiecesOf(spawns, allKinds),
    ...setPiecesInCaves(landSpec.sites ?? [], allKinds),
  ]);

  /** x, z and radius of each circle that is taken in the cell at hand. */
  const claims: number[] = [];
  const seat = { y: 0, slope: 0 };
  const draws = new Float64Array(DRAW.blurZ + 1);
  const spot = { chance: 0, scale: 0, x: 0, z: 0 };

  function isClaimed(x: number, z: number, radius: number): boolean {
    for (let at = 0; at < claims.length; at += 3) {
      const dx = claims[at] - x;
      const dz = claims[at + 1] - z;
      const gap = claims[at + 2] + radius;
      if (dx * dx + dz * dz < gap * gap) return true;
    }
    return false;
  }

  /** Solids sit on the lowest ground under them, so that no edge floats. */
  function findSeat(cell: number, x: number, z: number, footprint: number): void {
    const west = cellWest(grid, cell);
    const north = cellNorth(grid, cell);
    const reach = Math.max(footprint, SLOPE_REACH);
    const left = land.heightAt(clamp(x - reach, west, west + CELL_SIZE), z);
    const right = land.heightAt(clamp(x + reach, west, west + CELL_SIZE), z);
    const up = land.heightAt(x, clamp(z - reach, north, north + CELL_SIZE));
    const down = land.heightAt(x, clamp(z + reach, north, north + CELL_SIZE));
    const centre = land.heightAt(x, z);
    seat.slope = length2(right - left, down - up) / (2 * reach);
    seat.y = lerp(centre, Math.min(centre, left, right, up, down), footprint / reach);
  }

  function placeSetPiece(cell: number, piece: SetPiece): RankedProp | null {
    const { kind, x, y, z, yaw, scale } = piece;
    if (cellAt(grid, x, z) !== cell) return null;
    const isSunk = land.heightAt(x, z) - land.waterAt(x, z) < kind.spec.scatter.aboveWater[0];
    if (isSunk && yaw === undefined) return null;
    findSeat(cell, x, z, kind.footprint * scale);
    return {
      kind: kind.index,
      x,
      y: y ?? seat.y,
      z,
      yaw: yaw ?? TAU * hashUnit(Math.floor(x), Math.floor(z)),
      scale,
      rank: 0,
    };
  }

  function drawSpot(cell: number, kind: ScatterKind, attempt: number): void {
    const seed = hashBits(cell, kind.seed, attempt);
    for (let draw = DRAW.x; draw <= DRAW.blurZ; draw++) draws[draw] = hashUnit(seed, draw);
  }

  /** Whether the biomes around let it grow. This turns most spots away, so it makes no garbage. */
  function isSpotLucky(cell: number, kind: ScatterKind): boolean {
    spot.scale = lerp(kind.leastScale, kind.mostScale, draws[DRAW.scale] * draws[DRAW.scale]);
    // A footprint stays inside its cell, so solids of two cells cannot overlap.
    const margin = kind.footprint * spot.scale;
    const west = cellWest(grid, cell);
    const north = cellNorth(grid, cell);
    spot.x = west + lerp(margin, CELL_SIZE - margin, draws[DRAW.x]);
    spot.z = north + lerp(margin, CELL_SIZE - margin, draws[DRAW.z]);
    const ownChance = kind.chanceByBiome[land.biomeAt(spot.x, spot.z)];
    if (ownChance === 0) return false;
    const biomeX = clamp(spot.x + (draws[DRAW.blurX] - 0.5) * BIOME_BLUR, west, west + CELL_SIZE);
    const biomeZ = clamp(spot.z + (draws[DRAW.blurZ] - 0.5) * BIOME_BLUR, north, north + CELL_SIZE);
    spot.chance = (ownChance + kind.chanceByBiome[land.biomeAt(biomeX, biomeZ)]) / 2;
    return draws[DRAW.chance] < spot.chance;
  }

  function growAtSpot(cell: number, kind: ScatterKind, rank: number): RankedProp | null {
    const rules = kind.spec.scatter;
    const { x, z, scale } = spot;
    const luck = draws[DRAW.chance];
    // The cheapest tests come first.
    const chance = spot.chance * patchChance(rules, x, z);
    if (luck >= chance) return null;
    const height = land.heightAt(x, z);
    if (luck >= chance * altitudeChance(rules, height)) return null;
    const aboveWater = height - land.waterAt(x, z);
    if (aboveWater < rules.aboveWater[0] || aboveWater > rules.aboveWater[1]) return null;
    if (isClaimed(x, z, kind.spacing * scale)) return null;
    for (const clearing of clearings) if (spoilsClearing(clearing, kind, x, z, scale)) return null;
    if (kind.spec.look.landmark && crowdsPlace(landSpec, x, z)) return null;
    findSeat(cell, x, z, kind.footprint * scale);
    if (seat.slope > rules.steepest) return null;
    return { kind: kind.index, x, y: seat.y, z, yaw: TAU * draws[DRAW.yaw], scale, rank };
  }

  function scatter(
    cell: number,
    kinds: readonly ScatterKind[],
    shareOf?: (kind: ScatterKind) => number,
  ): RankedProp[] {
    const placed: RankedProp[] = [];
    claims.length = 0;
    for (const piece of setPiecesByCell.get(cell) ?? []) {
      claims.push(piece.x, piece.z, piece.kind.spacing * piece.scale);
      const prop = kinds.includes(piece.kind) && placeSetPiece(cell, piece);
      if (prop) placed.push(prop);
    }
    for (const kind of kinds) {
      const share = shareOf?.(kind) ?? 1;
      const firstRank = hashUnit(cell, kind.seed, -1);
      for (let attempt = 0; attempt + firstRank < kind.tries * share; attempt++) {
        drawSpot(cell, kind, attempt);
        const prop = isSpotLucky(cell, kind) && growAtSpot(cell, kind, (attempt + firstRank) / kind.tries);
        if (!prop) continue;
        placed.push(prop);
        if (kind.spec.look.landmark) placed.push(...findsAt(land, prop, kind.spec.name, kinds));
        if (kind.spacing > 0) claims.push(prop.x, prop.z, kind.spacing * prop.scale);
      }
    }
    return placed;
  }

  return { kinds: allKinds, scatter };
}

/** What can be hit or taken in a ready cell. The same in every engine, whatever the order of asking. */
export function createScatter(
  props: readonly PropSpec[],
  landSpec: NamedBiomes,
  land: Land,
  spawns: Spawns,
): (cell: number) => Prop[] {
  const { kinds, scatter } = createScatterer(props, landSpec, land, spawns);
  const tangible = kinds.filter(({ spec }) => isTangible(spec));
  return (cell) => scatter(cell, tangible).slice(0, MAX_PROPS_PER_CELL);
}
