import { Ray, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { PROPS } from '#assets/props/props.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { buildShape, colliderOf } from '#tools/flora/bake-prop.ts';
import { COARSE, FINE } from '#tools/flora/shape.ts';

function inThrees(list) {
  return Array.from({ length: list.length / 3 }, (_, index) => list.slice(index * 3, index * 3 + 3));
}

function colliderTriangles(source) {
  const { vertices, triangles } = colliderOf(source);
  const points = inThrees(vertices).map((point) => new Vector3(...point));
  return inThrees(triangles).map((corners) => new Triangle(...corners.map((corner) => points[corner])));
}

function drawnTriangles(source, level) {
  const { vertices, indices } = buildShape(source, level);
  return inThrees(indices).map(
    (corners) => new Triangle(...corners.map((corner) => vertices[corner].position)),
  );
}

function furthestCorner(from, to) {
  const nearest = new Vector3();
  const corners = new Set(from.flatMap(({ a, b, c }) => [a, b, c]));
  const gapOf = (corner) =>
    Math.min(...to.map((triangle) => triangle.closestPointToPoint(corner, nearest).distanceTo(corner)));
  return Math.max(...[...corners].map(gapOf));
}

/** The highest surface above a spot, and its slope in degrees. The ground is level at 0. */
function surfaceAt(triangles, x, z) {
  const ray = new Ray(new Vector3(x, 100, z), new Vector3(0, -1, 0));
  let top = { height: 0, slope: 0 };
  for (const triangle of triangles) {
    const hit = ray.intersectTriangle(triangle.a, triangle.b, triangle.c, true, new Vector3());
    if (!hit || hit.y <= top.height) continue;
    top = { height: hit.y, slope: (Math.acos(triangle.getNormal(new Vector3()).y) * 180) / Math.PI };
  }
  return top;
}

/** The highest footing that a hunter reaches from the ground, rising `rise` at most within `stride` metres. */
function highestReached(triangles, rise, stride) {
  const random = createRandom(1);
  const spots = Array.from({ length: 1200 }, () => ({
    x: randomBetween(random, -4, 4),
    z: randomBetween(random, -4, 4),
  }));
  const footings = spots
    .map(({ x, z }) => ({ x, z, ...surfaceAt(triangles, x, z) }))
    .filter(({ slope }) => slope <= 50);
  const reached = new Set(footings.filter(({ height }) => height === 0));
  for (const from of reached) {
    for (const to of footings) {
      if (to.height - from.height <= rise && (to.x - from.x) ** 2 + (to.z - from.z) ** 2 <= stride ** 2)
        reached.add(to);
    }
  }
  return Math.max(...[...reached].map(({ height }) => height));
}

describe.each(PROPS.filter(({ collider }) => collider === 'mesh'))('the collider of $name', (source) => {
  test('is closed, and wound counter-clockwise from outside', () => {
    const edges = inThrees(colliderOf(source).triangles).flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    const forwards = new Set(edges.map(String));
    expect(forwards.size).toBe(edges.length);
    expect(edges.filter(([a, b]) => !forwards.has(String([b, a])))).toEqual([]);
    const triangles = colliderTriangles(source);
    const volume = triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
    expect(volume).toBeGreaterThan(0.5);
    expect(Math.min(...triangles.map((triangle) => triangle.getArea()))).toBeGreaterThan(0);
  });

  test('is the coarse mesh, and within 15 cm of the fine one, or 35 cm for a landmark', () => {
    const collider = colliderTriangles(source);
    for (const [level, tolerance] of [
      [COARSE, 0.01],
      [FINE, source.landmark ? 0.35 : 0.15],
    ]) {
      const drawn = drawnTriangles(source, level);
      expect(furthestCorner(drawn, collider)).toBeLessThan(tolerance);
      expect(furthestCorner(collider, drawn)).toBeLessThan(tolerance);
    }
  });
});

test.each([
  { name: 'slab', way: 'steps', rise: 0.45, stride: 0.5 },
  { name: 'boulder', way: 'a jump', rise: 1.1, stride: 1.2 },
  { name: 'crag', way: 'jumps', rise: 1.1, stride: 1.2 },
])('the top of a $name is reached by $way', ({ name, rise, stride }) => {
  const triangles = colliderTriangles(PROPS.find((source) => source.name === name));
  const top = Math.max(...triangles.map(({ a }) => a.y));
  expect(highestReached(triangles, rise, stride)).toBeGreaterThan(top - 0.05);
});
