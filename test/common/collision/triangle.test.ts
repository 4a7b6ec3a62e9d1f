import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { nearestOnTriangle } from '#common/collision/triangle.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';

test('the nearest point agrees with three.js on random triangles', () => {
  const random = createRandom(1);
  const anywhere = () => new Vector3(...[0, 1, 2].map(() => randomBetween(random, -3, 3)));
  for (let trial = 0; trial < 2000; trial++) {
    const triangle = new Triangle(anywhere(), anywhere(), anywhere());
    const data = Float64Array.of(
      ...triangle.a,
      ...triangle.b,
      ...triangle.c,
      ...triangle.getNormal(new Vector3()),
    );
    const point = anywhere();
    const nearest = new Vector3();
    nearestOnTriangle(data, 0, point, nearest);
    expect(nearest.distanceTo(triangle.closestPointToPoint(point, new Vector3()))).toBeLessThan(1e-9);
  }
});
