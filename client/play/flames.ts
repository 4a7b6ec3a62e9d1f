import type { Point } from '#common/math/point.ts';
import type { Scenery } from './scenery.ts';

/** A campfire's light comes from this far above its base. */
const GLOW_HEIGHT = 0.6;

export interface Flame extends Readonly<Point> {
  /** The same from frame to frame, even for a flame that moves. */
  readonly key: string;
  /** Against a campfire's. */
  readonly size: number;
}

export function showFlames({ effects, stage }: Scenery, flames: readonly Flame[]): void {
  effects.setFires(flames);
  stage.setLights(
    flames.map(({ x, y, z, size }) => ({ x, y: y + GLOW_HEIGHT * size, z, strength: Math.sqrt(size) })),
  );
}
