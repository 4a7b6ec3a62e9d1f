import { type Object3D, Vector3 } from 'three';
import { FLOATS_PER_TRIANGLE, packFloats, packLevel } from '#common/imports/files.ts';
import { toDegrees, yawTowards } from '#common/math/angle.ts';
import type { EmitFile } from '#common/space/files.ts';
import { IMPORT_LIMITS, type ImportPart, type ImportSpec } from '#common/space/import.ts';
import { encodeMesh } from '../mesh-file.ts';
import { type ClipRanges, clipsTogether, creatureTakes, loopSecondsByNode, type Take } from './clips.ts';
import { lightsOf, type Markers, markersOf } from './fittings.ts';
import { findFooting, floorUnder } from './footing.ts';
import { createPalette, type Palette } from './materials.ts';
import { checkLimit, type Model } from './model.ts';
import { type BoundSurface, joinSurfaces, type PartMesh } from './part-mesh.ts';
import { createRigging, type Rigging, samplePoses } from './rigging.ts';
import { simplifyCollider, simplifyPart } from './simplify.ts';
import { boundsOf, type Corrections, type Role, stand } from './stance.ts';
import { posedTriangles, type Surface, surfacesOf } from './surfaces.ts';

/** The most triangles of each detail level. A scene is seen from inside, so it has one. */
const LEVELS: Record<Role, readonly number[]> = {
  prop: [40_000, 4000, 400],
  creature: [20_000, 2500, 400],
  scene: [600_000],
};
/** A level has at most this share of the triangles of the one before. */
const COARSER = 0.4;
/** No level strays by more than this share of the model's size. */
const MOST_ERROR = 0.06;
const PROP_COLLIDER = { triangles: 500, error: 0.01 };
const SCENE_COLLIDER_METRES = 0.01;
const MOST_LOOPS = 16;

export interface ImportOptions extends Corrections {
  readonly name: string;
  readonly title: string;
  readonly role: Role;
  readonly ranges?: ClipRanges;
}

export interface Imported extends Markers {
  readonly spec: ImportSpec;
}

interface Part {
  readonly look: ImportPart;
  readonly surfaces: BoundSurface[];
}

/** One take for each length of loop. Past a few lengths, the rest go along with the longest. */
function loopTakes(model: Model, loops: readonly number[]): Take[] {
  const lengths = [...new Set(loops)].filter((seconds) => seconds > 0).toSorted((a, b) => b - a);
  return lengths.slice(0, MOST_LOOPS).map((seconds) => ({ clips: clipsTogether(model), from: 0, seconds }));
}

function groupIntoParts(
  surfaces: readonly Surface[],
  palette: Palette,
  rigging: Rigging,
  loopOf: (surface: Surface) => number | undefined,
): Part[] {
  const parts = new Map<string, Part>();
  for (const surface of surfaces) {
    const look = { ...palette.describe(surface.material), loop: loopOf(surface) };
    const part = parts.get(JSON.stringify(look)) ?? { look, surfaces: [] };
    part.surfaces.push({ ...surface, binding: rigging.bind(surface) });
    checkLimit(parts.set(JSON.stringify(look), part).size, IMPORT_LIMITS.parts, 'materials');
  }
  return [...parts.values()];
}

async function bakeLevels(
  meshes: readonly PartMesh[],
  role: Role,
  metres: number,
  emit: EmitFile,
): Promise<ImportSpec['levels']> {
  const countOf = (parts: readonly PartMesh[]): number =>
    parts.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const levels: ImportSpec['levels'] = [];
  let finer = meshes;
  for (const most of LEVELS[role]) {
    const last = levels.at(-1);
    const share = Math.min(last ? COARSER : 1, most / countOf(finer));
    const results = await Promise.all(
      finer.map((mesh) => simplifyPart(mesh, { share, error: metres * MOST_ERROR })),
    );
    finer = results.map(([mesh]) => mesh);
    const triangles = countOf(finer);
    if (triangles === 0 || triangles === last?.triangles) break;
    const files = await Promise.all(
      finer.map(async (mesh) => (mesh.indices.length > 0 ? encodeMesh(mesh) : new Uint8Array())),
    );
    const error = (last?.error ?? 0) + Math.max(...results.map(([, strayed]) => strayed));
    levels.push({ file: emit(`level-${levels.length}.bin`, packLevel(files)), triangles, error });
  }
  return levels;
}

function bakeCollider(surfaces: readonly Surface[], role: Role, metres: number): Promise<Float32Array> {
  const corners = posedTriangles(surfaces);
  if (role === 'scene')
    return simplifyCollider(corners, IMPORT_LIMITS.colliderTriangles, SCENE_COLLIDER_METRES);
  return simplifyCollider(corners, PROP_COLLIDER.triangles, metres * PROP_COLLIDER.error);
}

/** A scene always has a spawn point. It faces the middle, unless the author has placed it. */
function markScene(root: Object3D, collider: Float32Array, middle: Vector3): Markers {
  const { links, spawns } = markersOf(root);
  if (spawns.length === 0) {
    const spot = findFooting(collider, middle);
    spawns.push({
      ...spot,
      yaw: toDegrees(yawTowards(middle.x - spot.x, middle.z - spot.z)),
      title: 'start',
    });
  }
  return { spawns, links: links.map((link) => ({ ...link, y: floorUnder(collider, link) })) };
}

/** Makes a model ready for a space. It throws what is wrong with it as a sentence that begins with "It". */
export async function bakeImport(model: Model, options: ImportOptions, emit: EmitFile): Promise<Imported> {
  const { name, title, role } = options;
  const surfaces = surfacesOf(model.root);
  const root = stand(model, surfaces, role, options);
  const box = boundsOf(surfaces);
  const metres = Math.max(...box.getSize(new Vector3()).toArray());

  const acts = role === 'creature' ? creatureTakes(model, options.ranges) : null;
  const rigging = createRigging(
    loopSecondsByNode(root, acts?.flatMap(({ clips }) => clips) ?? clipsTogether(model)),
  );
  const loops = new Map(surfaces.map((surface) => [surface, acts ? 0 : rigging.loopOf(surface)]));
  const takes = acts ?? loopTakes(model, [...loops.values()]);
  const loopOf = (surface: Surface): number | undefined =>
    loops.get(surface)
      ? Math.max(
          0,
          takes.findIndex(({ seconds }) => seconds === loops.get(surface)),
        )
      : undefined;
  const palette = createPalette();
  const parts = groupIntoParts(surfaces, palette, rigging, loopOf);
  const textures = await palette.emitTextures(emit);

  // What moves in a scene is not solid, or it would block the way where it no longer is.
  const solid = surfaces.filter((surface) => role === 'prop' || (role === 'scene' && !loops.get(surface)));
  const collider = solid.length > 0 ? await bakeCollider(solid, role, metres) : new Float32Array();
  const markers =
    role === 'scene' ? markScene(root, collider, box.getCenter(new Vector3())) : { links: [], spawns: [] };
  const spec: ImportSpec = {
    name,
    title,
    bounds: [box.min.toArray(), box.max.toArray()],
    levels: await bakeLevels(
      parts.map((part) => joinSurfaces(part.surfaces)),
      role,
      metres,
      emit,
    ),
    parts: parts.map(({ look }) => look),
    textures,
    ...(role === 'scene' ? lightsOf(root) : { lamps: [] }),
  };
  if (collider.length > 0)
    spec.collider = {
      file: emit('collider.bin', packFloats(collider)),
      triangles: collider.length / FLOATS_PER_TRIANGLE,
    };
  if (rigging.joints.length > 0) {
    // A skin that nothing animates still needs its one pose.
    const { matrices, ...poses } = samplePoses(
      root,
      rigging,
      takes.length > 0 ? takes : [{ clips: [], from: 0, seconds: 0.01 }],
    );
    spec.poses = { file: emit('poses.bin', packFloats(matrices)), ...poses };
  }
  return { spec, ...markers };
}
