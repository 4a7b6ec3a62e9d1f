import { createGrid } from '#common/grid.ts';

/** One green cone, 100 m high, whose shore is a circle 500 m from the origin. */
export const coneLand = {
  grid: createGrid(2048),
  revision: 0,
  heightAt: (x, z) => 100 - Math.hypot(x, z) / 5,
  waterAt: () => 0,
  biomeAt: () => 0,
  isReady: () => true,
};

export const coneLook = {
  biomes: [{ name: 'plains', title: 'Plains', colour: '#40a020', surface: 'grass', canopy: 0, danger: 0 }],
  colours: { sand: '#d8c090', rock: '#808080', canopy: '#204020', shallows: '#60c0c0', deeps: '#104060' },
  snowLine: 1000,
};
