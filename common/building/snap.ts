import { floorAt } from '../collision/ray.ts';
import type { Land } from '../land/land.ts';
import { wrapAngle } from '../math/angle.ts';
import { distance, type Point } from '../math/point.ts';
import { TAU } from '../math/scalar.ts';
import type { RuleView } from '../rules/checks.ts';
import type { PieceKind } from '../space/content.ts';
import type { Structure } from '../space/piece.ts';
import { canStand } from './can-build.ts';
import { type Piece, type Placement, piecesNear, toLocal, toWorld } from './piece.ts';
import { jointsOf, middleOf } from './shape.ts';

// Structures keep to the lattice of the nearest one: squares of 3 m, and levels of half that.

const SQUARE_METRES = 3;
const LEVEL_METRES = SQUARE_METRES / 2;
const QUARTER_TURN = TAU / 4;
/** A yaw is one of this many, which the wire carries exactly. */
const YAW_STEPS = 32;
const SNAP_METRES = 4.5;
const PLACES_TRIED = 12;
/** A floor on open land lies this far above the highest of its corners. */
const FLOOR_CLEARANCE_METRES = 0.15;
/** A floor is wanted at the level of a storey, so one half way up counts as this much further from the aim. */
const HALF_STOREY_PENALTY_METRES = 1.2;
const FURNITURE_STEP_UP_METRES = 0.3;
const NEIGHBOURS = [-1, 0, 1];

/** Where the player points, and how they want the piece turned. */
export interface Pointing {
  readonly at: Readonly<Point>;
  readonly yaw: number;
  readonly quarterTurns: number;
}

function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function rounded({ x, y, z, yaw }: Placement): Placement {
  const { fround } = Math;
  return { x: fround(x), y: fround(y), z: fround(z), yaw: wrapAngle(roundTo(yaw, TAU / YAW_STEPS)) };
}

function onLand(land: Land, kind: PieceKind, level: Placement): Placement {
  const heights = jointsOf(kind, level).map(({ x, z }) => land.heightAt(x, z));
  const isFloor = kind.structure?.fills === 'floor';
  return { ...level, y: isFloor ? Math.max(...heights) + FLOOR_CLEARANCE_METRES : Math.min(...heights) };
}

/** The middle of a square of the lattice that a piece is on. */
function latticeOf(piece: Piece): Placement {
  const offset = piece.kind.structure?.fills === 'wall' ? SQUARE_METRES / 2 : 0;
  return { ...toWorld(piece, [0, 0, offset]), yaw: piece.yaw };
}

/** The places that a square offers, as [x, z, quarter turns]. A wall on each edge can only be flipped. */
function placesIn({ fills }: Structure, facing: number, quarterTurns: number): number[][] {
  if (fills !== 'wall') return [[0, 0, facing + quarterTurns]];
  return [
    [0, SQUARE_METRES / 2, 2 * quarterTurns],
    [SQUARE_METRES / 2, 0, 2 * quarterTurns + 1],
  ];
}

/** Every place on the lattice around the aim, likeliest first. */
function latticePlaces(
  land: Land,
  kind: PieceKind,
  structure: Structure,
  anchor: Piece,
  pointing: Pointing,
): Placement[] {
  const lattice = latticeOf(anchor);
  const aim = toLocal(lattice, pointing.at);
  const facing = Math.round((pointing.yaw - lattice.yaw) / QUARTER_TURN);
  const levels = structure.followsLand
    ? [0]
    : [-2, -1, 0, 1].map((step) => Math.round(aim.y / LEVEL_METRES) + step);
  const ranked: { place: Placement; cost: number }[] = [];
  for (const [column, row] of NEIGHBOURS.flatMap((across) => NEIGHBOURS.map((down) => [across, down]))) {
    const squareX = roundTo(aim.x, SQUARE_METRES) + column * SQUARE_METRES;
    const squareZ = roundTo(aim.z, SQUARE_METRES) + row * SQUARE_METRES;
    for (const [x, z, turns] of placesIn(structure, facing, pointing.quarterTurns)) {
      for (const level of levels) {
        const origin = toWorld(lattice, [squareX + x, level * LEVEL_METRES, squareZ + z]);
        const free = { ...origin, yaw: lattice.yaw + turns * QUARTER_TURN };
        const place = structure.followsLand ? onLand(land, kind, free) : free;
        const penalty = level % 2 === 0 ? 0 : HALF_STOREY_PENALTY_METRES;
        ranked.push({ place: rounded(place), cost: distance(middleOf(kind, place), pointing.at) + penalty });
      }
    }
  }
  return ranked.toSorted((a, b) => a.cost - b.cost).map(({ place }) => place);
}

/** The floors that could lie under any point within `metres` of this one. */
export function floorsAround(
  { pieces, terrain }: RuleView,
  { x, z }: Readonly<Point>,
  metres: number,
): Piece[] {
  const near = piecesNear(pieces, terrain.land.grid, x, z, metres + SQUARE_METRES);
  return near.filter(({ kind }) => kind.structure?.fills === 'floor');
}

/** How high a point is over the nearest floor beneath it, in storeys. Null over open land. */
export function storeysOverFloor(floors: readonly Piece[], point: Readonly<Point>): number | null {
  const heights = floors
    .map((floor) => toLocal(floor, point))
    .filter(({ x, y, z }) => y >= 0 && Math.max(Math.abs(x), Math.abs(z)) <= SQUARE_METRES / 2)
    .map(({ y }) => y / SQUARE_METRES);
  return heights.length > 0 ? Math.min(...heights) : null;
}

/** Where a piece goes for a player's aim: the nearest place where it can stand, or else simply the nearest. */
export function snapPiece(view: RuleView, kind: PieceKind, pointing: Pointing): Placement {
  const { terrain } = view;
  const { structure } = kind;
  const { x, y, z } = pointing.at;
  const free = rounded({ x, y, z, yaw: pointing.yaw + pointing.quarterTurns * QUARTER_TURN });
  if (!structure)
    return rounded({ ...free, y: floorAt(terrain, free.x, free.z, y + FURNITURE_STEP_UP_METRES) });

  const awayFrom = (piece: Piece): number => distance(middleOf(piece.kind, piece), pointing.at);
  const anchor = piecesNear(view.pieces, terrain.land.grid, x, z, SNAP_METRES)
    .filter((piece) => piece.kind.structure)
    .toSorted((a, b) => awayFrom(a) - awayFrom(b))
    .at(0);
  if (!anchor) return rounded(onLand(terrain.land, kind, free));
  const places = latticePlaces(terrain.land, kind, structure, anchor, pointing).slice(0, PLACES_TRIED);
  return places.find((place) => typeof canStand(view, kind, place) === 'number') ?? places[0];
}
