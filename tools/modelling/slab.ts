import { Color, Matrix4, ShapeUtils, Vector2, Vector3 } from 'three';
import type { Courses, Pair, SlabShape } from '#common/space/model.ts';
import type { Corner, Triangle } from './shapes.ts';

/** Noise repeats per metre, along and across the courses. */
const GRAIN = {
  timber: { along: 0.12, across: 2.6 },
  stone: { along: 0.7, across: 0.7 },
  straw: { along: 3.4, across: 0.16 },
};
/** Courses at least this many times as long as they are wide are timber. */
const TIMBER_SHAPE = 4;

function grainOf(courses: Courses | undefined): { along: number; across: number } {
  if (courses?.lapped) return GRAIN.straw;
  return courses && courses.length / courses.width < TIMBER_SHAPE ? GRAIN.stone : GRAIN.timber;
}

export function buildSlab(slab: SlabShape, paint: string): Triangle[] {
  const { outline, hole = [], thickness, at = [0, 0, 0], courses } = slab;
  const across = new Vector3(...(slab.across ?? [1, 0, 0])).normalize();
  const up = new Vector3(...(slab.up ?? [0, 1, 0])).normalize();
  const toModel = new Matrix4().makeBasis(across, up, across.clone().cross(up)).setPosition(...at);
  const grain = grainOf(courses);

  function corner([x, y]: Pair, z: number, normal: Vector3): Corner {
    // The pattern is projected along the axis that the face is most square to.
    const alongEdge = Math.abs(normal.x) > Math.abs(normal.y) ? y : x;
    const flat = normal.z === 0 ? [z, alongEdge] : [x, y];
    const [along, over] = courses?.upright ? flat.toReversed() : flat;
    return {
      position: new Vector3(x, y, z).applyMatrix4(toModel),
      normal: normal.clone().transformDirection(toModel),
      colour: new Color(paint),
      grain: new Vector3(along * grain.along, over * grain.across, 0),
      course: courses && [along / courses.length, over / courses.width],
    };
  }

  const points = [...outline, ...hole];
  const [outer, inner] = [outline, hole].map((loop) => loop.map((pair) => new Vector2(...pair)));
  const faces = ShapeUtils.triangulateShape(outer, inner.length > 0 ? [inner] : []).flatMap((face) => [
    face.map((index) => corner(points[index], thickness / 2, new Vector3(0, 0, 1))),
    face.toReversed().map((index) => corner(points[index], -thickness / 2, new Vector3(0, 0, -1))),
  ]);
  const edges = [outline, hole].flatMap((loop) =>
    loop.flatMap((from, index) => {
      const to = loop[(index + 1) % loop.length];
      const normal = new Vector3(to[1] - from[1], from[0] - to[0], 0).normalize();
      const [a, b] = [from, to].map((pair) => corner(pair, -thickness / 2, normal));
      const [c, d] = [to, from].map((pair) => corner(pair, thickness / 2, normal));
      return [
        [a, b, c],
        [a, c, d],
      ];
    }),
  );
  return [...faces, ...edges] as Triangle[];
}
