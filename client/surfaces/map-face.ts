import type { Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import type { FrameParts } from '../play/frame.ts';
import { canvasFace, createCanvas, type Face } from './face.ts';

const MAP = { pixels: 512, metres: 900, everyMs: 500, dot: 6 };
const COLOURS = {
  unexplored: '#d9c7a0',
  friend: '#1fb5c4',
  self: '#ff5d33',
  pin: '#f59a3e',
  outline: '#1c120b',
};

/** The land round a spot as far as the viewer has explored it, with everyone on it. */
export function mapFace(
  { scenery, hud, replica, controls }: FrameParts,
  around: Readonly<Point>,
  aspect: number,
): Face {
  const pen = createCanvas(MAP.pixels, aspect);
  const face = canvasFace(pen.canvas);
  const { width, height } = pen.canvas;
  const viewpoint = { x: around.x, z: around.z, metresPerPixel: MAP.metres / width };
  let drawnAt = -Infinity;

  function mark({ x, z }: { x: number; z: number }, colour: string): void {
    pen.beginPath();
    pen.arc(
      width / 2 + (x - around.x) / viewpoint.metresPerPixel,
      height / 2 + (z - around.z) / viewpoint.metresPerPixel,
      MAP.dot,
      0,
      TAU,
    );
    Object.assign(pen, { fillStyle: colour, strokeStyle: COLOURS.outline, lineWidth: 2 }).fill();
    pen.stroke();
  }

  return {
    ...face,
    follow() {
      if (performance.now() - drawnAt < MAP.everyMs) return;
      drawnAt = performance.now();
      Object.assign(pen, { fillStyle: COLOURS.unexplored }).fillRect(0, 0, width, height);
      scenery.chart.draw(pen, viewpoint, hud.view.map);
      for (const marker of replica.known.markers) mark(marker, COLOURS.pin);
      for (const friend of replica.friends.values()) mark(friend, COLOURS.friend);
      mark(controls.hunter, COLOURS.self);
      face.texture.needsUpdate = true;
    },
  };
}
