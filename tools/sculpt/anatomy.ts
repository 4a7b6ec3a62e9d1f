import type { Finish } from '#common/figures/finishes.ts';
import type { FigureSource, Horn, Limb, Shape, Vector } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import type { BoneSpec } from '#common/space/figure.ts';
import { type Field, type Solid, solidOf } from './field.ts';
import { ON_BODY, onHead } from './placement.ts';
import { buildSkeleton } from './skeleton.ts';
import { type Segment, segmentsThrough } from './spline.ts';
import { add, scale } from './vector.ts';

const CLAW_COLOURS = ['#1d1815', '#5a5046'] as const;
const NAIL_COLOURS = ['#8d7f66', '#e2d5b4'] as const;
const NAIL_ANGLES = [-38, 0, 38];
/** The outer toes are this much of the middle one's length. */
const OUTER_TOE = 0.85;

/** Flesh that becomes one closed mesh. */
export interface Volume {
  field: Field;
  finish: Finish;
  /** Of the triangles that the parts leave. */
  share: number;
}

/** A figure's source, made ready to measure and mesh. */
export interface Anatomy {
  source: FigureSource;
  bones: BoneSpec[];
  spine: Segment[];
  /** The body with its skull first, then the head's pieces. */
  volumes: Volume[];
  claws: Horn[];
}

function heading(degrees: number): Vector {
  return [Math.sin(toRadians(degrees)), 0, Math.cos(toRadians(degrees))];
}

function endOf({ stations }: Limb): { at: Vector; bone: string | undefined } {
  const [x, y, z] = stations[stations.length - 1];
  return { at: [x, y, z], bone: stations.findLast((station) => station[5] !== undefined)?.[5] };
}

function toesOf(limb: Limb): { flesh: Shape; claw: Horn }[] {
  if (!limb.toes) return [];
  const { angles, length, radius } = limb.toes;
  const { at, bone } = endOf(limb);
  return angles.map((angle) => {
    const direction = heading(angle);
    const reach = length * (angle === 0 ? 1 : OUTER_TOE);
    const knuckle = add([at[0], radius, at[2]], direction, reach * 0.55);
    const tip = add([at[0], radius * 0.72, at[2]], direction, reach);
    return {
      flesh: {
        kind: 'sweep',
        bone,
        blend: radius / 2,
        stations: [
          [...at, radius * 1.1, radius * 1.1],
          [...knuckle, radius, radius],
          [...tip, radius * 0.8, radius * 0.75],
        ],
      },
      claw: {
        kind: 'horn',
        bone,
        at: add(tip, direction, radius * 0.3),
        reach: scale(direction, radius * 2.3),
        bend: [0, -radius * 0.7, 0],
        radius: radius * 0.66,
        spans: 2,
        colours: CLAW_COLOURS,
      },
    };
  });
}

function nailsOf(limb: Limb): Horn[] {
  const { nails: footRadius } = limb;
  if (footRadius === undefined) return [];
  const { at, bone } = endOf(limb);
  return NAIL_ANGLES.map(heading).map((direction) => ({
    kind: 'horn',
    bone,
    at: add([at[0], footRadius * 0.32, at[2]], direction, footRadius * 0.68),
    reach: add([0, -footRadius * 0.28, 0], direction, footRadius * 0.62),
    radius: footRadius * 0.36,
    taper: 'dome',
    spans: 2,
    colours: NAIL_COLOURS,
  }));
}

function solidsOfLimb(limb: Limb): Solid[] {
  const { stations, from, blend } = limb;
  const shapes: Shape[] = [
    { kind: 'sweep', stations, bone: from, blend },
    ...toesOf(limb).map((toe) => toe.flesh),
  ];
  return shapes.map((shape) => solidOf(shape, ON_BODY, { limbTop: stations[0][1] }));
}

/** Cuts the soles flat. */
function groundCut(cell: number): Solid {
  return {
    effect: 'carves',
    primitives: [{ distance: (_x, y) => y, bone: 'hips', girth: 0, centre: [0, 0, 0], radius: 0 }],
    blend: cell * 1.5,
    tint: null,
    region: 'trunk',
  };
}

export function buildAnatomy(source: FigureSource): Anatomy {
  const { spine, limbs = [], shapes = [], head, finish = 'scales' } = source;
  const body: Field = [
    ...(spine ? [solidOf({ kind: 'sweep', stations: spine }, ON_BODY, 'trunk')] : []),
    ...shapes.map((shape) => solidOf(shape, ON_BODY, 'trunk')),
    ...limbs.flatMap(solidsOfLimb),
    ...head.skull.map((shape) => solidOf(shape, onHead(head), 'head')),
    groundCut(source.cell),
  ];
  const pieces = head.pieces.map((piece) => ({
    field: piece.shapes.map((shape) => solidOf(shape, onHead(head, piece.bone), 'jaw')),
    finish: piece.finish ?? finish,
    share: piece.share,
  }));
  const share = pieces.reduce((left, piece) => left - piece.share, 1);
  return {
    source,
    bones: buildSkeleton(source),
    spine: segmentsThrough(spine ?? [], 'hips'),
    volumes: [{ field: body, finish, share }, ...pieces],
    claws: limbs.flatMap((limb) => [...toesOf(limb).map((toe) => toe.claw), ...nailsOf(limb)]),
  };
}
