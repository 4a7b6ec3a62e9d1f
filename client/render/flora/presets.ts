import type { Quality } from '../quality.ts';

/**
 * What each preset may draw. Reaches are metres for a prop one metre tall; larger props are seen from further.
 * The three triangle budgets, shadows included, add up to the layer's share of the frame.
 */
export interface FloraPreset {
  drawCalls: number;
  meshTriangles: number;
  forestTriangles: number;
  /** The fine mesh gives way to the coarse one. */
  fineReach: number;
  /** The coarse mesh gives way to the impostor. */
  coarseReach: number;
  /** Undergrowth fades out. */
  smallReach: number;
  /** Meshes cast shadows up to this many metres away. Beyond, impostors do. */
  meshShadowMetres: number;
  /** Whether undergrowth and pick-ups cast shadows too. */
  smallShadows: boolean;
  /** Cells within this many metres list every prop. Beyond, there are only impostors. */
  nearMetres: number;
  /** Tall trees start to thin out here, and are gone at `forestMetres`. */
  thinningMetres: number;
  forestMetres: number;
  grass: GrassPreset;
}

export interface GrassPreset {
  triangles: number;
  bladesPerSquareMetre: number;
  /** Beyond this, blades thin out and widen. */
  denseMetres: number;
  metres: number;
  bladeWidth: number;
  /** Whether each triangle is cut into a fan of blades, for devices on which triangles cost more than pixels. */
  fans: boolean;
}

export const FLORA_PRESETS: Record<Quality, FloraPreset> = {
  minimal: {
    drawCalls: 18,
    meshTriangles: 6000,
    forestTriangles: 5000,
    fineReach: 4.2,
    coarseReach: 10,
    smallReach: 24,
    meshShadowMetres: 0,
    smallShadows: false,
    nearMetres: 80,
    thinningMetres: 260,
    forestMetres: 1600,
    grass: {
      triangles: 4000,
      bladesPerSquareMetre: 26,
      denseMetres: 6,
      metres: 27,
      bladeWidth: 0.5,
      fans: true,
    },
  },
  low: {
    drawCalls: 22,
    meshTriangles: 28_000,
    forestTriangles: 18_000,
    fineReach: 7,
    coarseReach: 18,
    smallReach: 40,
    meshShadowMetres: 0,
    smallShadows: false,
    nearMetres: 120,
    thinningMetres: 430,
    forestMetres: 2200,
    grass: {
      triangles: 16_000,
      bladesPerSquareMetre: 105,
      denseMetres: 5.5,
      metres: 34,
      bladeWidth: 0.042,
      fans: false,
    },
  },
  medium: {
    drawCalls: 40,
    meshTriangles: 76_000,
    forestTriangles: 42_000,
    fineReach: 11,
    coarseReach: 28,
    smallReach: 56,
    meshShadowMetres: 45,
    smallShadows: false,
    nearMetres: 180,
    thinningMetres: 680,
    forestMetres: 3000,
    grass: {
      triangles: 52_000,
      bladesPerSquareMetre: 210,
      denseMetres: 7,
      metres: 48,
      bladeWidth: 0.032,
      fans: false,
    },
  },
  high: {
    drawCalls: 60,
    meshTriangles: 220_000,
    forestTriangles: 120_000,
    fineReach: 18,
    coarseReach: 36,
    smallReach: 72,
    meshShadowMetres: 90,
    smallShadows: true,
    nearMetres: 256,
    thinningMetres: 1150,
    forestMetres: 3600,
    grass: {
      triangles: 150_000,
      bladesPerSquareMetre: 340,
      denseMetres: 10,
      metres: 60,
      bladeWidth: 0.026,
      fans: false,
    },
  },
};
