import type { Group } from 'three';
import type { PropSpec } from '#common/space/prop.ts';
import type { Assets } from '../../assets.ts';
import { PACKED } from '../../flora/packed-props.ts';
import { type Batch, createBatch } from './batch.ts';
import type { Errands } from './errands.ts';
import type { FloraMaterials } from './materials.ts';
import type { Pictures } from './pictures.ts';

const INSTANCE_ATTRIBUTES = ['place', 'pose', 'manner', 'extras'];

export interface Model {
  readonly picture: Batch;
  readonly shadow: Batch;
  readonly leafLayer: number;
}

/** Each kind's meshes and impostor, fetched when first asked for. Until one arrives, the answer is null. */
export interface Models {
  readonly batches: readonly Batch[];
  coarse(kind: number, isUrgent: boolean): Model | null;
  fine(kind: number, isUrgent: boolean): Model | null;
  impostorLayer(kind: number, isUrgent: boolean): number | null;
  /** Fetches the coarse meshes of packed props, so that they are there when the camera turns to them. */
  prefetch(packed: Float32Array): void;
}

interface Workshop {
  props: readonly PropSpec[];
  assets: Assets;
  pictures: Pictures;
  materials: FloraMaterials;
  errands: Errands;
  parent: Group;
}

export function createModels({ props, assets, pictures, materials, errands, parent }: Workshop): Models {
  const batches: Batch[] = [];
  // Undefined until asked for.
  const models = props.map((): (Model | null | undefined)[] => [undefined, undefined]);
  const impostorLayers = props.map((): number | null | undefined => undefined);

  function fetchModel(kind: number, level: number, isUrgent: boolean): void {
    const { levels, leaves } = props[kind].look;
    models[kind][level] = null;
    const files = Promise.all([assets.loadMesh(levels[level]), leaves === null ? 0 : pictures.load(leaves)]);
    errands.run(files, isUrgent, ([shape, leafLayer]) => {
      const material = leaves === null ? materials.stone : materials.plant;
      const picture = createBatch(shape, material, INSTANCE_ATTRIBUTES);
      const shadow = createBatch(shape, material, INSTANCE_ATTRIBUTES, 'shadow');
      batches.push(picture, shadow);
      parent.add(picture.mesh, shadow.mesh);
      models[kind][level] = { picture, shadow, leafLayer };
    });
  }

  function modelAt(kind: number, level: number, isUrgent: boolean): Model | null {
    if (models[kind][level] === undefined && (isUrgent || errands.isAtLeisure))
      fetchModel(kind, level, isUrgent);
    return models[kind][level] ?? null;
  }

  function coarse(kind: number, isUrgent: boolean): Model | null {
    return modelAt(kind, props[kind].look.levels.length - 1, isUrgent);
  }

  function fetchImpostor(kind: number, isUrgent: boolean): void {
    const { impostor } = props[kind].look;
    impostorLayers[kind] = null;
    if (impostor === null) return;
    errands.run(pictures.load(impostor), isUrgent, (layer) => {
      impostorLayers[kind] = layer;
    });
  }

  return {
    batches,
    coarse,
    fine: (kind, isUrgent) => (props[kind].look.levels.length > 1 ? modelAt(kind, 0, isUrgent) : null),
    prefetch(packed) {
      for (let at = PACKED.kind; at < packed.length; at += PACKED.stride) coarse(packed[at], false);
    },
    impostorLayer(kind, isUrgent) {
      if (impostorLayers[kind] === undefined && (isUrgent || errands.isAtLeisure))
        fetchImpostor(kind, isUrgent);
      return impostorLayers[kind] ?? null;
    },
  };
}
