import type { ModelPart, ModelSource, Pair } from '#common/space/model.ts';
import { asTrim } from './parts.ts';

const STONES = ['#8a8578', '#7a776e', '#938b7a'];
const MOSS = '#55743a';
const RUNE = '#4ad8e8';
const MIDDLE = 1.5;
const VOUSSOIRS = 11;
/** Radians to each side of the top. The rest of the ring is under the ground. */
const SWEEP = 2.72;

function onRing(angle: number, radius: number): Pair {
  return [Math.sin(angle) * radius, MIDDLE + Math.cos(angle) * radius];
}

function angleOf(index: number): number {
  return SWEEP * ((2 * index + 1) / VOUSSOIRS - 1);
}

function wedge(angle: number, half: number, [inner, outer]: Pair): Pair[] {
  return [
    onRing(angle - half, inner),
    onRing(angle + half, inner),
    onRing(angle + half, outer),
    onRing(angle - half, outer),
  ];
}

function voussoir(index: number): ModelPart[] {
  const angle = angleOf(index);
  const isProud = index % 2 === 1;
  const thickness = isProud ? 0.84 : 0.66;
  const outer = index === (VOUSSOIRS - 1) / 2 ? 2.62 : 2.2 + 0.16 * Number(isProud);
  const outline = wedge(angle, SWEEP / VOUSSOIRS - 0.008, [1.62, outer]);
  const rune = wedge(angle, isProud ? 0.02 : 0.1, isProud ? [1.76, 2.16] : [1.87, 1.94]);
  return [
    { shape: 'slab', colour: STONES[index % STONES.length], outline, thickness, grain: 0.3 },
    ...asTrim({ shape: 'slab', colour: RUNE, outline: rune, thickness: thickness + 0.03, glow: 1 }),
  ];
}

/** A ring of cut stones, a little sunk, that faces along z. */
export const portal: ModelSource = [
  ...Array.from({ length: VOUSSOIRS }, (_, index) => voussoir(index)).flat(),
  {
    shape: 'stone',
    colour: STONES[1],
    at: [2.05, 0.05, 0],
    size: [0.7, 0.6, 0.75],
    faceted: true,
    around: 2,
  },
  ...asTrim(
    {
      shape: 'stone',
      colour: STONES[0],
      at: [2.75, 0, 0.45],
      size: [0.34, 0.3, 0.3],
      faceted: true,
      around: 2,
    },
    {
      shape: 'stone',
      colour: MOSS,
      at: [2.3, 0.46, 0.1],
      size: [0.42, 0.16, 0.55],
      faceted: true,
      around: 2,
    },
    { shape: 'stone', colour: MOSS, at: [-1.05, 3.42, 0], size: [0.42, 0.16, 0.4], faceted: true },
  ),
];
