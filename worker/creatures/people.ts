import { length2, type Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { TICKS_PER_SECOND } from '#common/time.ts';
import type { Person } from './habitat.ts';

export const PERSON_RADIUS = 0.35;
const STANDING_HEIGHT = 1.6;
const CROUCHING_HEIGHT = 0.9;
/** A guest's steps arrive in bursts, so velocity is smoothed by this share a tick. */
const VELOCITY_BLEND = 0.35;
/** Metres in one tick. More than this is a teleport. */
const LONGEST_STRIDE = 4;

/** A person as the creatures know them this tick. */
export interface Track extends Point {
  readonly id: number;
  height: number;
  noise: number;
  crouching: boolean;
  isCovered: boolean;
  alive: boolean;
  velocityX: number;
  velocityZ: number;
}

export function trackPeople(tracks: Track[], people: readonly Person[]): void {
  for (let index = 0; index < people.length; index++) {
    const { id, x, y, z, noise, crouching, isCovered = false, alive } = people[index];
    if (tracks[index]?.id !== id)
      tracks[index] = {
        id,
        x,
        y,
        z,
        height: 0,
        noise,
        crouching,
        isCovered,
        alive,
        velocityX: 0,
        velocityZ: 0,
      };
    const track = tracks[index];
    const rate = length2(x - track.x, z - track.z) > LONGEST_STRIDE ? 0 : TICKS_PER_SECOND;
    track.velocityX = lerp(track.velocityX, (x - track.x) * rate, VELOCITY_BLEND);
    track.velocityZ = lerp(track.velocityZ, (z - track.z) * rate, VELOCITY_BLEND);
    track.x = x;
    track.y = y;
    track.z = z;
    track.height = crouching ? CROUCHING_HEIGHT : STANDING_HEIGHT;
    track.noise = noise;
    track.crouching = crouching;
    track.isCovered = isCovered;
    track.alive = alive;
  }
  tracks.length = people.length;
}

export function findTrack(tracks: readonly Track[], personId: number): Track | null {
  for (const track of tracks) if (track.id === personId) return track;
  return null;
}

export function distanceToPeople(tracks: readonly Track[], x: number, z: number): number {
  let nearest = Infinity;
  for (const track of tracks) nearest = Math.min(nearest, length2(track.x - x, track.z - z));
  return nearest;
}
