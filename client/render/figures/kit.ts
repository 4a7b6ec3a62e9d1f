import { Color, LinearSRGBColorSpace, type RawShaderMaterial, Vector2, Vector4 } from 'three';
import { decodeClips } from '#common/figures/clips.ts';
import { FINISHES } from '#common/figures/finishes.ts';
import { branchOf, createRig, NO_BONE, type Rig } from '#common/figures/rig.ts';
import { DETAIL_LEVELS, type FigureSpec } from '#common/space/figure.ts';
import type { Assets } from '../../assets.ts';
import { setShape } from '../instances.ts';
import skinning from '../shaders/skinning.glsl?raw';
import type { Stage } from '../stage.ts';
import { type Batch, createBatch } from './batch.ts';
import { type BakedClip, type BoneTexture, bakeClips, createBoneTexture, stepsOf } from './bone-texture.ts';
import fragment from './figure.frag.glsl?raw';
import vertex from './figure.vert.glsl?raw';
import surfaces from './surfaces.glsl?raw';

export type FigureAssets = Pick<Assets, 'loadFile' | 'loadMesh'>;

const FINISH_DEFINES = Object.fromEntries(FINISHES.map((name, index) => [name.toUpperCase(), index]));

/** All that is needed to pose and draw one kind of figure. Its files arrive as they are first wanted. */
export interface Kit {
  spec: FigureSpec;
  rig: Rig;
  /** A person holds things and makes gestures. */
  isPerson: boolean;
  /** The bones that gestures and carrying take over. */
  masks: Record<'upper' | 'lower' | 'head' | 'arms' | 'leftArm' | 'rightArm' | 'rightFingers', number[]>;
  /** By what they show. Empty until they have arrived. */
  clips: Map<string, BakedClip[]>;
  /** The finest detail level that has arrived, with all the coarser ones; `DETAIL_LEVELS` while none has. */
  finestLevel: number;
  isLoading: boolean;
  pictures: Batch[];
  shadows: Batch[];
  baked: BoneTexture;
  material: RawShaderMaterial;
}

function masksOf(rig: Rig): Kit['masks'] {
  const upper = branchOf(rig, rig.back.at(0) ?? NO_BONE);
  const right = rig.arms.at(1);
  return {
    upper,
    lower: [...rig.bones.keys()].filter((bone) => !upper.includes(bone)),
    arms: rig.arms.flatMap((arm) => branchOf(rig, arm.upper)),
    head: branchOf(rig, rig.neck.at(0) ?? rig.head),
    leftArm: branchOf(rig, rig.arms.at(0)?.upper ?? NO_BONE),
    rightArm: right ? branchOf(rig, right.lower) : [],
    rightFingers: right ? branchOf(rig, right.end).slice(1) : [],
  };
}

/** Left in sRGB: the shader mixes the skin's colours as a painter would, then converts. */
function srgb(colour: string): { value: Color } {
  return { value: new Color().setStyle(colour, LinearSRGBColorSpace) };
}

function createKit(stage: Pick<Stage, 'createMaterial'>, spec: FigureSpec, live: BoneTexture): Kit {
  const { skin } = spec;
  const rig = createRig(spec.bones, spec.quadruped);
  const baked = createBoneTexture(spec.clips.reduce((rows, clip) => rows + stepsOf(clip) + 1, 0));
  // Only uniforms differ between figures, so they all share one program.
  const material = stage.createMaterial({
    name: 'figure',
    vertex: skinning + vertex,
    fragment: `${surfaces}\n${fragment}`,
    defines: FINISH_DEFINES,
    shadow: 'solid',
    uniforms: {
      uBakedBones: { value: baked.texture },
      uLiveBones: { value: live.texture },
      uExtent: { value: spec.extent },
      uHead: { value: new Vector2(rig.head, rig.jaw) },
      uHeadPivot: { value: rig.rest[rig.head] ?? rig.rest[0] },
      uBack: srgb(skin.back),
      uFlank: srgb(skin.flank),
      uBelly: srgb(skin.belly),
      uMarks: srgb(skin.marks),
      uSkin: { value: new Vector4(skin.stripesPerMetre, skin.spots, skin.grain, skin.sockHeight) },
    },
  });
  return {
    spec,
    rig,
    isPerson: rig.grip !== NO_BONE && rig.arms.length === 2 && rig.back.length > 0,
    masks: masksOf(rig),
    clips: new Map(),
    finestLevel: DETAIL_LEVELS,
    isLoading: false,
    pictures: spec.levels.map(() => createBatch(material, false)),
    shadows: spec.levels.map(() => createBatch(material, true)),
    baked,
    material,
  };
}

/** A kit for each of a figure's looks. */
export function createKits(stage: Pick<Stage, 'createMaterial'>, spec: FigureSpec, live: BoneTexture): Kit[] {
  return [spec.levels, ...(spec.otherLooks ?? [])].map((levels) =>
    createKit(stage, { ...spec, levels }, live),
  );
}

async function loadClips(kit: Kit, assets: FigureAssets): Promise<void> {
  const clips = decodeClips(await assets.loadFile(kit.spec.clipsFile), kit.spec);
  for (const clip of bakeClips(kit.rig, clips, kit.baked)) {
    kit.clips.set(clip.shows, [...(kit.clips.get(clip.shows) ?? []), clip]);
  }
}

async function loadNextLevel(kit: Kit, assets: FigureAssets): Promise<void> {
  const level = kit.finestLevel - 1;
  kit.isLoading = true;
  const [shape] = await Promise.all([
    assets.loadMesh(kit.spec.levels[level].file),
    kit.clips.size === 0 ? loadClips(kit, assets) : undefined,
  ]);
  setShape(kit.pictures[level].mesh, shape);
  setShape(kit.shadows[level].mesh, shape);
  kit.finestLevel = level;
  kit.isLoading = false;
}

/** Fetches towards a detail level, coarse first, one file at a time. */
export function wantLevel(kit: Kit, level: number, assets: FigureAssets): void {
  if (level < kit.finestLevel && !kit.isLoading) void loadNextLevel(kit, assets);
}

export function disposeKit({ pictures, shadows, baked, material }: Kit): void {
  for (const batch of [...pictures, ...shadows]) batch.mesh.geometry.dispose();
  baked.texture.dispose();
  material.dispose();
}
