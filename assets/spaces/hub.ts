import type { BundledSpace } from './bundled.ts';
import { islet } from './relief.ts';

const HEIGHT = 6;
const PAVING = [-9, -6, -3, 0, 3, 6, 9];

export const hub: BundledSpace = {
  biome: 'plains',
  heightAt: (x, z) => islet(x, z, HEIGHT, 30, 90),
  manifest: {
    title: 'The Crossroads',
    description: 'Portals to the spaces that come with the game.',
    play: 'visit',
    sky: { hour: 17.2, weather: 'clear' },
    // No boulder is scattered near a spawn point, so the second keeps the paving clear.
    spawns: { start: { x: 0, z: 4 }, portals: { x: 0, z: -3 } },
    portals: [
      { to: 'fernwild:museum', x: -6.5, z: -5, yaw: 35 },
      { to: 'fernwild:island', x: 0, z: -7.5 },
      { to: 'fernwild:course#at=start', x: 6.5, z: -5, yaw: -35 },
    ],
    built: [
      ...PAVING.flatMap((x) =>
        PAVING.filter((z) => Math.abs(x) + Math.abs(z) <= 15).map((z) => ({
          piece: 'stone-floor',
          x,
          y: HEIGHT + 0.25,
          z,
        })),
      ),
      ...[-3.4, 3.4].map((x) => ({ piece: 'standing-torch', x, y: HEIGHT + 0.25, z: -7 })),
    ],
    placed: [-16, -9, 0, 9, 16].map((x) => ({ prop: 'ginkgo', x, z: Math.abs(x) * 0.7 - 22, yaw: x * 20 })),
  },
};
