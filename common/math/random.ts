// Integer arithmetic only, so every JavaScript engine draws the same numbers.

const UINT32_RANGE = 4294967296;

function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** 32 well-mixed bits from three integers. */
export function hashBits(a: number, b: number, c = 0): number {
  return scramble(Math.imul(a, 0x27d4eb2f) + Math.imul(b, 0x165667b1) + Math.imul(c, 0x9e3779b1));
}

export function hashText(text: string): number {
  return Array.from(text).reduce((hash, letter) => hashBits(hash, letter.codePointAt(0) ?? 0), 0);
}

/** A number in [0, 1) that depends on three integers alone. */
export function hashUnit(a: number, b: number, c = 0): number {
  return hashBits(a, b, c) / UINT32_RANGE;
}

/** A seeded stream. Its state is one integer, so it can be saved. */
export interface Random {
  state: number;
}

export function createRandom(seed: number): Random {
  return { state: scramble(seed) | 0 };
}

export function randomUnit(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return scramble(random.state) / UINT32_RANGE;
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * randomUnit(random);
}

/** Both ends included. */
export function randomInteger(random: Random, low: number, high: number): number {
  return Math.floor(randomBetween(random, low, high + 1));
}
