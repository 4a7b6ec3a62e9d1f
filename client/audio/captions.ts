import { distance, type Point } from '#common/math/point.ts';
import type { Sound } from '#common/space/sound.ts';
import { bearingOf, type Listener } from './hearing.ts';

export interface Caption {
  text: string;
  /** Radians from straight ahead, positive to the left; null for a sound that comes from no place. */
  bearing: number | null;
}

/** The same words are not repeated sooner than this. */
const REPEAT_MILLISECONDS = 2000;
/** Beyond this share of its range a sound is too faint to matter. */
const CAPTIONED_SHARE = 0.6;

/** Returns a function that gives a sound's caption, or null where none is due. It knows nothing of playback. */
export function createCaptioner(
  listener: Readonly<Listener>,
): (sound: Sound, at: Readonly<Point> | undefined) => Caption | null {
  const shownAt = new Map<string, number>();
  return ({ caption: text, range }, at) => {
    if (text === undefined || (at && distance(listener, at) > range * CAPTIONED_SHARE)) return null;
    const now = performance.now();
    if (now - (shownAt.get(text) ?? -Infinity) < REPEAT_MILLISECONDS) return null;
    shownAt.set(text, now);
    return { text, bearing: at ? bearingOf(listener, at) : null };
  };
}
