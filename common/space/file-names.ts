import type * as v from 'valibot';
import { FileName } from './fields.ts';

/** The fields by which valibot's schemas hold other schemas. */
interface Shape {
  readonly entries?: Record<string, Shape>;
  readonly item?: Shape;
  readonly value?: Shape;
  readonly wrapped?: Shape;
}

function walk(shape: Shape | undefined, value: unknown, rename: (name: string) => string): unknown {
  if (shape === FileName) return typeof value === 'string' ? rename(value) : value;
  if (shape?.wrapped) return walk(shape.wrapped, value, rename);
  if (!shape || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => walk(shape.item, entry, rename));
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      walk(shape.entries?.[key] ?? shape.value, field, rename),
    ]),
  );
}

/** A copy of a value, with each field that its schema calls a `FileName` renamed. */
export function renameFiles<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: Value,
  rename: (name: string) => string,
): Value {
  return walk(schema as Shape, value, rename) as Value;
}
