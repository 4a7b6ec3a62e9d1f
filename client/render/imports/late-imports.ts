import { Group } from 'three';
import { loadCode } from '../../load-code.ts';
import type { ImportSources, ImportsLayer } from './imports-layer.ts';

/** The layer of imported models. Its code is fetched only once a space has any. */
export function createLateImports(sources: ImportSources): ImportsLayer {
  const object = new Group();
  let layer: ImportsLayer | null = null;
  let state: 'unwanted' | 'wanted' | 'disposed' = 'unwanted';

  async function load(): Promise<void> {
    state = 'wanted';
    const { createImportsLayer } = await loadCode(import('./imports-layer.ts'));
    if (state !== 'wanted') return;
    layer = createImportsLayer(sources);
    object.add(layer.object);
  }

  return {
    object,
    placeCreature: (species, pose) => layer?.placeCreature(species, pose),
    update(frame) {
      if (state === 'unwanted' && sources.layout().imports.length > 0) load().catch(sources.onBroken);
      layer?.update(frame);
    },
    isSettled: () => layer?.isSettled() ?? sources.layout().imports.length === 0,
    dispose() {
      state = 'disposed';
      layer?.dispose();
    },
  };
}
