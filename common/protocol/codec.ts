import { wrapAngle } from '../math/angle.ts';
import { clamp, TAU } from '../math/scalar.ts';
import { BitReader, BitWriter, MalformedError } from './bits.ts';

/** A writer and its reader, made together so that they cannot drift apart. Readers bound all that they read. */
export interface Codec<Value> {
  write(writer: BitWriter, value: Value): void;
  read(reader: BitReader): Value;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;
type Fields = Record<string, Codec<unknown>>;
type Struct<Of extends Fields> = { [Key in keyof Of]: ValueOf<Of[Key]> };
type Union<Of extends Record<string, Fields>> = {
  [Kind in keyof Of]: { kind: Kind } & Struct<Of[Kind]>;
}[keyof Of];

export const flag: Codec<boolean> = {
  write: (writer, value) => writer.flag(value),
  read: (reader) => reader.flag(),
};

export const unsigned: Codec<number> = {
  write: (writer, value) => writer.unsigned(value),
  read: (reader) => reader.unsigned(),
};

export const float32: Codec<number> = {
  write: (writer, value) => writer.float32(value),
  read: (reader) => reader.float32(),
};

/** As `float32`, for a number that costs work in proportion to its size. */
export function float32Within(limit: number): Codec<number> {
  return {
    write: (writer, value) => writer.float32(value),
    read(reader) {
      const value = reader.float32();
      if (Math.abs(value) > limit) throw new MalformedError('A number is out of range');
      return value;
    },
  };
}

export function bits(count: number): Codec<number> {
  return { write: (writer, value) => writer.bits(value, count), read: (reader) => reader.bits(count) };
}

/** A number of either sign, rounded to a multiple of `step`. */
export function fixed(step: number): Codec<number> {
  return {
    write: (writer, value) => writer.signed(Math.round(value / step)),
    read: (reader) => reader.signed() * step,
  };
}

/** As `fixed`, for a number that is seldom more than `usual` from zero. */
export function small(step: number, usual: number): Codec<number> {
  const usualBits = Math.round(Math.log2((2 * usual) / step));
  return {
    write: (writer, value) => writer.small(Math.round(value / step), usualBits),
    read: (reader) => reader.small(usualBits) * step,
  };
}

/** A number from `-limit` to `limit`. Zero and both ends are exact. */
export function within(limit: number, bitCount: number): Codec<number> {
  const steps = (1 << (bitCount - 1)) - 1;
  return {
    write: (writer, value) => writer.bits(Math.round(clamp(value / limit, -1, 1) * steps), bitCount),
    read: (reader) => clamp(reader.signedBits(bitCount) / steps, -1, 1) * limit,
  };
}

export function angle(bitCount: number): Codec<number> {
  const step = TAU / (1 << bitCount);
  return {
    write: (writer, value) => writer.bits(Math.round(wrapAngle(value) / step), bitCount),
    read: (reader) => reader.signedBits(bitCount) * step,
  };
}

export function bytes(maxLength: number): Codec<Uint8Array> {
  return { write: (writer, value) => writer.bytes(value), read: (reader) => reader.bytes(maxLength) };
}

export function text(maxBytes: number): Codec<string> {
  return { write: (writer, value) => writer.text(value), read: (reader) => reader.text(maxBytes) };
}

export function indexBelow(count: number): Codec<number> {
  const bitCount = 32 - Math.clz32(count - 1);
  return {
    write: (writer, value) => writer.bits(value, bitCount),
    read(reader) {
      const index = reader.bits(bitCount);
      if (index >= count) throw new MalformedError('An index is out of range');
      return index;
    },
  };
}

export function oneOf<const Value>(values: readonly Value[]): Codec<Value> {
  const index = indexBelow(values.length);
  return {
    write: (writer, value) => index.write(writer, values.indexOf(value)),
    read: (reader) => values[index.read(reader)],
  };
}

export function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    write(writer, value) {
      writer.flag(value !== null);
      if (value !== null) codec.write(writer, value);
    },
    read: (reader) => (reader.flag() ? codec.read(reader) : null),
  };
}

export function list<Value>(codec: Codec<Value>, maxLength: number): Codec<readonly Value[]> {
  return {
    write(writer, values) {
      writer.unsigned(values.length);
      for (const value of values) codec.write(writer, value);
    },
    read: (reader) => Array.from({ length: reader.unsigned(maxLength) }, () => codec.read(reader)),
  };
}

export function struct<Of extends Fields>(fields: Of): Codec<Struct<Of>> {
  const keys = Object.keys(fields);
  return {
    write(writer, value) {
      for (const key of keys) fields[key].write(writer, value[key]);
    },
    read(reader) {
      const value: Record<string, unknown> = {};
      for (const key of keys) value[key] = fields[key].read(reader);
      return value as Struct<Of>;
    },
  };
}

/** One of several structs, told apart by `kind`. The tag is a byte, so a new kind leaves the others as they were. */
export function union<Of extends Record<string, Fields>>(variants: Of): Codec<Union<Of>> {
  const kinds = Object.keys(variants);
  const structs = Object.values(variants).map((fields) => struct(fields));
  return {
    write(writer, value) {
      const index = kinds.indexOf(value.kind as string);
      writer.unsigned(index);
      structs[index].write(writer, value);
    },
    read(reader) {
      const index = reader.unsigned(kinds.length - 1);
      return { kind: kinds[index], ...structs[index].read(reader) } as Union<Of>;
    },
  };
}

export function encode<Value>(codec: Codec<Value>, value: Value): Uint8Array {
  const writer = new BitWriter();
  codec.write(writer, value);
  return writer.finish();
}

export function decode<Value>(codec: Codec<Value>, encoded: Uint8Array): Value {
  return codec.read(new BitReader(encoded));
}
