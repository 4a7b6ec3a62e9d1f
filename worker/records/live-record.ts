import type * as v from 'valibot';
import { parseRecord } from './format.ts';
import type { Records } from './records.ts';

/** Reads state that lives in its record alone. It gives the very same value until the record changes. */
export function liveReader<Value>(
  schema: v.GenericSchema<unknown, Value>,
  ifMissing: NoInfer<Value>,
): (records: Records, key: string) => Value {
  const parsed = new WeakMap<Uint8Array, Value>();
  return (records, key) => {
    const bytes = records.get(key);
    if (!bytes) return ifMissing;
    const value = parsed.get(bytes) ?? parseRecord(schema, key, bytes);
    parsed.set(bytes, value);
    return value;
  };
}
