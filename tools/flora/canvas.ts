import { Color } from 'three';
import {
  encodePicture,
  PALETTE_SIZE,
  PICTURE_HEIGHT,
  PICTURE_PIXELS,
  PICTURE_WIDTH,
} from '#common/props/picture-file.ts';

/** Samples along each side of a pixel. */
export const SAMPLES = 2;
export const CANVAS_WIDTH: number = PICTURE_WIDTH * SAMPLES;
export const CANVAS_HEIGHT: number = PICTURE_HEIGHT * SAMPLES;
const BYTE = 255;
/** The palette starts with these shares of cover, in the picture's mean colour. The rest is opaque. */
const EDGE_ALPHAS = [0, 0.25, 0.5];
const PALETTE_ROUNDS = 6;

/** A linear colour for each covered sample, bottom row first. */
export type Canvas = (Color | null)[];

export function createCanvas(): Canvas {
  return Array.from({ length: CANVAS_WIDTH * CANVAS_HEIGHT }, () => null);
}

function meanOf(colours: readonly Color[]): Color {
  return colours
    .reduce((sum, colour) => sum.add(colour), new Color(0, 0, 0))
    .multiplyScalar(1 / colours.length);
}

function coveredSamples(canvas: Canvas, pixel: number): Color[] {
  const first = (Math.floor(pixel / PICTURE_WIDTH) * CANVAS_WIDTH + (pixel % PICTURE_WIDTH)) * SAMPLES;
  const rows = Array.from({ length: SAMPLES }, (_, row) => first + row * CANVAS_WIDTH);
  return rows.flatMap((start) => canvas.slice(start, start + SAMPLES)).filter((colour) => colour !== null);
}

function difference(a: Color, b: Color): number {
  return (a.r - b.r) ** 2 + (a.g - b.g) ** 2 + (a.b - b.b) ** 2;
}

function nearest(palette: readonly Color[], colour: Color): number {
  let best = 0;
  for (let index = 1; index < palette.length; index++) {
    if (difference(palette[index], colour) < difference(palette[best], colour)) best = index;
  }
  return best;
}

/** By k-means, starting from colours that lie far apart, so that a small flower keeps its own. */
function choosePalette(colours: readonly Color[], size: number): Color[] {
  let palette = [meanOf(colours)];
  while (palette.length < size) {
    const gaps = colours.map((colour) => difference(palette[nearest(palette, colour)], colour));
    palette.push(colours[gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b)))]);
  }
  for (let round = 0; round < PALETTE_ROUNDS; round++) {
    const groups = palette.map((): Color[] => []);
    for (const colour of colours) groups[nearest(palette, colour)].push(colour);
    palette = palette.map((colour, index) => (groups[index].length > 0 ? meanOf(groups[index]) : colour));
  }
  return palette;
}

export function toPictureFile(canvas: Canvas): Uint8Array {
  const samples = Array.from({ length: PICTURE_PIXELS }, (_, pixel) => coveredSamples(canvas, pixel));
  const colours = samples.map((covered) =>
    covered.length < EDGE_ALPHAS.length ? null : meanOf(covered).convertLinearToSRGB(),
  );
  const opaque = colours.filter((colour) => colour !== null);
  const palette = choosePalette(opaque, PALETTE_SIZE - EDGE_ALPHAS.length);
  // Clear pixels take the mean colour, or filtering would draw a dark rim around every leaf.
  const edge = meanOf(opaque);
  const entries = [
    ...EDGE_ALPHAS.map((alpha) => [...edge, alpha]),
    ...palette.map((colour) => [...colour, 1]),
  ];
  return encodePicture(
    Uint8Array.from(entries.flat(), (part) => Math.round(Math.min(part, 1) * BYTE)),
    Uint8Array.from(colours, (colour, pixel) =>
      colour ? EDGE_ALPHAS.length + nearest(palette, colour) : samples[pixel].length,
    ),
  );
}
