import { canStand } from '#common/building/can-build.ts';
import { createPiece, type Placement } from '#common/building/piece.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { hashBits } from '#common/math/random.ts';
import type { PieceKind } from '#common/space/content.ts';
import type { SpaceState } from '../world.ts';
import { changePieces } from './piece-store.ts';

const SQUARE_METRES = 3;
const STOREYS = 4;
const MAX_RINGS = 20;
const CLEARANCE_METRES = 0.3;
/** Of each square, as [what fills it, x, z, yaw]. */
const PLACES = [
  ['floor', 0, 0, 0],
  ['wall', 0, SQUARE_METRES / 2, 0],
  ['wall', SQUARE_METRES / 2, 0, Math.PI / 2],
] as const;

/** The squares of a lattice, in rings from a courtyard outwards. */
function* squaresAround({ x, z }: Readonly<GroundPoint>): Generator<GroundPoint> {
  for (let ring = 2; ring <= MAX_RINGS; ring++)
    for (let column = -ring; column <= ring; column++)
      for (let row = -ring; row <= ring; row += Math.abs(column) === ring ? 1 : 2 * ring)
        yield { x: x + column * SQUARE_METRES, z: z + row * SQUARE_METRES };
}

function* placesAround(space: SpaceState, centre: Readonly<GroundPoint>): Generator<[string, Placement]> {
  const base = space.land.heightAt(centre.x, centre.z) + CLEARANCE_METRES;
  for (const square of squaresAround({ x: Math.round(centre.x), z: Math.round(centre.z) })) {
    const rise = space.land.heightAt(square.x, square.z) - base;
    const lowest = Math.round(rise / SQUARE_METRES);
    for (let storey = lowest; storey < lowest + STOREYS; storey++) {
      const y = Math.fround(base + storey * SQUARE_METRES);
      for (const [fills, x, z, yaw] of PLACES) yield [fills, { x: square.x + x, y, z: square.z + z, yaw }];
    }
  }
}

/** Builds up to `count` structures of every kind around a spot, by the ordinary rules. Returns how many. */
export function raiseFort(space: SpaceState, centre: Readonly<GroundPoint>, count: number): number {
  const kindsFor = (fills: string): PieceKind[] =>
    space.content.pieces.all.filter(({ structure }) => structure?.fills === fills && !structure.followsLand);
  let built = 0;
  for (const [fills, at] of placesAround(space, centre)) {
    const kinds = kindsFor(fills);
    if (built === count || kinds.length === 0) break;
    const kind = kinds[hashBits(at.x * 2, at.y, at.z * 2) % kinds.length];
    const support = canStand(space, kind, at);
    if (typeof support === 'string') continue;
    changePieces(space, [createPiece(space.ids.next++, kind, at, support)]);
    built++;
  }
  return built;
}
