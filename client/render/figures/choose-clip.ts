import type { BakedClip } from './bone-texture.ts';
import type { FigurePose } from './figure-pose.ts';
import type { Ground } from './footing.ts';
import type { Kit } from './kit.ts';

/** Below this many hip heights a second, a figure stands. */
const STANDING_SPEED = 0.08;
/** The gait in use is kept until another suits the speed better by this factor. */
const GAIT_LOYALTY = 1.2;
/** A flier is in the air above this many metres, and is taking off or landing below the next. */
const FLIGHT_METRES = { airborne: 0.5, clear: 2.5 };
/** In metres a second: it hovers below the first speed, and flaps while it climbs faster than the second. */
const FLIGHT_SPEEDS = { stall: 4, climb: 0.3 };
/** In level flight it flaps for this share of each cycle. */
const CRUISE = { cycleSeconds: 8, flapping: 0.3 };

/** What a figure's clip has to show: its activity, unless it is in the air. */
export function showOf(
  kit: Kit,
  pose: FigurePose,
  land: Ground,
  climbRate: number,
  ageSeconds: number,
): string {
  if (kit.rig.wings.length === 0 || pose.activity === 'dead') return pose.activity;
  const height = pose.y - land.heightAt(pose.x, pose.z);
  if (height < FLIGHT_METRES.airborne) return pose.activity;
  if (pose.activity === 'attack') return 'swoop';
  if (height < FLIGHT_METRES.clear || pose.speed < FLIGHT_SPEEDS.stall) return 'hover';
  if (climbRate > FLIGHT_SPEEDS.climb) return 'flap';
  const isDue = (ageSeconds / CRUISE.cycleSeconds) % 1 < CRUISE.flapping;
  return isDue && climbRate > -FLIGHT_SPEEDS.climb ? 'flap' : 'glide';
}

/** The clips that show an activity or, failing that, the figure's first. */
function clipsFor({ clips, spec }: Kit, shows: string): readonly BakedClip[] {
  return clips.get(shows) ?? clips.get(spec.clips[0].shows) ?? [];
}

export function chooseClip(kit: Kit, activity: string, speed: number, current?: BakedClip): BakedClip {
  const isMoving = speed > STANDING_SPEED * kit.rig.rest[0].y;
  const isUpright = activity === 'idle' || activity === 'move';
  const candidates = clipsFor(kit, isUpright ? (isMoving ? 'move' : 'idle') : activity);
  let best = candidates[0];
  let leastMisfit = Infinity;
  for (const clip of candidates) {
    if (clip.stride > 0 !== isMoving) continue;
    const pace = isMoving ? (speed * clip.seconds) / clip.stride : 1;
    const misfit = Math.max(pace, 1 / pace) / (clip === current ? GAIT_LOYALTY : 1);
    if (misfit >= leastMisfit) continue;
    leastMisfit = misfit;
    best = clip;
  }
  return best;
}
