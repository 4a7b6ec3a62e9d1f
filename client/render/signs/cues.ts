import { type Camera, Color } from 'three';
import type { Attention } from '#common/creatures/attention.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import { TICK_SECONDS } from '#common/time.ts';
import type { SeenCreature } from '../../replica/herd.ts';
import { addSign, SHAPES, type SignList } from './sign-list.ts';

const RANGE_METRES = 60;
/** Half the cue's height: metres up close, and a share of the distance further off. */
const LEAST_SIZE = 0.2;
const SIZE_PER_METRE = 0.03;
const POPPING_SECONDS = 0.15;
const FADING_SECONDS = [2.4, 3] as const;
/** The head is about this share of the way to the snout. */
const HEAD_SHARE = 0.75;
const AMBER = new Color('#ffc845');
const RED = new Color('#ff4a32');
const BONE = new Color('#fff1d0');
const POINTER = { share: 0.6, bobsPerSecond: 0.7 };
/** A chevron that brushes the camera would fill the picture. */
const POINTER_FADING_METRES = [2, 3.5] as const;

/** When each creature's attention last changed. */
export type Cues = WeakMap<SeenCreature, { attention: Attention; sinceTick: number }>;

function faceCamera(list: SignList, camera: Camera, size: number): void {
  list.across.setFromMatrixColumn(camera.matrixWorld, 0).multiplyScalar(size);
  list.along.setFromMatrixColumn(camera.matrixWorld, 1).multiplyScalar(size);
}

/** A chevron that bobs over a point. */
export function addPointer(list: SignList, at: Readonly<Point>, camera: Camera, tick: number): void {
  const distance = list.origin.copy(at).distanceTo(camera.position);
  const size = Math.max(LEAST_SIZE, distance * SIZE_PER_METRE) * POINTER.share;
  list.origin.y += size * (2 + 0.4 * Math.sin(tick * TICK_SECONDS * POINTER.bobsPerSecond * TAU));
  faceCamera(list, camera, size);
  addSign(list, SHAPES.POINTER, BONE, smoothstep(...POINTER_FADING_METRES, distance));
}

/** A question mark over a suspicious animal, and an exclamation mark over one that has just turned hostile. */
export function addCue(
  list: SignList,
  cues: Cues,
  creature: SeenCreature,
  camera: Camera,
  tick: number,
): void {
  const { attention, pose, scale, life } = creature;
  let cue = cues.get(creature);
  if (cue?.attention !== attention) {
    cue = { attention, sinceTick: tick };
    cues.set(creature, cue);
  }
  const seconds = (tick - cue.sinceTick) * TICK_SECONDS;
  if ((attention !== 'suspicious' && attention !== 'hostile') || seconds > FADING_SECONDS[1]) return;
  const ahead = life.body.front * HEAD_SHARE * scale;
  const top = creature.groundY + life.body.height * scale;
  list.origin.set(pose.x + forwardX(pose.yaw) * ahead, top, pose.z + forwardZ(pose.yaw) * ahead);
  const distance = list.origin.distanceTo(camera.position);
  if (distance > RANGE_METRES) return;
  const fullSize = Math.max(LEAST_SIZE, distance * SIZE_PER_METRE);
  const size = fullSize * smoothstep(-POPPING_SECONDS, POPPING_SECONDS, seconds);
  list.origin.y += 1.5 * fullSize;
  faceCamera(list, camera, size);
  const opacity = smoothstep(FADING_SECONDS[1], FADING_SECONDS[0], seconds);
  if (attention === 'hostile') addSign(list, SHAPES.EXCLAMATION, RED, opacity);
  else addSign(list, SHAPES.QUESTION, AMBER, opacity);
}
