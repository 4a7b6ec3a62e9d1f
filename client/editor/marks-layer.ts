import { DoubleSide } from 'three';
import type { Land } from '#common/land/land.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import { createInstances } from '../render/instances.ts';
import type { Layer } from '../render/layer.ts';
import type { Stage } from '../render/stage.ts';
import fragment from './marks.frag.glsl?raw';
import vertex from './marks.vert.glsl?raw';

const MOST_STROKES = 4096;
const RING_STROKES = 40;
const WIDTH_RADIANS = 0.0022;
/** In the order of marks.vert.glsl's palette. */
const INKS = ['brush', 'chosen', 'spawn', 'range'] as const;

export interface Ring {
  readonly x: number;
  readonly z: number;
  /** Without a height it follows the land. */
  readonly y?: number;
  readonly radius: number;
  /** With a yaw, a pointer shows which way it faces. */
  readonly yaw?: number;
}

/** Rings on the ground, drawn over everything. */
export interface MarksLayer extends Layer {
  /** For this frame only. */
  ring(ring: Ring, ink: (typeof INKS)[number]): void;
}

export function createMarksLayer(stage: Stage, land: Land): MarksLayer {
  const material = stage.createMaterial({
    name: 'marks',
    vertex,
    fragment,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const positions = [0, -1, 0, 1, -1, 0, 1, 1, 0, 0, 1, 0];
  const strokes = createInstances(
    { positions, indices: [0, 1, 2, 0, 2, 3], attributes: ['from', 'to'], capacity: MOST_STROKES },
    material,
  );
  strokes.mesh.renderOrder = Infinity;
  let count = 0;

  return {
    object: strokes.mesh,
    ring({ x, y, z, radius, yaw }, ink) {
      function rim(bearing: number, metres: number): Point {
        const [east, south] = [x + forwardX(bearing) * metres, z + forwardZ(bearing) * metres];
        return { x: east, y: y ?? land.heightAt(east, south), z: south };
      }
      function stroke(from: Point, to: Point): void {
        if (count < MOST_STROKES)
          strokes.values.set(
            [from.x, from.y, from.z, INKS.indexOf(ink), to.x, to.y, to.z, WIDTH_RADIANS],
            count++ * 8,
          );
      }
      for (let step = 0; step < RING_STROKES; step++)
        stroke(rim((step * TAU) / RING_STROKES, radius), rim(((step + 1) * TAU) / RING_STROKES, radius));
      if (yaw !== undefined)
        for (const side of [-0.4, 0.4]) stroke(rim(yaw + side, radius), rim(yaw, radius * 1.5));
    },
    update() {
      strokes.show(count);
      count = 0;
    },
    isSettled: () => true,
    dispose() {
      strokes.mesh.geometry.dispose();
      material.dispose();
    },
  };
}
