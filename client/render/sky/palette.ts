import { Color } from 'three';
import { lerp, smoothstep } from '#common/math/scalar.ts';

const TINTS = [
  'horizon',
  'sunward',
  'middle',
  'zenith',
  'glow',
  'haze',
  'light',
  'ambientSky',
  'ambientGround',
  'fill',
  'cloudLit',
  'cloudShade',
] as const;
type Tint = (typeof TINTS)[number];

/** The colours of one moment, linear. */
export type Palette = Record<Tint, Color> & {
  /** 0 by day and 1 at night. It brings out the stars, and drains dim colours. */
  night: number;
};

/** Each tint is an sRGB colour and a brightness. */
function paint(night: number, tints: Record<Tint, [string, number]>): Palette {
  const colours = TINTS.map((tint) => [tint, new Color(tints[tint][0]).multiplyScalar(tints[tint][1])]);
  return { ...(Object.fromEntries(colours) as Record<Tint, Color>), night };
}

const NIGHT = paint(1, {
  horizon: ['#4a6498', 0.42],
  sunward: ['#5c7cb0', 0.46],
  middle: ['#2c4480', 0.42],
  zenith: ['#1c2c60', 0.42],
  glow: ['#90b0f0', 0.13],
  haze: ['#40609c', 0.5],
  light: ['#a0c0ff', 0.5],
  ambientSky: ['#7898e8', 0.4],
  ambientGround: ['#485c88', 0.2],
  fill: ['#90a8e8', 0.18],
  cloudLit: ['#8098c8', 0.3],
  cloudShade: ['#303c68', 0.42],
});

/** The sun is down and the moon not yet up, so the light can change places unseen. */
const TWILIGHT = paint(0.6, {
  horizon: ['#8c70a0', 0.5],
  sunward: ['#e07858', 0.55],
  middle: ['#505c9c', 0.55],
  zenith: ['#283878', 0.52],
  glow: ['#ff7040', 0],
  haze: ['#505898', 0.48],
  light: ['#c090b0', 0],
  ambientSky: ['#98a4e8', 0.6],
  ambientGround: ['#685878', 0.3],
  fill: ['#d0a8d0', 0.2],
  cloudLit: ['#d08090', 0.45],
  cloudShade: ['#484078', 0.5],
});

const EMBER = paint(0.08, {
  horizon: ['#e0909c', 0.68],
  sunward: ['#ff7428', 1.05],
  middle: ['#8084b8', 0.64],
  zenith: ['#344c94', 0.64],
  glow: ['#ff8038', 0.95],
  haze: ['#7870b4', 0.52],
  light: ['#ff9050', 1.9],
  ambientSky: ['#a0acec', 0.72],
  ambientGround: ['#806050', 0.42],
  fill: ['#ffc0a8', 0.32],
  cloudLit: ['#ff8858', 1.15],
  cloudShade: ['#806490', 0.62],
});

const GOLDEN = paint(0, {
  horizon: ['#e8b4a0', 0.9],
  sunward: ['#ffa040', 1.1],
  middle: ['#80a8c8', 0.8],
  zenith: ['#3a68a8', 0.8],
  glow: ['#ffb458', 1],
  haze: ['#6c8cc4', 0.62],
  light: ['#ffbc70', 1.9],
  ambientSky: ['#9cb8ec', 0.68],
  ambientGround: ['#7a6a3c', 0.5],
  fill: ['#ffd8b0', 0.4],
  cloudLit: ['#ffbc88', 1.25],
  cloudShade: ['#9484a8', 0.8],
});

const MELLOW = paint(0, {
  horizon: ['#e0c8b8', 0.88],
  sunward: ['#ffc880', 1.05],
  middle: ['#74a8d4', 0.8],
  zenith: ['#3a6cb4', 0.8],
  glow: ['#ffe4a8', 0.8],
  haze: ['#6c94cc', 0.64],
  light: ['#ffcc8c', 1.45],
  ambientSky: ['#a0bcec', 0.68],
  ambientGround: ['#807440', 0.5],
  fill: ['#ffe0c0', 0.34],
  cloudLit: ['#ffdcb4', 1.3],
  cloudShade: ['#9498bc', 0.8],
});

const NOON = paint(0, {
  horizon: ['#b8d4e4', 0.85],
  sunward: ['#e8e4d4', 0.95],
  middle: ['#60a4e0', 0.8],
  zenith: ['#3870c0', 0.78],
  glow: ['#f4fce8', 0.6],
  haze: ['#689cd8', 0.66],
  light: ['#ffe0a8', 1.06],
  ambientSky: ['#a8c4ec', 0.64],
  ambientGround: ['#847c48', 0.52],
  fill: ['#fff0dc', 0.26],
  cloudLit: ['#fff4e4', 1.4],
  cloudShade: ['#8ca4cc', 0.8],
});

/** The hours at which the sun and the moon trade the light. */
export const DAWN_HOUR = 5;
export const DUSK_HOUR = 20;

const DAY: [hour: number, Palette][] = [
  [0, NIGHT],
  [4, NIGHT],
  [DAWN_HOUR, TWILIGHT],
  [5.9, EMBER],
  [6.8, GOLDEN],
  [8.2, GOLDEN],
  [9.8, MELLOW],
  [11.5, NOON],
  [13.8, NOON],
  [15.6, MELLOW],
  [17.4, GOLDEN],
  [18.9, EMBER],
  [DUSK_HOUR, TWILIGHT],
  [21, NIGHT],
  [24, NIGHT],
];

export function createPalette(): Palette {
  const colours = Object.fromEntries(TINTS.map((tint) => [tint, new Color()]));
  return { ...(colours as Record<Tint, Color>), night: 0 };
}

/** `hour` runs from 0 to 24. */
export function paletteAt(hour: number, out: Palette): void {
  let next = 1;
  while (next < DAY.length - 1 && DAY[next][0] < hour) next++;
  const [fromHour, from] = DAY[next - 1];
  const [toHour, to] = DAY[next];
  const amount = smoothstep(fromHour, toHour, hour);
  for (const tint of TINTS) out[tint].lerpColors(from[tint], to[tint], amount);
  out.night = lerp(from.night, to.night, amount);
}

/** Under full cloud, each tint becomes a cool grey this many times as bright as the clear sky's ambient light. */
const OVERCAST: Record<Tint, number> = {
  horizon: 1.05,
  sunward: 1.3,
  middle: 0.95,
  zenith: 0.85,
  glow: 0.1,
  haze: 0.85,
  light: 0.3,
  ambientSky: 1.75,
  ambientGround: 0.55,
  fill: 0.45,
  cloudLit: 1.55,
  cloudShade: 0.55,
};
const OVERCAST_GREY = new Color(0.78, 1, 1.28);
/** Gloom dims the sky more than the ground, and spares the night, so that a storm stays playable. */
const GLOOM_ON_GROUND = 0.6;
const GROUND_TINTS = new Set<Tint>(['light', 'ambientSky', 'ambientGround', 'fill']);

const grey = new Color();

export function cloudOver(palette: Palette, overcast: number, gloom: number): void {
  const brightness = palette.ambientSky.g;
  for (const tint of TINTS) {
    const dimming = gloom * (1 - palette.night) * (GROUND_TINTS.has(tint) ? GLOOM_ON_GROUND : 1);
    // Direct light must stay out at twilight, while it changes places.
    const level = Math.min(
      brightness * OVERCAST[tint],
      tint === 'light' || tint === 'glow' ? palette[tint].g : Infinity,
    );
    palette[tint].lerp(grey.copy(OVERCAST_GREY).multiplyScalar(level), overcast).multiplyScalar(1 - dimming);
  }
}
