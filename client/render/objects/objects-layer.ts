import { Group, type Material, Matrix4, Sphere } from 'three';
import { MODEL_GRAIN_RANGE, MODEL_LEVELS, type ModelSpec } from '#common/space/model.ts';
import type { Assets } from '../../assets.ts';
import { createInstances, type Instances } from '../instances.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Quality } from '../quality.ts';
import { SHADOW_ONLY } from '../shadow.ts';
import type { Stage } from '../stage.ts';
import { createModelAtlas, RUN_CORNERS, RUN_TEXELS, RUNS_PER_ROW, type Runs } from './model-atlas.ts';
import fragment from './object.frag.glsl?raw';
import vertex from './object.vert.glsl?raw';
import { createRation } from './ration.ts';

/** A ghost is see-through and shows its form. A glow is light itself, with no shaded side. */
export type ObjectLook = 'solid' | 'ghost-ok' | 'ghost-blocked' | 'glow';

/** Rigid models: what is held, built, dropped or about to be placed. */
export interface ObjectsLayer extends Layer {
  /**
   * For this frame only. It copies the matrix. A model that the space lacks is not drawn.
   * `tint`, as 0xrrggbb, washes over a solid model and is the colour of a ghost.
   */
  place(modelName: string, matrix: Matrix4, look?: ObjectLook, tint?: number): void;
}

type Reach = 'fine' | 'shadow' | 'drawn';

/**
 * `fine`, `shadow` and `drawn` are how far each lasts, in metres for each metre of a model's radius.
 * The nearest models alone get the runs of each, when there are more than these allow.
 */
const DETAIL: Record<Quality, Record<Reach | `${Reach}Runs`, number>> = {
  minimal: { fine: 9, shadow: 14, drawn: 90, fineRuns: 130, shadowRuns: 100, drawnRuns: 700 },
  low: { fine: 16, shadow: 30, drawn: 140, fineRuns: 500, shadowRuns: 400, drawnRuns: 3000 },
  medium: { fine: 30, shadow: 60, drawn: 200, fineRuns: 1500, shadowRuns: 1500, drawnRuns: 8000 },
  high: { fine: 50, shadow: 90, drawn: 300, fineRuns: 5000, shadowRuns: 4000, drawnRuns: 12_000 },
};
const TINTS: Record<ObjectLook, number> = {
  solid: 0,
  'ghost-ok': 0xb4ffdc,
  'ghost-blocked': 0xff4233,
  glow: 0xffffff,
};
/** Small things count as this large, or they would coarsen in the hand. */
const LEAST_RADIUS_METRES = 0.6;
const MAX_RUNS = 12_000;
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
  tint: number;
  /** From the eye. */
  metres: number;
  /** The same, for each metre of its radius. */
  away: number;
  isSeen: boolean;
  casts: boolean;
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

function addRuns(batch: Batch, runs: Runs, { matrix, look, tint }: Placement): void {
  if (batch.count + runs.count > MAX_RUNS) return;
  for (let run = 0; run < runs.count; run++) {
    const at = batch.count++ * MATRIX_FLOATS;
    matrix.toArray(batch.values, at);
    batch.values[at + 3] = runs.first + run + (look === 'glow' ? 0.5 : 0);
    batch.values[at + 7] = (tint >> 16) / 255;
    batch.values[at + 11] = ((tint >> 8) & 255) / 255;
    batch.values[at + 15] = (tint & 255) / 255;
  }
}

export function createObjectsLayer(
  stage: Stage,
  specs: Record<string, ModelSpec>,
  assets: Pick<Assets, 'loadMesh'>,
): ObjectsLayer {
  const atlas = createModelAtlas();
  const shader = { vertex, fragment, uniforms: { uModels: atlas.uniform } };
  const defines = { GRAIN_RANGE: MODEL_GRAIN_RANGE, RUN_TEXELS, RUNS_PER_ROW };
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
  const fineRation = createRation();
  const shadowRation = createRation();
  const drawnRation = createRation();
  let placed = 0;

  async function load(name: string, { radius, mesh }: ModelSpec): Promise<void> {
    models.set(name, null);
    const geometry = await assets.loadMesh(mesh);
    models.set(name, {
      radius,
      fine: atlas.add(geometry, MODEL_LEVELS.fine),
      coarse: atlas.add(geometry, MODEL_LEVELS.coarse),
    });
  }

  function survey(placement: Placement, { camera, frustum }: Frame): void {
    const { model, matrix, look } = placement;
    const detail = DETAIL[stage.quality];
    bounds.center.setFromMatrixPosition(matrix);
    bounds.radius = matrix.getMaxScaleOnAxis();
    placement.metres = bounds.center.distanceTo(camera.position);
    placement.away = placement.metres / Math.max(bounds.radius, LEAST_RADIUS_METRES);
    placement.isSeen = placement.away < detail.drawn && frustum.intersectsSphere(bounds);
    placement.casts =
      look === 'solid' && placement.away < detail.shadow && stage.shadowFrustum.intersectsSphere(bounds);
    if (placement.isSeen && placement.away < detail.fine) fineRation.ask(placement.metres, model.fine.count);
    if (placement.isSeen) drawnRation.ask(placement.metres, model.coarse.count);
    if (placement.casts) shadowRation.ask(placement.metres, model.coarse.count);
  }

  function fillBatches(): void {
    const detail = DETAIL[stage.quality];
    const fineReach = fineRation.settle(detail.fineRuns);
    const shadowReach = shadowRation.settle(detail.shadowRuns);
    const drawnReach = drawnRation.settle(detail.drawnRuns);
    for (let index = 0; index < placed; index++) {
      const placement = placements[index];
      const { model, metres, away, look } = placement;
      const runs = away < detail.fine && metres < fineReach ? model.fine : model.coarse;
      if (placement.isSeen && metres < drawnReach)
        addRuns(look === 'solid' ? solids : ghosts, runs, placement);
      if (placement.casts && metres < shadowReach) addRuns(shadows, model.coarse, placement);
    }
  }

  return {
    object: new Group().add(solids.mesh, shadows.mesh, ghosts.mesh),
    place(name, matrix, look = 'solid', tint = TINTS[look]) {
      if (!models.has(name) && Object.hasOwn(specs, name)) void load(name, specs[name]);
      const model = models.get(name);
      if (!model) return;
      const placement = (placements[placed++] ??= {
        model,
        matrix: new Matrix4(),
        look,
        tint,
        metres: 0,
        away: 0,
        isSeen: false,
        casts: false,
      });
      placement.model = model;
      placement.look = look;
      placement.tint = tint;
      placement.matrix.makeScale(model.radius, model.radius, model.radius).premultiply(matrix);
    },
    update(frame) {
      for (const batch of batches) batch.count = 0;
      for (let index = 0; index < placed; index++) survey(placements[index], frame);
      fillBatches();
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
