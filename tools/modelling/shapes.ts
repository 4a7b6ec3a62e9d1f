import { Color, IcosahedronGeometry, OctahedronGeometry, Quaternion, Vector3 } from 'three';
import { toRadians } from '#common/math/angle.ts';
import { type Random, randomBetween } from '#common/math/random.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import type { CoilShape, StoneShape, SweepShape } from '#common/space/model.ts';

export interface Corner {
  position: Vector3;
  normal: Vector3;
  /** Linear. */
  colour: Color;
  grain: Vector3;
  /** Along and across the courses, counted in them. */
  course?: [number, number];
}
/** Counter-clockwise from outside. */
export type Triangle = [Corner, Corner, Corner];

/** Noise repeats per metre. Wood and sinew streak along their length. */
const GRAIN = { across: 11, along: 0.7, stone: 4 };
const COIL_STEPS_PER_TURN = 5;
const STONE_CHIPS = 9;
const UP = new Vector3(0, 1, 0);

export function faceNormal([a, b, c]: Triangle): Vector3 {
  return b.position.clone().sub(a.position).cross(c.position.clone().sub(a.position)).normalize();
}

function ringsOf(
  { stations, sides, flatten = 1, rough = 0, roll = 0 }: SweepShape,
  paint: string,
  random: Random,
): Corner[][] {
  const centres = stations.map(([x, y, z]) => new Vector3(x, y, z));
  // Each ring turns the least that it can from the last, so the tube never twists.
  const frame = new Quaternion().setFromAxisAngle(UP, toRadians(roll));
  let colour = new Color(paint);
  let travelled = 0;
  return stations.map(([, , , radius, ownColour], index) => {
    const before = Math.max(index - 1, 0);
    const after = Math.min(index + 1, stations.length - 1);
    const span = centres[after].clone().sub(centres[before]);
    const taper = (stations[before][3] - stations[after][3]) / span.length();
    frame.premultiply(
      new Quaternion().setFromUnitVectors(UP.clone().applyQuaternion(frame), span.normalize()),
    );
    travelled += centres[index].distanceTo(centres[before]);
    if (ownColour) colour = new Color(ownColour);
    return Array.from({ length: sides }, (_, side): Corner => {
      const cos = Math.cos((side / sides) * TAU);
      const sin = -Math.sin((side / sides) * TAU);
      const reach = radius * (1 + randomBetween(random, -rough, rough));
      return {
        position: new Vector3(cos * reach, 0, sin * reach * flatten)
          .applyQuaternion(frame)
          .add(centres[index]),
        normal: new Vector3(cos, taper, sin / flatten).normalize().applyQuaternion(frame),
        colour,
        grain: new Vector3(cos * radius * GRAIN.across, travelled * GRAIN.along, sin * radius * GRAIN.across),
      };
    });
  });
}

function capOf(ring: Corner[], paint: string | undefined): Triangle[] {
  const normal = faceNormal([ring[0], ring[1], ring[2]]);
  const corners = ring.map((corner) => ({
    ...corner,
    normal,
    colour: paint ? new Color(paint) : corner.colour,
  }));
  return corners.slice(2).map((corner, index) => [corners[0], corners[index + 1], corner]);
}

export function buildSweep(sweep: SweepShape, paint: string, random: Random): Triangle[] {
  const rings = ringsOf(sweep, paint, random);
  const triangles = [
    ...capOf(rings[0].toReversed(), sweep.ends),
    ...capOf(rings[rings.length - 1], sweep.ends),
  ];
  for (const [index, upper] of rings.slice(1).entries()) {
    const lower = rings[index];
    for (let side = 0; side < sweep.sides; side++) {
      const next = (side + 1) % sweep.sides;
      triangles.push([lower[side], lower[next], upper[next]], [lower[side], upper[next], upper[side]]);
    }
  }
  // A station of no radius makes a point, and leaves triangles with no area.
  return triangles.filter((triangle) => faceNormal(triangle).lengthSq() > 0);
}

export function buildCoil({ from, to, turns, cord }: CoilShape, paint: string, random: Random): Triangle[] {
  const steps = Math.ceil(Math.abs(turns) * COIL_STEPS_PER_TURN);
  const stations = Array.from({ length: steps + 1 }, (_, step): SweepShape['stations'][number] => {
    const angle = (step / steps) * turns * TAU;
    const radius = lerp(from[1], to[1], step / steps);
    return [Math.cos(angle) * radius, lerp(from[0], to[0], step / steps), Math.sin(angle) * radius, cord];
  });
  return buildSweep({ shape: 'sweep', stations, sides: 3 }, paint, random);
}

/** `detail` 0, 1 and 2 give 8, 20 and 80 triangles. */
export function buildStone(
  { at, size }: StoneShape,
  paint: string,
  detail: number,
  random: Random,
): Triangle[] {
  const spread = (amount: number): number => randomBetween(random, -amount, amount);
  const chips = Array.from({ length: STONE_CHIPS }, () => ({
    facing: new Vector3(spread(1), spread(1), spread(1)).normalize(),
    depth: randomBetween(random, 0.62, 0.9),
  }));
  const turn = new Quaternion().setFromAxisAngle(chips[0].facing, spread(0.5));
  const scale = new Vector3(...size).multiplyScalar(1 + spread(0.15));
  const colour = new Color(paint).offsetHSL(spread(0.03), 0, 0).multiplyScalar(1 + spread(0.25));
  const ball = detail === 0 ? new OctahedronGeometry(1.15) : new IcosahedronGeometry(1.1, detail - 1);
  const corners = Array.from({ length: ball.attributes.position.count }, (_, index): Corner => {
    const position = new Vector3().fromBufferAttribute(ball.attributes.position, index).applyQuaternion(turn);
    const normal = position.clone().divide(scale).normalize();
    for (const { facing, depth } of detail === 0 ? [] : chips) {
      position.multiplyScalar(Math.min(1, depth / Math.max(position.dot(facing), depth)));
    }
    const shade = 0.85 + 0.3 * position.y;
    position.multiply(scale).add(new Vector3(...at));
    return {
      position,
      normal,
      colour: colour.clone().multiplyScalar(shade),
      grain: position.clone().multiplyScalar(GRAIN.stone),
    };
  });
  return Array.from(
    { length: corners.length / 3 },
    (_, face) => corners.slice(face * 3, face * 3 + 3) as Triangle,
  );
}
