import { CatmullRomCurve3, Color, type Curve, LineCurve3, Vector3 } from 'three';
import { toRadians } from '#common/math/angle.ts';
import { createRandom, type Random, randomBetween } from '#common/math/random.ts';
import { clamp, lerp, TAU } from '#common/math/scalar.ts';
import type { Ends, FrondsSource, Growth, LimbsSource, PropSource, Tube } from '#common/props/prop-source.ts';
import { sprayOutline } from './leaves.ts';
import { addRows, FINE, GOLDEN_ANGLE, type Level, type Shape, type Vertex } from './shape.ts';

const UP = new Vector3(0, 1, 0);
const ARC_POINTS = 6;
const HEARTWOOD = new Color('#e8c088');
/** Below the ground, so that no frond starts in the air. */
const ROOT = new LineCurve3(new Vector3(0, -0.06, 0), new Vector3(0, -0.05, 0));

/** Both levels draw the same random numbers, so each frond keeps its place when the level changes. */
interface Garden {
  shape: Shape;
  level: Level;
  random: Random;
  /** Upright cards are square. Fronds follow the outline of their picture. */
  squareLeaves: boolean;
}

interface Shoot {
  curve: Curve<Vector3>;
  length: number;
  outward: Vector3;
  sideways: Vector3;
}

function mixColours([first, last]: Ends<string>, amount: number): Color {
  return new Color(first).lerp(new Color(last), amount);
}

function sampleEvenly(values: readonly number[], amount: number): number {
  const place = amount * (values.length - 1);
  const before = Math.min(Math.floor(place), values.length - 2);
  return lerp(values[before], values[before + 1], place - before);
}

/** The arching lines of a whorl of fronds or limbs, spiralling up their parent. */
function shootsOf(random: Random, parent: Curve<Vector3>, whorl: FrondsSource | LimbsSource): Shoot[] {
  const firstAngle = randomBetween(random, 0, TAU);
  return Array.from({ length: whorl.count }, (_, index) => {
    const order = index / Math.max(whorl.count - 1, 1);
    const around = firstAngle + index * GOLDEN_ANGLE + randomBetween(random, -0.25, 0.25);
    const outward = new Vector3(Math.cos(around), 0, Math.sin(around));
    const sideways = new Vector3(-outward.z, 0, outward.x);
    const length = lerp(...whorl.length, order) * randomBetween(random, 0.78, 1.12);
    const rise = toRadians(lerp(...whorl.rise, order) + randomBetween(random, -7, 7));
    const wander = 'crooked' in whorl ? whorl.crooked : 0;
    const spread = 'spread' in whorl ? (whorl.spread ?? 0) : 0;

    const point = parent.getPointAt(lerp(...whorl.span, order));
    const points = [point.addScaledVector(outward, spread * randomBetween(random, 0.2, 1)).clone()];
    for (let step = 0; step < ARC_POINTS; step++) {
      const pitch = rise - (toRadians(whorl.droop) * (step + 0.5)) / ARC_POINTS;
      const heading = outward.clone().multiplyScalar(Math.cos(pitch)).addScaledVector(UP, Math.sin(pitch));
      heading.addScaledVector(sideways, wander * randomBetween(random, -1, 1));
      heading.y += wander * randomBetween(random, -0.6, 0.6);
      points.push(point.addScaledVector(heading, length / ARC_POINTS).clone());
    }
    return { curve: new CatmullRomCurve3(points), length, outward, sideways };
  });
}

function addFrond({ shape, level, random, squareLeaves }: Garden, fronds: FrondsSource, shoot: Shoot): void {
  const brightness = randomBetween(random, 0.78, 1.18);
  const roll = squareLeaves ? 0 : randomBetween(random, -0.35, 0.35);
  const breadth = fronds.breadth * shoot.length;
  const segments = fronds.segments[level];

  function vertexAt(along: number, across: number): Vertex {
    const position = shoot.curve.getPointAt(along).addScaledVector(shoot.sideways, across * breadth);
    position.y += (across * roll - Math.abs(across) * fronds.fold) * breadth;
    // Normals point out of the crown, so that a plant shades as one soft mass and not as cards.
    const normal = UP.clone();
    if (!squareLeaves)
      normal.addScaledVector(shoot.outward, 1.1).addScaledVector(shoot.sideways, across * 0.35);
    const tipward = Math.min(1, along ** 1.5 * 0.85 + Math.abs(across) * 0.22);
    const colour = mixColours(fronds.colours, tipward).multiplyScalar(brightness);
    return { position, normal: normal.normalize(), colour, moss: 0, leaf: { across, along } };
  }

  if (segments === 1 && !squareLeaves) {
    // A kite folded along its rib.
    const first = shape.vertices.length;
    shape.vertices.push(vertexAt(0, 0), vertexAt(0.42, -1.3), vertexAt(1, 0), vertexAt(0.42, 1.3));
    shape.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    return;
  }
  const columns = level === FINE && !squareLeaves ? [-1, 0, 1] : [-1, 1];
  const rows = Array.from({ length: segments + 1 }, (_, row) => {
    const along = row / segments;
    if (squareLeaves) return columns.map((side) => vertexAt(along, side));
    if (row === 0 || row === segments) return [vertexAt(along, 0)];
    const reach = sprayOutline(along) * (1 + 0.85 / segments);
    return columns.map((side) => vertexAt(along, side * reach));
  });
  addRows(shape, rows);
}

/** The face that a trunk shows once it is felled. */
function addCut(shape: Shape, ring: readonly Vertex[], normal: Vector3): void {
  const [first, ...rest] = ring
    .slice(1)
    .map(({ position }) => ({ position, normal, colour: HEARTWOOD, moss: 0, leaf: null }));
  addRows(shape, [[first], rest]);
}

function addTube({ shape, level }: Garden, curve: Curve<Vector3>, tube: Tube, isFelled = false): void {
  const sides = tube.sides[level];
  const spans = tube.rings[level];
  const rings = tube.capped ? spans + 2 : spans;
  if (sides === 0) return;
  const frames = curve.computeFrenetFrames(spans, false);
  const rows = Array.from({ length: rings + 1 }, (_, ring) => {
    // Caps are flat, so they take no length.
    const frame = tube.capped ? clamp(ring - 1, 0, spans) : ring;
    const along = frame / spans;
    const bulges = level === FINE && ring % 2 === 1 && tube.knobs !== undefined;
    const isCap = tube.capped && (ring === 0 || ring === rings);
    const radius = isCap ? 0 : sampleEvenly(tube.radii, along) * (bulges ? 1 + (tube.knobs ?? 0) : 1);
    const centre = curve.getPointAt(along);
    const colour = mixColours(tube.colours, along).multiplyScalar(bulges ? 1.3 : 1);
    const moss = (tube.moss ?? 0) * (1 - along / 2);
    if (radius === 0)
      return [
        {
          position: centre,
          normal: frames.tangents[frame].clone().multiplyScalar(ring === 0 ? -1 : 1),
          colour,
          moss,
          leaf: null,
        },
      ];
    return Array.from({ length: sides + 1 }, (__, side) => {
      const around = ((side % sides) / sides) * TAU;
      const normal = frames.normals[frame].clone().multiplyScalar(Math.cos(around));
      normal.addScaledVector(frames.binormals[frame], Math.sin(around));
      return { position: centre.clone().addScaledVector(normal, radius), normal, colour, moss, leaf: null };
    });
  });
  addRows(shape, rows);
  if (isFelled && level === FINE && !tube.capped) addCut(shape, rows[0], frames.tangents[0].clone().negate());
}

function grow(garden: Garden, parent: Curve<Vector3>, growth: Growth): void {
  for (const fronds of growth.fronds ?? []) {
    for (const shoot of shootsOf(garden.random, parent, fronds)) addFrond(garden, fronds, shoot);
  }
  for (const limbs of growth.limbs ?? []) {
    for (const { curve } of shootsOf(garden.random, parent, limbs)) {
      addTube(garden, curve, limbs);
      grow(garden, curve, limbs);
    }
  }
}

export function addPlant(shape: Shape, source: PropSource, level: Level): void {
  const garden = { shape, level, random: createRandom(1), squareLeaves: source.leaves?.kind === 'stalks' };
  grow(garden, ROOT, source);
  for (const stem of source.stems ?? []) {
    const curve = new CatmullRomCurve3(stem.path.map((point) => new Vector3(...point)));
    addTube(garden, curve, stem, source.yields?.tool === 'axe');
    grow(garden, curve, stem);
  }
}
