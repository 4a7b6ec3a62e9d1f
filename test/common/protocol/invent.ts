import { type Random, randomBetween, randomInteger, randomUnit } from '#common/math/random.ts';
import { BitReader, MalformedError } from '#common/protocol/bits.ts';
import type { Codec } from '#common/protocol/codec.ts';

const TEXTS = ['', 'world', '__proto__', '<img src=x onerror=alert(1)>', '\u202e\n\0', '🦖🦖'];
const WILD_WHOLES = [255, 65_535, 2 ** 30, 2 ** 31, 2 ** 32, 2 ** 48];
const WILD_FLOATS = [0, -1, 1e-40, 5000, -5000, 3e38, -3e38];
/** A bound this low is a choice among kinds, or a short list. */
const FEW = 128;
const LONGEST_LIST = 12;
const MAX_TRIES = 10_000;

export interface Hints {
  /** Ids and the like that mean something in the world under test. */
  wholes?: number[];
  floats?: number[];
}

/** A reader that makes its answers up. Whatever a codec reads from it is well formed, and means any old thing. */
class Inventor extends BitReader {
  readonly #random: Random;
  readonly #hints: Hints;

  constructor(random: Random, hints: Hints) {
    super(new Uint8Array());
    this.#random = random;
    this.#hints = hints;
  }

  #pick(values) {
    return values[randomInteger(this.#random, 0, values.length - 1)];
  }

  override bits(count: number) {
    return Math.floor(randomUnit(this.#random) * 2 ** count);
  }

  override unsigned(limit = Infinity) {
    if (limit < Infinity) return randomInteger(this.#random, 0, limit < FEW ? limit : LONGEST_LIST);
    const roll = randomUnit(this.#random);
    if (roll < 0.1) return this.#pick(WILD_WHOLES);
    if (roll < 0.4 && this.#hints.wholes) return this.#pick(this.#hints.wholes);
    return randomInteger(this.#random, 0, roll < 0.7 ? 2 : 40);
  }

  override small(usualBits: number) {
    return this.signedBits(usualBits + 2);
  }

  override float32() {
    const isWild = randomUnit(this.#random) < 0.05;
    const near = this.#pick(this.#hints.floats ?? [0]) + this.#pick([0, randomBetween(this.#random, -3, 3)]);
    return Math.fround(isWild ? this.#pick(WILD_FLOATS) : near);
  }

  override bytes(maxLength = 0) {
    return Uint8Array.from({ length: Math.min(maxLength, this.bits(5)) }, () => this.bits(8));
  }

  override text(maxBytes = Infinity) {
    return this.#pick(TEXTS.filter((words) => Buffer.byteLength(words) <= maxBytes));
  }
}

/** A message that a codec accepts. It needs no list of kinds, so it covers each new one as it is added. */
export function invent<Value>(codec: Codec<Value>, random: Random, hints: Hints = {}): Value {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      return codec.read(new Inventor(random, hints));
    } catch (error) {
      if (!(error instanceof MalformedError)) throw error;
    }
  }
  throw new Error('The codec accepts nothing that was made up for it.');
}
