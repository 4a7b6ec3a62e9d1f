import type { BundledSpace } from './bundled.ts';
import { islet } from './relief.ts';

/** Bare ground for the editor. Its samples are two metres apart, so that a brush can shape it finely. */
export const workshop: BundledSpace = {
  biome: 'plains',
  levels: 3,
  heightAt: (x, z) => islet(x, z, 5, 190, 330),
  manifest: {
    title: 'Your own space',
    description: 'Land to shape, fill and publish.',
    lasting: true,
    sky: { hour: 14.5, weather: 'clear' },
    spawns: { start: { x: 0, z: 0 } },
  },
};
