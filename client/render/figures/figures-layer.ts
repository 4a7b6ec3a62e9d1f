import { Group, type Matrix4, Quaternion, Vector3 } from 'three';
import { createPose } from '#common/figures/pose.ts';
import { FLOATS_PER_POSE, writeBoneMatrices } from '#common/figures/skinning.ts';
import { DETAIL_LEVELS, type FigureSpec, MAX_BONES } from '#common/space/figure.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Stage } from '../stage.ts';
import { addInstance, flushBatch, MAX_FIGURES } from './batch.ts';
import { createBoneTexture } from './bone-texture.ts';
import { BUDGETS, type Budget, chooseLevels, levelWanted, NOT_DRAWN } from './detail.ts';
import type { FigurePose } from './figure-pose.ts';
import { poseOwnView, writeHeadless } from './first-person.ts';
import { faceAlongLand, type Ground } from './footing.ts';
import { instanceOf } from './instance.ts';
import { createKits, disposeKit, type Kit, type FigureAssets, wantLevel } from './kit.ts';
import { poseLive } from './live-pose.ts';
import { type Hills, isWorthFetching, measure } from './measure.ts';
import { advanceTrack, createTrack, NOT_LIVE, type Track } from './track.ts';

const LIVE_ROWS = 64;
/** Saddled creatures leave this many rows for people. */
const BEARER_RESERVE = 12;
/** A figure under this size, radius over distance, measures the slope under it only once in so many frames. */
const DISTANT = { size: 0.03, frames: 6 };
/** A held model's +y lies along the grip's +z. */
const GRIP_TO_MODEL = new Quaternion(Math.SQRT1_2, 0, 0, Math.SQRT1_2);

const body = createPose(MAX_BONES);
const handAt = new Vector3();
const handFacing = new Quaternion();
const handScale = new Vector3();

/** Every creature and hunter. */
export interface FiguresLayer extends Layer {
  /** For this frame only. It copies the pose. In first person, move the camera first. */
  place(pose: FigurePose): void;
  /** Where to draw what a person who was just placed holds. False until their files have arrived. */
  handMatrix(id: number, out: Matrix4): boolean;
  /** The same for their left wrist. */
  offHandMatrix(id: number, out: Matrix4): boolean;
  /** The same for the `fixing` of a creature. It keeps its own size, and +z is ahead. */
  fixingMatrix(id: number, out: Matrix4): boolean;
  /** Whether one kind of figure can be drawn wherever it has been placed. */
  hasSettled(figure: number): boolean;
}

function isLoadedTo(level: number, kit: Kit): boolean {
  return !kit.isLoading || kit.finestLevel <= level;
}

type FiguresStage = Pick<Stage, 'createMaterial' | 'camera' | 'quality' | 'shadowFrustum'>;

/** A fraction would be allocated on its way back to `sort`. */
function largestFirst(a: Track, b: Track): number {
  return Number(b.size > a.size) - Number(b.size < a.size);
}

/** `onStep` is told when a foot of a near figure lands. */
export function createFiguresLayer(
  stage: FiguresStage,
  figures: readonly (FigureSpec | undefined)[],
  land: Ground & Hills,
  assets: FigureAssets,
  onStep?: (id: number, x: number, y: number, z: number) => void,
): FiguresLayer {
  const live = createBoneTexture(LIVE_ROWS);
  const kitsByFigure = figures.map((spec) => (spec ? createKits(stage, spec, live) : []));
  const kits = kitsByFigure.flat();
  const batches = kits.flatMap((kit) => [...kit.pictures, ...kit.shadows]);
  const object = new Group();
  for (const batch of batches) object.add(batch.mesh);
  const tracks = new Map<number, Track>();
  // Kept from frame to frame, since a list that is nearly in order sorts quickly.
  const bySize: Track[] = [];
  const candidates: Track[] = [];
  const people: Track[] = [];
  const surroundings = { land, people, seconds: 0 };
  let frameNumber = 0;
  let liveRows = 0;

  /** People are posed as they are placed, since the caller needs their hands at once. */
  function posePerson(track: Track): void {
    if (liveRows + 2 > LIVE_ROWS) return;
    people.push(track);
    poseInRow(track);
    if (track.pose.firstPerson) {
      poseOwnView(track, stage.camera, body);
      track.pictureRow = liveRows++;
      writeHeadless(track, body, live.values, track.pictureRow * FLOATS_PER_POSE);
    }
    track.gripAt.copy(body.joints[track.kit.rig.grip]);
    track.gripFacing.copy(body.facings[track.kit.rig.grip]);
    track.offHandAt.copy(body.joints[track.kit.rig.arms[0].end]);
    track.offHandFacing.copy(body.facings[track.kit.rig.arms[0].end]);
  }

  /** So is a creature that has something fixed to it. */
  function poseBearer(track: Track, { bone: name, ahead, up }: NonNullable<FigurePose['fixing']>): void {
    const { bones, rest } = track.kit.rig;
    const bone = bones.findIndex((other) => other.name === name);
    if (bone < 0 || liveRows + BEARER_RESERVE > LIVE_ROWS) return;
    poseInRow(track);
    track.gripFacing.copy(body.facings[bone]);
    track.gripAt.set(0, up, ahead).sub(rest[bone]).applyQuaternion(track.gripFacing).add(body.joints[bone]);
  }

  function findGrip(track: Track, gripAt = track.gripAt, gripFacing = track.gripFacing): void {
    const { pose, facing } = track;
    handAt.copy(gripAt).applyQuaternion(facing).multiplyScalar(pose.scale).add(pose);
    handFacing.multiplyQuaternions(facing, gripFacing);
  }

  function poseInRow(track: Track): void {
    faceAlongLand(track, land);
    poseLive(track, surroundings, body);
    track.pictureRow = liveRows++;
    track.shadowRow = track.pictureRow;
    writeBoneMatrices(track.kit.rig, body, live.values, track.pictureRow * FLOATS_PER_POSE);
  }

  function gatherCandidates(frame: Frame, budget: Budget): void {
    let kept = 0;
    for (const track of bySize) {
      if (track.frame === frameNumber) {
        measure(track, frame, stage.shadowFrustum, land, budget);
        bySize[kept++] = track;
      } else if (tracks.get(track.pose.id) === track) tracks.delete(track.pose.id);
    }
    bySize.length = kept;
    bySize.sort(largestFirst);
    let count = 0;
    for (const track of bySize)
      if ((track.isInView || track.isCasting) && count < MAX_FIGURES) candidates[count++] = track;
    candidates.length = count;
  }

  function drawCandidates(frame: Frame, budget: Budget): void {
    const lastLiveRow = Math.min(LIVE_ROWS, liveRows + budget.live);
    for (const track of candidates) {
      const { kit, level, shadowLevel } = track;
      // A hunter fills too much of the first picture to stay coarse.
      if (track.isInView && (kit.isPerson || !frame.isLoading))
        wantLevel(kit, levelWanted(budget, track.size), assets);
      if (level === NOT_DRAWN && shadowLevel === NOT_DRAWN) continue;
      if (track.pictureRow === NOT_LIVE) {
        if (level !== NOT_DRAWN && track.size > budget.sizes[1] && liveRows < lastLiveRow) poseInRow(track);
        else
          faceAlongLand(
            track,
            land,
            track.size > DISTANT.size || (frameNumber + track.pose.id) % DISTANT.frames === 0,
          );
      }
      if (level !== NOT_DRAWN)
        addInstance(kit.pictures[level], instanceOf(track, track.pictureRow, frame.seconds));
      if (shadowLevel !== NOT_DRAWN)
        addInstance(kit.shadows[shadowLevel], instanceOf(track, track.shadowRow, frame.seconds));
    }
  }

  return {
    object,
    place(pose) {
      const looks = kitsByFigure[pose.figure];
      const kit = looks[pose.look % looks.length];
      if (kit.finestLevel === DETAIL_LEVELS) {
        if (isWorthFetching(kit, pose, stage.camera, BUDGETS[stage.quality]))
          wantLevel(kit, DETAIL_LEVELS - 1, assets);
        return;
      }
      let track = tracks.get(pose.id);
      if (track?.kit !== kit) {
        track = createTrack(kit, pose, land);
        tracks.set(pose.id, track);
        bySize.push(track);
      }
      const hasStepped = advanceTrack(track, pose, land, surroundings.seconds);
      if (hasStepped) onStep?.(pose.id, pose.x, pose.y, pose.z);
      track.frame = frameNumber;
      track.pictureRow = NOT_LIVE;
      track.shadowRow = NOT_LIVE;
      if (kit.isPerson) posePerson(track);
      else if (pose.fixing) poseBearer(track, pose.fixing);
    },
    handMatrix(id, out) {
      const track = tracks.get(id);
      if (!track || !people.includes(track)) return false;
      findGrip(track);
      out.compose(handAt, handFacing.multiply(GRIP_TO_MODEL), handScale.setScalar(track.pose.scale));
      return true;
    },
    offHandMatrix(id, out) {
      const track = tracks.get(id);
      if (!track || !people.includes(track)) return false;
      findGrip(track, track.offHandAt, track.offHandFacing);
      out.compose(handAt, handFacing, handScale.setScalar(track.pose.scale));
      return true;
    },
    fixingMatrix(id, out) {
      const track = tracks.get(id);
      if (track?.frame !== frameNumber || track.pictureRow === NOT_LIVE) return false;
      findGrip(track);
      out.compose(handAt, handFacing, handScale.setScalar(1));
      return true;
    },
    update(frame) {
      const budget = BUDGETS[stage.quality];
      // Figures are placed before the frame's length is known, so easing runs one frame behind.
      surroundings.seconds = frame.deltaSeconds;
      gatherCandidates(frame, budget);
      chooseLevels(candidates, budget);
      drawCandidates(frame, budget);
      for (const batch of batches) flushBatch(batch);
      if (liveRows > 0) live.texture.needsUpdate = true;
      liveRows = 0;
      people.length = 0;
      frameNumber++;
    },
    hasSettled: (figure) => kitsByFigure[figure].every((kit) => isLoadedTo(DETAIL_LEVELS - 1, kit)),
    isSettled: () => kits.every((kit) => isLoadedTo(DETAIL_LEVELS - 2, kit)),
    dispose() {
      for (const kit of kits) disposeKit(kit);
      live.texture.dispose();
    },
  };
}
