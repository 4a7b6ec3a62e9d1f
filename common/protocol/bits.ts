const INITIAL_BYTES = 256;
const VARIABLE_GROUP_BITS = 7;
const VARIABLE_GROUP_RANGE = 128;
const MAX_VARIABLE_GROUPS = 7;

const floatScratch = new DataView(new ArrayBuffer(8));

/** Bytes from a peer or a file that are not what they claim to be. */
export class MalformedError extends Error {}

/** Packs values with no padding between them, lowest bit first. */
export class BitWriter {
  #bytes = new Uint8Array(INITIAL_BYTES);
  #position = 0;

  get byteLength(): number {
    return Math.ceil(this.#position / 8);
  }

  /** The low `count` bits of an integer; `count` is at most 32. */
  bits(value: number, count: number): void {
    this.#reserve(count);
    for (let done = 0; done < count; ) {
      const offset = this.#position & 7;
      const width = Math.min(8 - offset, count - done);
      this.#bytes[this.#position >>> 3] |= ((value >>> done) & ((1 << width) - 1)) << offset;
      this.#position += width;
      done += width;
    }
  }

  flag(value: boolean): void {
    this.bits(value ? 1 : 0, 1);
  }

  /** A whole number from 0, in one byte for each seven bits that it needs. */
  unsigned(value: number): void {
    let rest = value;
    while (rest >= VARIABLE_GROUP_RANGE) {
      this.bits((rest % VARIABLE_GROUP_RANGE) + VARIABLE_GROUP_RANGE, 8);
      rest = Math.floor(rest / VARIABLE_GROUP_RANGE);
    }
    this.bits(rest, 8);
  }

  /** A whole number of either sign; those near zero are shortest. */
  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** A number of either sign. It takes `usualBits` and one more, and two more each time that its size doubles. */
  small(value: number, usualBits: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    let width = usualBits;
    for (; rest >= 2 ** width; rest -= 2 ** width++) this.flag(true);
    this.flag(false);
    this.bits(rest, width);
  }

  float32(value: number): void {
    floatScratch.setFloat32(0, value);
    this.bits(floatScratch.getUint32(0), 32);
  }

  bytes(value: Uint8Array): void {
    this.unsigned(value.length);
    this.#position = this.byteLength * 8;
    this.#reserve(value.length * 8);
    this.#bytes.set(value, this.byteLength);
    this.#position += value.length * 8;
  }

  text(value: string): void {
    this.bytes(new TextEncoder().encode(value));
  }

  /** What has been written, in a buffer of its own. */
  finish(): Uint8Array {
    return this.#bytes.slice(0, this.byteLength);
  }

  #reserve(bitCount: number): void {
    const needed = Math.ceil((this.#position + bitCount) / 8);
    if (needed <= this.#bytes.length) return;
    const larger = new Uint8Array(needed * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

/** Reads what a `BitWriter` wrote. It throws `MalformedError` rather than return nonsense. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #position = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.#position >= this.#bytes.length * 8;
  }

  bits(count: number): number {
    this.#require(count);
    let value = 0;
    for (let done = 0; done < count; ) {
      const offset = this.#position & 7;
      const width = Math.min(8 - offset, count - done);
      value |= ((this.#bytes[this.#position >>> 3] >>> offset) & ((1 << width) - 1)) << done;
      this.#position += width;
      done += width;
    }
    return value >>> 0;
  }

  /** Two's complement, as `BitWriter.bits` writes a negative number. */
  signedBits(count: number): number {
    return (this.bits(count) << (32 - count)) >> (32 - count);
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  unsigned(limit: number = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    let weight = 1;
    for (let group = 0; group < MAX_VARIABLE_GROUPS; group++) {
      value += this.bits(VARIABLE_GROUP_BITS) * weight;
      if (value > limit) break;
      if (!this.flag()) return value;
      weight *= VARIABLE_GROUP_RANGE;
    }
    throw new MalformedError('A number is out of range');
  }

  signed(): number {
    const folded = this.unsigned();
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  }

  small(usualBits: number): number {
    let folded = 0;
    let width = usualBits;
    for (; this.flag(); folded += 2 ** width++)
      if (width === 32) throw new MalformedError('A number is out of range');
    folded += this.bits(width);
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  }

  float32(): number {
    floatScratch.setUint32(0, this.bits(32));
    const value = floatScratch.getFloat32(0);
    if (!Number.isFinite(value)) throw new MalformedError('A number is not finite');
    return value;
  }

  bytes(maxLength?: number): Uint8Array {
    const length = this.unsigned(maxLength);
    const start = Math.ceil(this.#position / 8);
    this.#position = start * 8;
    this.#require(length * 8);
    this.#position += length * 8;
    return new Uint8Array(this.#bytes.subarray(start, start + length));
  }

  text(maxBytes?: number): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes(maxBytes));
  }

  #require(bitCount: number): void {
    if (this.#position + bitCount > this.#bytes.length * 8)
      throw new MalformedError('The data ends too soon');
  }
}
