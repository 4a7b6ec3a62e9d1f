import { AnimationMixer, LoopOnce, Matrix4, type Object3D, SkinnedMesh, Vector3 } from 'three';
import { FLOATS_PER_MATRIX } from '#common/imports/files.ts';
import { countFrames, IMPORT_LIMITS, type ImportClip } from '#common/space/import.ts';
import type { Take } from './clips.ts';
import { checkLimit } from './model.ts';
import type { Surface } from './surfaces.ts';

const FRAMES_PER_SECOND = 30;
/** Poses are sampled less often rather than hold more matrices than this. */
const MOST_MATRICES = 250_000;
const LEAST_SCALE = 1e-18;
/** Dropping a float's last ten bits moves nothing by more than a ten-thousandth, and halves the file. */
const KEPT_BITS = ~0x3ff;

/** A matrix that follows a node: it carries stored vertices to where they are now. */
interface Joint {
  readonly node: Object3D;
  readonly fromStored: Matrix4;
}

/** How a surface's vertices are stored, and which joint each of its bone numbers means. */
export interface Binding {
  readonly toStored: Matrix4;
  readonly joints: readonly number[];
}

/** Skinned meshes and moving nodes alike become joints. Joint 0 stays still. */
export interface Rigging {
  readonly joints: readonly Joint[];
  /** The seconds after which a surface's motion repeats, or 0 if it is still. */
  loopOf(surface: Surface): number;
  bind(surface: Surface): Binding;
}

function invertible(matrix: Matrix4): Matrix4 {
  return Math.abs(matrix.determinant()) > LEAST_SCALE ? matrix : matrix.identity();
}

export function createRigging(loopSeconds: ReadonlyMap<Object3D, number>): Rigging {
  const joints: Joint[] = [];

  function moversOf(node: Object3D | null): Object3D[] {
    return node ? [...(loopSeconds.has(node) ? [node] : []), ...moversOf(node.parent)] : [];
  }

  function jointFor(node: Object3D, fromStored: Matrix4): number {
    const index = joints.findIndex((joint) => joint.node === node && joint.fromStored.equals(fromStored));
    const number = index < 0 ? joints.push({ node, fromStored }) : index + 1;
    checkLimit(number, IMPORT_LIMITS.bones - 1, 'bones and moving nodes');
    return number;
  }

  function bindSkin({ skeleton: { bones, boneInverses }, bindMatrix }: SkinnedMesh): Binding {
    const toStored = invertible(bones[0].matrixWorld.clone().multiply(boneInverses[0]).multiply(bindMatrix));
    const toBound = bindMatrix.clone().multiply(toStored.clone().invert());
    return {
      toStored,
      joints: bones.map((bone, index) => jointFor(bone, boneInverses[index].clone().multiply(toBound))),
    };
  }

  return {
    joints,
    loopOf({ mesh }) {
      const movers = (mesh instanceof SkinnedMesh ? mesh.skeleton.bones : [mesh]).flatMap(moversOf);
      return movers.reduce((longest, node) => Math.max(longest, loopSeconds.get(node) ?? 0), 0);
    },
    bind({ mesh, copy }) {
      if (mesh instanceof SkinnedMesh) return bindSkin(mesh as SkinnedMesh);
      const [mover] = moversOf(mesh);
      if (!mover) return { toStored: mesh.matrixWorld.clone().multiply(copy), joints: [0] };
      const rest = invertible(mover.matrixWorld.clone());
      const within = new Matrix4();
      for (let node: Object3D | null = mesh; node && node !== mover; node = node.parent)
        within.premultiply(node.matrix);
      return {
        toStored: rest.clone().multiply(within).multiply(copy),
        joints: [jointFor(mover, rest.invert())],
      };
    },
  };
}

/** Returns what poses the model at a moment of a take. Clips shorter than the take repeat. */
function rehearse(root: Object3D, { clips, from, seconds }: Take): (share: number | null) => void {
  const mixer = new AnimationMixer(root);
  const actions = clips.map((clip) => mixer.clipAction(clip).setLoop(LoopOnce, 1).play());
  return (share) => {
    for (const action of actions) {
      const [time, { duration }] = [from + (share ?? 0) * seconds, action.getClip()];
      action.time =
        time > duration && seconds > duration && from === 0
          ? time % (duration || 1)
          : Math.min(time, duration);
    }
    if (share === null) mixer.stopAllAction();
    else mixer.update(0);
    root.updateMatrixWorld(true);
  };
}

/** A walk that was animated to travel is made to stay on the spot, since the game moves the creature. */
function travelOf(joints: readonly Joint[], pose: (share: number) => void): Vector3 {
  const [start, end] = [0, 1].map((share) => {
    pose(share);
    return joints.reduce(
      (sum, { node }) => sum.add(new Vector3().setFromMatrixPosition(node.matrixWorld)),
      new Vector3(),
    );
  });
  return end.sub(start).setY(0).divideScalar(Math.max(1, joints.length));
}

/** Each joint's matrix in each frame of each take. */
export function samplePoses(
  root: Object3D,
  { joints }: Rigging,
  takes: readonly Take[],
): { clips: ImportClip[]; bones: number; matrices: Float32Array } {
  const bones = joints.length + 1;
  const mostFrames = Math.min(IMPORT_LIMITS.frames, MOST_MATRICES / bones) - 2 * takes.length;
  const rate = Math.min(FRAMES_PER_SECOND, mostFrames / takes.reduce((sum, { seconds }) => sum + seconds, 0));
  const clips = takes.map(({ shows, seconds }) => ({
    shows,
    seconds,
    frames: Math.max(1, Math.floor(seconds * rate + 1e-3)) + 1,
  }));
  const matrices = new Float32Array(countFrames(clips) * bones * FLOATS_PER_MATRIX);
  const [matrix, back] = [new Matrix4(), new Matrix4()];
  let written = 0;
  const write = (): void =>
    matrices.set(matrix.transpose().elements.slice(0, FLOATS_PER_MATRIX), written++ * FLOATS_PER_MATRIX);
  for (const [index, take] of takes.entries()) {
    const pose = rehearse(root, take);
    const travel = take.shows === 'walk' || take.shows === 'run' ? travelOf(joints, pose) : new Vector3();
    for (let frame = 0; frame < clips[index].frames; frame++) {
      const share = frame / (clips[index].frames - 1);
      pose(share);
      back.makeTranslation(-travel.x * share, 0, -travel.z * share);
      matrix.identity();
      write();
      for (const { node, fromStored } of joints) {
        matrix.multiplyMatrices(back, node.matrixWorld).multiply(fromStored);
        write();
      }
    }
    pose(null);
  }
  const bits = new Int32Array(matrices.buffer);
  for (let at = 0; at < bits.length; at++) bits[at] &= KEPT_BITS;
  return { clips, bones, matrices };
}
