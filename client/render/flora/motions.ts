import type { Land } from '#common/land/land.ts';
import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import { clamp, smoothstep, TAU } from '#common/math/scalar.ts';
import type { Prop } from '#common/props/prop.ts';
import type { PropSpec } from '#common/space/prop.ts';

/** A blow swings the top of a prop by up to this many metres, and a small prop by this angle. */
const SHAKE = { seconds: 0.6, hertz: 7, metres: 0.22, mostAngle: toRadians(2.5) };
/** A tree's fall takes this long for each root of a metre of its height. */
const FALL_SECONDS = 0.5;
const BOUNCE = { seconds: 0.45, angle: toRadians(4) };
/** A fallen tree rests on its crown, which lies this share of the way up and holds the trunk off the ground. */
const CROWN_SHARE = 0.7;
const PROPPED_METRES = 0.5;
const TREE_SINKING = { after: 1.2, seconds: 2.2 };
const ROCK_SINKING = { after: 0, seconds: 0.45 };
const MAX_MOTIONS = 12;

/** A prop that has been struck, or that is going. */
export interface Motion {
  readonly prop: Prop;
  /** Null for a prop that only shakes. */
  readonly fall: { readonly yaw: number; readonly restAngle: number } | null;
  seconds: number;
  /** Angles towards x and z. */
  leanX: number;
  leanZ: number;
  sunkMetres: number;
}

/** A fall towards `yaw` that ends along the ground there. */
export function fallOf(prop: Prop, spec: PropSpec, land: Land, yaw: number): Motion['fall'] {
  const run = spec.height * prop.scale * CROWN_SHARE;
  const rise = land.heightAt(prop.x + forwardX(yaw) * run, prop.z + forwardZ(yaw) * run) - prop.y;
  return { yaw, restAngle: Math.atan2(run, rise + PROPPED_METRES) };
}

export function addMotion(motions: Motion[], prop: Prop, fall: Motion['fall']): void {
  const earlier = motions.findIndex((motion) => motion.prop.x === prop.x && motion.prop.z === prop.z);
  if (earlier >= 0) motions.splice(earlier, 1);
  else if (motions.length === MAX_MOTIONS) motions.shift();
  motions.push({ prop, fall, seconds: 0, leanX: 0, leanZ: 0, sunkMetres: 0 });
}

function lean(motion: Motion, yaw: number, angle: number): void {
  motion.leanX = forwardX(yaw) * angle;
  motion.leanZ = forwardZ(yaw) * angle;
}

/** Returns whether the motion goes on. */
function pose(motion: Motion, spec: PropSpec): boolean {
  const { prop, fall, seconds } = motion;
  const height = spec.height * prop.scale;
  if (!fall) {
    const fading = Math.max(0, 1 - seconds / SHAKE.seconds) ** 2;
    const swing = Math.min(SHAKE.mostAngle, SHAKE.metres / height);
    lean(motion, prop.yaw, swing * fading * Math.cos(seconds * SHAKE.hertz * TAU));
    return seconds < SHAKE.seconds;
  }

  const isTree = spec.collider?.kind === 'trunk';
  const fallSeconds = isTree ? FALL_SECONDS * Math.sqrt(height) : 0;
  const sinceLanding = seconds - fallSeconds;
  if (isTree) {
    const bounce = BOUNCE.angle * Math.sin(Math.PI * clamp(sinceLanding / BOUNCE.seconds, 0, 1));
    lean(motion, fall.yaw, fall.restAngle * Math.min(1, seconds / fallSeconds) ** 3 - bounce);
  }
  const sinking = isTree ? TREE_SINKING : ROCK_SINKING;
  const sunk = smoothstep(sinking.after, sinking.after + sinking.seconds, sinceLanding);
  motion.sunkMetres = sunk * sunk * (isTree ? spec.radius * prop.scale : height);
  return sunk < 1;
}

export function advanceMotions(motions: Motion[], specs: readonly PropSpec[], deltaSeconds: number): void {
  for (let index = motions.length - 1; index >= 0; index--) {
    const motion = motions[index];
    motion.seconds += deltaSeconds;
    if (!pose(motion, specs[motion.prop.kind])) motions.splice(index, 1);
  }
}
