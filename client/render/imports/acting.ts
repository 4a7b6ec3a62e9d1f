import { hashUnit } from '#common/math/random.ts';
import { clamp, smoothstep } from '#common/math/scalar.ts';
import type { ClipName, ImportSpec } from '#common/space/import.ts';
import type { Life } from '#common/space/life.ts';
import type { FigurePose } from '../figures/figure-pose.ts';
import { flashOf } from '../figures/instance.ts';
import { rowOf } from './kit.ts';

const FADE_SECONDS = 0.25;
const STANDING_SPEED = 0.1;
/** A gait's clip is played between these many times as fast as it was made. */
const PACE = { least: 0.4, most: 1.8 };
const ONCE = new Set<ClipName | undefined>(['attack', 'flinch', 'dead', 'call']);
const STAND_INS: Partial<Record<string, ClipName>> = { walk: 'run', run: 'walk', drink: 'graze' };

/** What a creature with an imported body is playing. */
export interface Acting {
  clip: number;
  /** Of the clip. */
  share: number;
  /** The row that is fading out, and the share of the pose that it still has. */
  fromRow: number;
  fade: number;
  /** The last frame in which it was placed. */
  frame: number;
}

function showOf({ activity, speed, scale }: FigurePose, { walk, run }: Life['motion']): string {
  if (activity !== 'idle' && activity !== 'move') return activity;
  if (speed < STANDING_SPEED) return 'idle';
  return speed / scale > (walk + run) / 2 ? 'run' : 'walk';
}

function clipFor({ poses }: ImportSpec, shows: string): number {
  const indexOf = (name?: string): number =>
    poses?.clips.findIndex((clip) => name && clip.shows === name) ?? -1;
  return [shows, STAND_INS[shows], 'idle'].map(indexOf).find((index) => index >= 0) ?? 0;
}

export function createActing({ id }: FigurePose): Acting {
  return { clip: 0, share: hashUnit(id, 1), fromRow: 0, fade: 0, frame: 0 };
}

/** Moves it on, and writes the `frames` of import.vert.glsl. Says whether it has a clip for what it is doing. */
export function act(
  acting: Acting,
  spec: ImportSpec,
  life: Life,
  pose: FigurePose,
  seconds: number,
  out: Float32Array,
): boolean {
  const wanted = showOf(pose, life.motion);
  const clip = clipFor(spec, wanted);
  if (clip !== acting.clip)
    Object.assign(acting, {
      clip,
      fade: 1,
      fromRow: Math.round(rowOf(spec, acting.clip, acting.share)),
      share: acting.share % 1,
    });
  const { shows, seconds: length = 1 } = spec.poses?.clips[clip] ?? {};
  if (ONCE.has(shows)) {
    acting.share = Math.min(1, pose.activitySeconds / length);
  } else if (shows === 'walk' || shows === 'run') {
    const pace =
      pose.speed < STANDING_SPEED
        ? 0
        : clamp(pose.speed / pose.scale / life.motion[shows], PACE.least, PACE.most);
    acting.share = (acting.share + (pace * seconds) / length) % 1;
  } else if (wanted !== 'dead') {
    acting.share = (acting.share + seconds / length) % 1;
  }
  acting.fade = Math.max(0, acting.fade - seconds / FADE_SECONDS);
  const row = rowOf(spec, clip, acting.share);
  const flash = flashOf(pose);
  if (acting.fade > 0) out.set([Math.round(row), acting.fromRow, smoothstep(0, 1, acting.fade), flash]);
  else out.set([Math.floor(row), Math.ceil(row), row % 1, flash]);
  return shows === wanted;
}
