import * as v from 'valibot';
import { FileName, Name } from './fields.ts';
import { MAX_REFERENCE_LENGTH } from './limits.ts';
import { PLACE } from './place.ts';

export const SHOWING_KINDS = ['text', 'picture', 'video', 'audio', 'page', 'map'] as const;
/** It leaves room in an inscription for the kind. */
export const MAX_SOURCE_LENGTH: number = MAX_REFERENCE_LENGTH - 10;

const Source = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_SOURCE_LENGTH));

/** What is on a surface. `source` is the words themselves, or an address. */
export interface Showing {
  readonly kind: (typeof SHOWING_KINDS)[number];
  readonly source: string;
}

/** A sign, frame or screen, as a space.json lists it. */
export const SurfaceSchema = v.pipe(
  v.strictObject({
    piece: Name,
    ...PLACE,
    text: v.optional(Source),
    picture: v.optional(FileName),
    video: v.optional(FileName),
    audio: v.optional(Source),
    page: v.optional(Source),
    map: v.optional(v.literal(true)),
  }),
  v.check(
    (surface) => SHOWING_KINDS.filter((kind) => surface[kind]).length <= 1,
    `Give it only one of ${SHOWING_KINDS.join(', ')}`,
  ),
);

export type SurfaceSpec = v.InferOutput<typeof SurfaceSchema>;
type Shown = Pick<SurfaceSpec, Showing['kind']>;

export function inscriptionOf(showing: Showing | null): string {
  return showing ? `${showing.kind} ${showing.source}`.trim() : '';
}

/** Null for a blank surface. */
export function showingOf(inscription: string): Showing | null {
  const kind = SHOWING_KINDS.find((name) => name === inscription.split(' ', 1)[0]);
  return kind ? { kind, source: inscription.slice(kind.length + 1) } : null;
}

export function showingIn(fields: Shown): Showing | null {
  const kind = SHOWING_KINDS.find((name) => fields[name]);
  return kind ? { kind, source: kind === 'map' ? '' : String(fields[kind]) } : null;
}

export function asFields(showing: Showing | null): Shown {
  return showing ? { [showing.kind]: showing.kind === 'map' || showing.source } : {};
}
