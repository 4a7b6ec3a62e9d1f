import type { LandLook } from '#common/space/land.ts';

export const islandSeed = 1;

/** The generator finds its biomes by name. The last five are the ground of caves, pits, springs and lava. */
export const islandLook: LandLook = {
  biomes: [
    { name: 'beach', title: 'Palm beach', colour: '#c4a670', surface: 'sand', canopy: 0, danger: 0 },
    { name: 'plains', title: 'Fern plains', colour: '#66803a', surface: 'grass', canopy: 0, danger: 0.2 },
    { name: 'forest', title: 'Conifer forest', colour: '#566634', surface: 'grass', canopy: 1, danger: 0.45 },
    {
      name: 'swamp',
      title: 'Swamp',
      colour: '#505c32',
      surface: 'mud',
      canopy: 0.45,
      danger: 0.6,
      mist: 0.5,
    },
    { name: 'badlands', title: 'Badlands', colour: '#98745a', surface: 'rock', canopy: 0, danger: 0.8 },
    { name: 'volcano', title: 'Volcano', colour: '#6e6864', surface: 'rock', canopy: 0, danger: 1 },
    { name: 'cave', title: 'Cave', colour: '#5c5650', surface: 'rock', canopy: 0, danger: 0.7 },
    { name: 'crag', title: 'Crag', colour: '#747064', surface: 'rock', canopy: 0, danger: 0.4 },
    { name: 'tar-pit', title: 'Tar pit', colour: '#54483c', surface: 'rock', canopy: 0, danger: 0.4 },
    { name: 'hot-spring', title: 'Hot spring', colour: '#a89c84', surface: 'rock', canopy: 0, danger: 0.2 },
    { name: 'lava', title: 'Lava', colour: '#482820', surface: 'lava', canopy: 0, danger: 1 },
    {
      name: 'ancient-ground',
      title: 'Ancient ground',
      colour: '#8a785c',
      surface: 'rock',
      canopy: 0,
      danger: 1,
    },
  ],
  colours: { sand: '#c4a670', rock: '#766e68', canopy: '#24401f', shallows: '#48b09c', deeps: '#0e4a62' },
  snowLine: 590,
};
