import { Frustum, type PerspectiveCamera } from 'three';
import { clamp } from '#common/math/scalar.ts';
import type { Frame } from './layer.ts';

/** Work that can wait gets this share of the last frame's length, within these limits, and the most while loading. */
const SPARE_TIME = { share: 0.2, leastMs: 3, mostMs: 40 };

export interface FrameClock {
  readonly frame: Frame;
  start(seconds: number, deltaSeconds: number, isLoading: boolean): void;
  /** Promises the next layer one piece of spare work, however late the frame is, so that none starves. */
  nextLayer(): void;
}

export function createFrameClock(camera: PerspectiveCamera): FrameClock {
  let spareUntil = 0;
  let isOwedTurn = false;
  const frame = {
    camera,
    frustum: new Frustum(),
    seconds: 0,
    deltaSeconds: 0,
    isLoading: true,
    hasSpareTime(): boolean {
      const hasTime = isOwedTurn || performance.now() < spareUntil;
      isOwedTurn = false;
      return hasTime;
    },
  };
  return {
    frame,
    start(seconds, deltaSeconds, isLoading) {
      frame.seconds = seconds;
      frame.deltaSeconds = deltaSeconds;
      frame.isLoading = isLoading;
      const shareMs = deltaSeconds * 1000 * SPARE_TIME.share;
      const spareMs = isLoading ? SPARE_TIME.mostMs : clamp(shareMs, SPARE_TIME.leastMs, SPARE_TIME.mostMs);
      spareUntil = performance.now() + spareMs;
    },
    nextLayer() {
      isOwedTurn = true;
    },
  };
}
