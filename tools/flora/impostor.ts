import { Color } from 'three';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { CANVAS_HEIGHT, CANVAS_WIDTH, type Canvas, createCanvas } from './canvas.ts';
import type { Shape, Vertex } from './shape.ts';

/** How much light reaches the back of a crown, and its front. */
const BACK_LIGHT = 0.7;
const FRONT_LIGHT = 1.3;
/** An impostor is lit as leaves are, which is too bright for wood and stone. */
const WOOD_LIGHT = 0.5;
/** Seen from a little below, level fronds show their breadth, as they do to someone on the ground. */
const TILT = 0.3;

interface Size {
  radius: number;
  height: number;
}

/** The colour at a point of a triangle, or null in a gap between leaflets. */
function colourAt(corners: Vertex[], weights: number[], leaves: Canvas | null): Color | null {
  const colour = new Color(0, 0, 0);
  let across = 0;
  let along = 0;
  for (const [index, corner] of corners.entries()) {
    colour.add(corner.colour.clone().multiplyScalar(weights[index]));
    across += (corner.leaf?.across ?? 0) * weights[index];
    along += (corner.leaf?.along ?? 0) * weights[index];
  }
  if (!leaves || !corners[0].leaf) return colour.multiplyScalar(WOOD_LIGHT);
  if (Math.abs(across) >= 1) return null;
  const column = Math.floor(((across + 1) / 2) * CANVAS_WIDTH);
  const shade = leaves[Math.floor(along * CANVAS_HEIGHT) * CANVAS_WIDTH + column];
  return shade ? colour.multiply(shade) : null;
}

/** Draws a shape from the side, unlit but for the shade inside its crown, to fill its bounds. */
export function drawImpostor(shape: Shape, leaves: Canvas | null, { radius, height }: Size): Canvas {
  const canvas = createCanvas();
  const depths = new Float32Array(canvas.length).fill(-Infinity);
  for (let first = 0; first < shape.indices.length; first += 3) {
    const corners = shape.indices.slice(first, first + 3).map((index) => shape.vertices[index]);
    const xs = corners.map(({ position }) => ((position.x / radius + 1) / 2) * CANVAS_WIDTH);
    const ys = corners.map(
      ({ position: { y, z } }) => ((y + z * TILT * (1 - y / height)) / height) * CANVAS_HEIGHT,
    );
    const area = (xs[1] - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (ys[1] - ys[0]);
    const lastRow = Math.min(Math.max(...ys), CANVAS_HEIGHT - 2);
    const lastColumn = Math.min(Math.max(...xs), CANVAS_WIDTH - 1);
    for (let row = Math.max(Math.ceil(Math.min(...ys)), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.ceil(Math.min(...xs)), 0); column <= lastColumn; column++) {
        const second = ((column - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (row - ys[0])) / area;
        const third = ((xs[1] - xs[0]) * (row - ys[0]) - (column - xs[0]) * (ys[1] - ys[0])) / area;
        if (!(second >= 0 && third >= 0 && second + third <= 1)) continue;
        const weights = [1 - second - third, second, third];
        const depth = corners.reduce((sum, { position }, index) => sum + position.z * weights[index], 0);
        const sample = row * CANVAS_WIDTH + column;
        const colour = depth > depths[sample] && colourAt(corners, weights, leaves);
        if (!colour) continue;
        depths[sample] = depth;
        canvas[sample] = colour.multiplyScalar(
          lerp(BACK_LIGHT, FRONT_LIGHT, smoothstep(-0.5, 0.4, depth / radius)),
        );
      }
    }
  }
  return canvas;
}
