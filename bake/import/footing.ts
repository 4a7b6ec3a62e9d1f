import { Ray, Triangle, Vector3 } from 'three';
import { WALKABLE_NORMAL_Y } from '#common/collision/queries.ts';
import { FLOATS_PER_TRIANGLE } from '#common/imports/files.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';

const HEADROOM_METRES = 2;
const ELBOW_ROOM_METRES = 0.7;
const KNEE_METRES = 0.6;
const LIFT_METRES = 0.05;
const BEARINGS = 8;
/** Spots are tried on this many of the widest floors, and so many on each. */
const TRIED = { floors: 24, spots: 9 };
/** A metre of height counts as this many from the middle, so that the ground floor wins over a roof. */
const HEIGHT_PENALTY = 10;
const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);

const [face, met] = [new Triangle(), new Vector3()];

function faceAt(corners: Float32Array, at: number): Triangle {
  face.a.fromArray(corners, at);
  face.b.fromArray(corners, at + 3);
  face.c.fromArray(corners, at + 6);
  return face;
}

/** How far a ray goes, and whether it ends on the inside of something. */
function cast(corners: Float32Array, ray: Ray): { metres: number; isInside: boolean } {
  const end = { metres: Infinity, isInside: false };
  for (let at = 0; at < corners.length; at += FLOATS_PER_TRIANGLE) {
    faceAt(corners, at);
    const metres =
      ray.intersectTriangle(face.a, face.b, face.c, false, met)?.distanceTo(ray.origin) ?? Infinity;
    if (metres < end.metres) Object.assign(end, { metres, isInside: !face.isFrontFacing(ray.direction) });
  }
  return end;
}

/** The height of the first face below a point, or the point's own over nothing. */
export function floorUnder(corners: Float32Array, { x, y, z }: Point): number {
  const { metres } = cast(corners, new Ray(new Vector3(x, y + KNEE_METRES, z), DOWN));
  return Number.isFinite(metres) ? y + KNEE_METRES - metres : y;
}

function hasRoom(corners: Float32Array, spot: Vector3): boolean {
  if (cast(corners, new Ray(spot.clone().addScaledVector(UP, LIFT_METRES), UP)).metres < HEADROOM_METRES)
    return false;
  const knee = spot.clone().addScaledVector(UP, KNEE_METRES);
  const walls = Array.from({ length: BEARINGS }, (_, turn) =>
    cast(corners, new Ray(knee, new Vector3(1, 0, 0).applyAxisAngle(UP, (turn * TAU) / BEARINGS))),
  );
  return walls.every(({ metres }) => metres > ELBOW_ROOM_METRES) && !walls.every(({ isInside }) => isInside);
}

/** Somewhere to stand in a scene that names no spawn point: low, near the middle, and clear of everything. */
export function findFooting(corners: Float32Array, middle: Point): Point {
  const floors: Triangle[] = [];
  for (let at = 0; at < corners.length; at += FLOATS_PER_TRIANGLE)
    if (faceAt(corners, at).getNormal(met).y > WALKABLE_NORMAL_Y) floors.push(face.clone());
  const spots = floors
    .map((floor) => ({ floor, area: floor.getArea() }))
    .toSorted((a, b) => b.area - a.area)
    .slice(0, TRIED.floors)
    .flatMap(({ floor }) =>
      Array.from({ length: TRIED.spots }, (_, index) => {
        const corner = [floor.a, floor.b, floor.c][index % 3];
        return floor.getMidpoint(new Vector3()).lerp(corner, Math.floor(index / 3) / 3);
      }),
    );
  const cost = (spot: Point): number => groundDistance(spot, middle) + spot.y * HEIGHT_PENALTY;
  const best = spots.toSorted((a, b) => cost(a) - cost(b)).find((spot) => hasRoom(corners, spot));
  const { x, y, z } = best ?? spots.at(0) ?? middle;
  return { x, y, z };
}
