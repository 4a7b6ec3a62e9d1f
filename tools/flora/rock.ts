import { Color, Euler, Matrix3, Matrix4, Plane, Triangle, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { toRadians } from '#common/math/angle.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import type { RockSource } from '#common/props/prop-source.ts';
import { FINE, GOLDEN_ANGLE, type Level, type Shape, type Vertex } from './shape.ts';

/** The share of its height that a rock goes on below its origin. */
const BURIED = 0.35;
/** The fine mesh wears each edge down by this many metres, or by this share of a small facet. */
const WEAR = 0.11;
const MAX_WEAR_SHARE = 0.22;
const TOLERANCE = 1e-6;
const CORNER_STEPS_PER_METRE = 100;

interface Corner {
  point: Vector3;
  facets: Plane[];
}

function cuttingPlanes(rock: RockSource): Plane[] {
  const random = createRandom(rock.seed);
  const sheer = rock.sheer ?? 0;
  const planes = [
    new Plane(new Vector3(0, -1, 0), -BURIED),
    new Plane(new Vector3(0, 1, 0), -(rock.top ?? 1)),
  ];
  for (let facet = 0; facet < rock.facets; facet++) {
    const up = lerp(-0.15, 0.92, (facet + randomBetween(random, 0, 1)) / rock.facets) * (1 - sheer);
    const wander = randomBetween(random, -0.3, 0.3);
    const around = sheer === 1 ? (facet / rock.facets) * TAU + wander / 4 : facet * GOLDEN_ANGLE + wander;
    const out = Math.sqrt(1 - up * up);
    const normal = new Vector3(Math.cos(around) * out, up, Math.sin(around) * out);
    planes.push(new Plane(normal, -randomBetween(random, 0.76, 0.94)));
  }
  const [turnX, turnY, turnZ] = (rock.turn ?? [0, 0, 0]).map(toRadians);
  const placing = new Matrix4()
    .makeRotationFromEuler(new Euler(turnX, turnY, turnZ))
    .scale(new Vector3(...rock.size))
    .setPosition(...rock.at);
  return planes.map((plane) => plane.applyMatrix4(placing));
}

function meetingPoint([a, b, c]: Plane[]): Vector3 | null {
  const normals = new Matrix3().fromArray([...a.normal, ...b.normal, ...c.normal]).transpose();
  if (Math.abs(normals.determinant()) < TOLERANCE) return null;
  return new Vector3(-a.constant, -b.constant, -c.constant).applyMatrix3(normals.invert());
}

function findCorners(rock: RockSource): Corner[] {
  const planes = cuttingPlanes(rock);
  const corners: Corner[] = [];
  for (let a = 0; a < planes.length; a++) {
    for (let b = 0; b < a; b++) {
      for (let c = 0; c < b; c++) {
        const facets = [planes[a], planes[b], planes[c]];
        const point = meetingPoint(facets);
        if (point && planes.every((plane) => plane.distanceToPoint(point) < TOLERANCE)) {
          corners.push({ point, facets });
        }
      }
    }
  }
  return corners;
}

/** Triangles of the given points themselves, counter-clockwise from outside. */
function hullOf(points: Vector3[]): Vector3[][] {
  return new ConvexHull()
    .setFromPoints(points)
    .faces.map(({ edge }) => [edge.head().point, edge.next.head().point, edge.next.next.head().point]);
}

/** The coarse mesh, which is also what bodies collide with. */
function coarseHull(rock: RockSource): Vector3[][] {
  const rounded = findCorners(rock).map(({ point }) =>
    point.multiplyScalar(CORNER_STEPS_PER_METRE).round().divideScalar(CORNER_STEPS_PER_METRE),
  );
  return hullOf(rounded);
}

function paintVertex(rock: RockSource, position: Vector3, normal: Vector3): Vertex {
  const up = smoothstep(0, rock.size[1] * (rock.top ?? 1), position.y - rock.at[1]);
  const colour = new Color(rock.colours[0]).lerp(new Color(rock.colours[1]), up);
  return { position, normal, colour, moss: rock.moss, leaf: null };
}

/** Each facet shrinks a little and keeps its normal, so that the strips between them shade as worn edges. */
function addWornRock(shape: Shape, rock: RockSource): void {
  const corners = findCorners(rock);
  const indexOf = new Map<Vector3, number>();
  for (const facet of new Set(corners.flatMap(({ facets }) => facets))) {
    const outline = corners.filter(({ facets }) => facets.includes(facet)).map(({ point }) => point);
    const centre = outline.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(outline.length);
    for (const point of outline) {
      const worn = point.clone().lerp(centre, Math.min(MAX_WEAR_SHARE, WEAR / point.distanceTo(centre)));
      indexOf.set(worn, shape.vertices.push(paintVertex(rock, worn, facet.normal)) - 1);
    }
  }
  for (const point of hullOf([...indexOf.keys()]).flat()) shape.indices.push(indexOf.get(point) ?? 0);
}

export function addRock(shape: Shape, rock: RockSource, level: Level): void {
  if (level === FINE) {
    addWornRock(shape, rock);
    return;
  }
  const indexOf = new Map<string, number>();
  for (const [a, b, c] of coarseHull(rock)) {
    const normal = Triangle.getNormal(a, b, c, new Vector3());
    for (const point of [a, b, c]) {
      // Triangles of one facet share their vertices.
      const key = [...point, ...normal.clone().multiplyScalar(4).round()].join();
      const index = indexOf.get(key) ?? shape.vertices.push(paintVertex(rock, point, normal)) - 1;
      indexOf.set(key, index);
      shape.indices.push(index);
    }
  }
}
