import { DoubleSide } from 'three';
import type { Terrain } from '#common/collision/terrain.ts';
import type { Point } from '#common/math/point.ts';
import type { Herd } from '../../replica/herd.ts';
import { createInstances } from '../instances.ts';
import type { Layer } from '../layer.ts';
import type { Stage } from '../stage.ts';
import { addCue, addPointer, type Cues } from './cues.ts';
import { addOverlay } from './overlay.ts';
import fragment from './sign.frag.glsl?raw';
import vertex from './sign.vert.glsl?raw';
import { createSignList, SHAPES, SIGN_ATTRIBUTES } from './sign-list.ts';
import { addTrails, createTrails, followCreature } from './trails.ts';

const MAX_SIGNS = 3072;

/** In one draw: tracks, blood, the cues over creatures' heads, pointers, and the debug overlay. */
export interface SignsLayer extends Layer {
  showsCues: boolean;
  showsOverlay: boolean;
  pointedOut: readonly Readonly<Point>[];
  /** Call before each draw. */
  follow(herd: Herd, terrain: Terrain, tick: number): void;
}

export function createSignsLayer(stage: Stage): SignsLayer {
  const material = stage.createMaterial({
    name: 'sign',
    vertex,
    fragment,
    defines: SHAPES,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  const positions = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
  const shape = { positions, indices: [0, 1, 2, 0, 2, 3], attributes: SIGN_ATTRIBUTES, capacity: MAX_SIGNS };
  const quads = createInstances(shape, material);
  quads.mesh.renderOrder = 1;
  const list = createSignList(quads.values);
  const trails = createTrails();
  const cues: Cues = new WeakMap();

  const layer: SignsLayer = {
    object: quads.mesh,
    showsCues: true,
    showsOverlay: false,
    pointedOut: [],
    follow(herd, terrain, tick) {
      const { camera } = stage;
      camera.updateMatrixWorld();
      list.count = 0;
      for (const creature of herd.values()) {
        followCreature(trails, terrain.land, creature, camera.position, tick);
        if (layer.showsCues) addCue(list, cues, creature, camera, tick);
      }
      for (const point of layer.pointedOut) addPointer(list, point, camera, tick);
      if (layer.showsOverlay) addOverlay(list, herd.values(), terrain, camera.position, tick);
      addTrails(list, trails, camera.position, tick);
    },
    update: () => quads.show(list.count),
    isSettled: () => true,
    dispose() {
      quads.mesh.geometry.dispose();
      material.dispose();
    },
  };
  return layer;
}
