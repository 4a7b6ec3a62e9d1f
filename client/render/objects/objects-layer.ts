import { Group, type Material, Matrix4, Sphere } from 'three';
import { MODEL_GRAIN_RANGE, type ModelSpec } from '#common/space/model.ts';
import type { Assets } from '../../assets.ts';
import { createInstances, type Instances } from '../instances.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Quality } from '../quality.ts';
import { SHADOW_ONLY } from '../shadow.ts';
import type { Stage } from '../stage.ts';
import { createModelAtlas, RUN_CORNERS, type Runs } from './model-atlas.ts';
import fragment from './object.frag.glsl?raw';
import vertex from './object.vert.glsl?raw';

export type ObjectLook = 'solid' | 'ghost-ok' | 'ghost-blocked';

/** Rigid models: what is held, built, dropped or about to be placed. */
export interface ObjectsLayer extends Layer {
  /** For this frame only. It copies the matrix. A model that the space lacks is not drawn. */
  place(modelName: string, matrix: Matrix4, look?: ObjectLook): void;
}

/** How far the fine mesh, the shadow and the model itself last, in metres for each metre of its radius. */
const REACH: Record<Quality, { fine: number; shadow: number; drawn: number }> = {
  minimal: { fine: 9, shadow: 14, drawn: 90 },
  low: { fine: 16, shadow: 30, drawn: 140 },
  medium: { fine: 30, shadow: 60, drawn: 200 },
  high: { fine: 50, shadow: 90, drawn: 300 },
};
/** Small things count as this large, or they would coarsen in the hand. */
const LEAST_RADIUS_METRES = 0.6;
const MAX_RUNS = 4096;
const MATRIX_FLOATS = 16;

interface Model {
  radius: number;
  fine: Runs;
  coarse: Runs;
}

interface Placement {
  model: Model;
  matrix: Matrix4;
  look: ObjectLook;
}

interface Batch extends Instances {
  count: number;
}

const bounds = new Sphere();

function createBatch(material: Material): Batch {
  const positions = Array.from({ length: RUN_CORNERS }, (_, corner) => [corner, 0, 0]).flat();
  const attributes = ['axisX', 'axisY', 'axisZ', 'origin'];
  return { ...createInstances({ positions, attributes, capacity: MAX_RUNS }, material), count: 0 };
}

function addRuns(batch: Batch, runs: Runs, { matrix, look }: Placement): void {
  if (batch.count + runs.count > MAX_RUNS) return;
  for (let run = 0; run < runs.count; run++) {
    const at = batch.count++ * MATRIX_FLOATS;
    matrix.toArray(batch.values, at);
    batch.values[at + 3] = runs.first + run;
    batch.values[at + 7] = Number(look === 'ghost-blocked');
  }
}

export function createObjectsLayer(
  stage: Stage,
  specs: Record<string, ModelSpec>,
  assets: Pick<Assets, 'loadMesh'>,
): ObjectsLayer {
  const atlas = createModelAtlas();
  const shader = { vertex, fragment, uniforms: { uModels: atlas.uniform } };
  const defines = { GRAIN_RANGE: MODEL_GRAIN_RANGE };
  const solidMaterial = stage.createMaterial({ ...shader, name: 'object', defines, shadow: 'solid' });
  const ghostMaterial = stage.createMaterial({
    ...shader,
    name: 'ghost',
    defines: { ...defines, GHOST: 1 },
    transparent: true,
  });
  const solids = createBatch(solidMaterial);
  const shadows = createBatch(solidMaterial);
  const ghosts = createBatch(ghostMaterial);
  const batches = [solids, shadows, ghosts];
  shadows.mesh.castShadow = true;
  shadows.mesh.layers.set(SHADOW_ONLY);
  ghosts.mesh.renderOrder = 1;

  /** Null while it loads. */
  const models = new Map<string, Model | null>();
  const placements: Placement[] = [];
  let placed = 0;

  async function load(name: string, { radius, fine, coarse }: ModelSpec): Promise<void> {
    models.set(name, null);
    const meshes = await Promise.all([assets.loadMesh(fine), assets.loadMesh(coarse)]);
    models.set(name, { radius, fine: atlas.add(meshes[0]), coarse: atlas.add(meshes[1]) });
  }

  function sortIntoBatches(placement: Placement, { camera, frustum }: Frame): void {
    const { model, matrix, look } = placement;
    const reach = REACH[stage.quality];
    bounds.center.setFromMatrixPosition(matrix);
    bounds.radius = matrix.getMaxScaleOnAxis();
    const away = bounds.center.distanceTo(camera.position) / Math.max(bounds.radius, LEAST_RADIUS_METRES);
    if (away < reach.drawn && frustum.intersectsSphere(bounds)) {
      addRuns(look === 'solid' ? solids : ghosts, away < reach.fine ? model.fine : model.coarse, placement);
    }
    if (look === 'solid' && away < reach.shadow && stage.shadowFrustum.intersectsSphere(bounds)) {
      addRuns(shadows, model.coarse, placement);
    }
  }

  return {
    object: new Group().add(solids.mesh, shadows.mesh, ghosts.mesh),
    place(name, matrix, look = 'solid') {
      if (!models.has(name) && Object.hasOwn(specs, name)) void load(name, specs[name]);
      const model = models.get(name);
      if (!model) return;
      const placement = (placements[placed++] ??= { model, matrix: new Matrix4(), look });
      placement.model = model;
      placement.look = look;
      placement.matrix.makeScale(model.radius, model.radius, model.radius).premultiply(matrix);
    },
    update(frame) {
      for (const batch of batches) batch.count = 0;
      for (let index = 0; index < placed; index++) sortIntoBatches(placements[index], frame);
      for (const batch of batches) batch.show(batch.count);
      placed = 0;
    },
    isSettled: () => [...models.values()].every((model) => model !== null),
    dispose() {
      for (const { mesh } of batches) mesh.geometry.dispose();
      for (const resource of [solidMaterial, ghostMaterial, atlas]) resource.dispose();
    },
  };
}
