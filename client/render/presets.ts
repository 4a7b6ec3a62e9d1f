import type { Quality } from './quality.ts';

export interface Preset {
  /** The most pixels that the canvas may hold. */
  pixels: number;
  shadowTexels: number;
  /** Shadows reach this far from their centre, which lies ahead of the camera. */
  shadowMetres: number;
  /** 1 or 4. */
  shadowTaps: number;
  pointLights: number;
  raindrops: number;
}

export const PRESETS: Record<Quality, Preset> = {
  minimal: {
    pixels: 960 * 540,
    shadowTexels: 768,
    shadowMetres: 24,
    shadowTaps: 1,
    pointLights: 2,
    raindrops: 600,
  },
  low: {
    pixels: 1280 * 720,
    shadowTexels: 1280,
    shadowMetres: 36,
    shadowTaps: 4,
    pointLights: 3,
    raindrops: 1200,
  },
  medium: {
    pixels: 1920 * 1080,
    shadowTexels: 2048,
    shadowMetres: 56,
    shadowTaps: 4,
    pointLights: 4,
    raindrops: 2000,
  },
  high: {
    pixels: 2560 * 1440,
    shadowTexels: 4096,
    shadowMetres: 90,
    shadowTaps: 4,
    pointLights: 6,
    raindrops: 3000,
  },
};
