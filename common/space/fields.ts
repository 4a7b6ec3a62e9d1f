import * as v from 'valibot';
import { MAX_REFERENCE_LENGTH } from './limits.ts';

/** A content name, unique within its kind and its pack. */
export const Name = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,47}$/, 'Use a-z, 0-9 and hyphens'));
/** Shown to players, always as text. */
export const Title = v.pipe(v.string(), v.minLength(1), v.maxLength(80));
export const Description = v.pipe(v.string(), v.maxLength(400));
/** The address of a file, relative to the space.json that names it. */
export const FileName = v.pipe(v.string(), v.minLength(1), v.maxLength(300));
/** The address of another space or page, which may be relative. */
export const Reference = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_REFERENCE_LENGTH));
export const Finite = v.pipe(v.number(), v.finite());
export const Positive = v.pipe(Finite, v.gtValue(0));
export const NonNegative = v.pipe(Finite, v.minValue(0));
export const Fraction = v.pipe(Finite, v.minValue(0), v.maxValue(1));
export const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9999));
export const Colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'Use #rrggbb'));
/** Items by name, each with a count. */
export const ItemCounts = v.record(Name, Count);

export function between(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(Finite, v.minValue(low), v.maxValue(high));
}

export function listOf<Entry extends v.GenericSchema>(
  entry: Entry,
  limit: number,
): v.GenericSchema<v.InferInput<Entry>[], v.InferOutput<Entry>[]> {
  return v.pipe(v.array(entry), v.maxLength(limit));
}

/** The nearest thing to some words that is a `Name`. */
export function toName(words: string, ifNone: string): string {
  const plain = words.normalize('NFKD').toLowerCase().replaceAll(/\p{M}/gu, '');
  return /[a-z][a-z0-9-]{0,39}/.exec(plain.replaceAll(/[^a-z0-9]+/g, '-'))?.[0].replace(/-$/, '') ?? ifNone;
}
