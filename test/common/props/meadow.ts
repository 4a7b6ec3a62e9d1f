import { islandLook } from '#assets/land/island.ts';
import { PROPS } from '#assets/props/props.ts';
import { createGrid } from '#common/grid.ts';
import { noise } from '#common/land/noise.ts';
import { buildShape, colliderOf } from '#tools/flora/bake-prop.ts';
import { COARSE, FINE, measure } from '#tools/flora/shape.ts';

/** The game's props without their files, which take seconds to paint. */
export const props = PROPS.map((source) => ({
  name: source.name,
  title: source.title,
  ...measure([buildShape(source, FINE), buildShape(source, COARSE)]),
  scatter: source.scatter,
  look: {
    levels: [FINE, COARSE].map((level) => `${source.name}/${level}`),
    leaves: source.leaves ? 'leaves' : null,
    impostor: source.impostor ? 'impostor' : null,
    landmark: source.landmark ?? false,
    sway: 0,
  },
  collider: colliderOf(source),
  pickup: source.pickup ?? null,
  yields: source.yields,
}));

export const landSpec = islandLook;

/** Rolling land in six north-south stripes of 256 m, one a biome, with ponds in its hollows. */
export const land = {
  grid: createGrid(1536),
  heightAt: (x, z) => 4 + 5 * noise(x / 70, z / 70),
  waterAt: () => 0,
  biomeAt: (x) => Math.min(5, Math.max(0, Math.floor((x + 768) / 256))),
  isReady: () => true,
};

/** In the plains, on the corner of four cells. */
export const spawns = { start: { x: -384, z: 0, yaw: -37 } };
