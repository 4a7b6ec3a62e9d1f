import type { Station, Vector } from '#common/figures/source.ts';
import { hipsOf } from './skeleton.ts';
import { length, subtract } from './vector.ts';

const SEGMENTS_PER_SPAN = 4;

export interface Section {
  at: Vector;
  halfWidth: number;
  halfDepth: number;
}

/** A straight stretch of a sweep. */
export interface Segment {
  from: Section;
  to: Section;
  bone: string;
  /** Metres along the sweep to its start. */
  along: number;
}

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function sectionAt(stations: readonly Station[], span: number, t: number): Section {
  const [a, b, c, d] = [-1, 0, 1, 2].map(
    (step) => stations[span + step] ?? stations[span + (step > 0 ? 1 : 0)],
  );
  const value = (field: 0 | 1 | 2 | 3 | 4): number => catmullRom(a[field], b[field], c[field], d[field], t);
  return { at: [value(0), value(1), value(2)], halfWidth: value(3), halfDepth: value(4) };
}

/** The bone that the stretch after a station follows: the last one named on the way out from the root. */
function boneOfSpan(stations: readonly Station[], span: number): string | undefined {
  const root = hipsOf(stations);
  const outwards =
    span < root ? stations.slice(span + 1, root + 1).toReversed() : stations.slice(root, span + 1);
  return outwards.findLast((station) => station[5] !== undefined)?.[5];
}

/** A smooth curve through the stations, as short segments. */
export function segmentsThrough(stations: readonly Station[], defaultBone: string): Segment[] {
  const steps = stations.length > 2 ? SEGMENTS_PER_SPAN : 1;
  const segments: Segment[] = [];
  let along = 0;
  for (let span = 0; span < stations.length - 1; span++) {
    for (let step = 0; step < steps; step++) {
      const from = sectionAt(stations, span, step / steps);
      const to = sectionAt(stations, span, (step + 1) / steps);
      segments.push({ from, to, bone: boneOfSpan(stations, span) ?? defaultBone, along });
      along += length(subtract(to.at, from.at));
    }
  }
  return segments;
}
