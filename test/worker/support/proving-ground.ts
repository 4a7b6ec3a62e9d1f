import { goals } from '#assets/goals.ts';
import { build, fists } from '#assets/hunter.ts';
import { items } from '#assets/items.ts';
import { islandLook } from '#assets/land/island.ts';
import { pieces } from '#assets/pieces.ts';
import { recipes } from '#assets/recipes.ts';
import * as compsognathus from '#assets/species/compsognathus.ts';
import * as raptor from '#assets/species/raptor.ts';
import * as triceratops from '#assets/species/triceratops.ts';
import { cutTiles } from '#bake/tiles/cut-tiles.ts';
import { parseSpace } from '#common/space/space.ts';

// A small space with the game's own rules and creatures on a level plain, and nothing to draw.

export const ADDRESS = 'spaces/proving-ground/space.json';
export const PLAIN_HEIGHT = 5;
const SIZE = 1024;
const LEVELS = 2;
const SPAN = 256;

export function cutLand(height = PLAIN_HEIGHT) {
  const count = (SPAN + 1) ** 2;
  const plains = islandLook.biomes.findIndex(({ name }) => name === 'plains');
  const samples = {
    span: SPAN,
    heights: new Float32Array(count).fill(height),
    waters: new Float32Array(count),
    flows: new Uint8Array(count),
    covers: new Uint8Array(count).fill(plains),
  };
  return new Map(cutTiles(samples, LEVELS).map((bytes, key) => [`land/${key}.${height}.bin`, bytes]));
}

export const TILES = cutLand();

const figure = {
  levels: [1, 2, 3].map(() => ({ file: 'none', triangles: 1 })),
  extent: 1,
  bounds: { centre: [0, 0, 0], radius: 1 },
  bones: [{ name: 'hips', parent: -1, at: [0, 0, 0] }],
  quadruped: false,
  clipsFile: 'none',
  clips: [{ name: 'idle', shows: 'idle', frames: 2, seconds: 1, loops: true, stride: 0, footfalls: [] }],
  skin: {
    back: '#000000',
    flank: '#000000',
    belly: '#000000',
    marks: '#000000',
    stripesPerMetre: 0,
    spots: 0,
    grain: 1,
    sockHeight: 1,
  },
};

/** Five of each lie in a row, within reach of the start. */
function loose(name, item, ahead) {
  return {
    name,
    title: name,
    radius: 0.3,
    height: 0.2,
    scatter: {
      perHectare: {},
      scale: [1, 1],
      spacing: 0,
      steepest: 1,
      aboveWater: [0, 100],
      atStart: [-1, -0.5, 0, 0.5, 1].map((aside) => [ahead, aside, 1]),
    },
    look: { levels: ['none'], leaves: null, impostor: null, sway: 0, landmark: false },
    collider: null,
    pickup: { item, count: 1 },
  };
}

const modelNames = [
  ...items.map(({ held }) => held.model),
  ...pieces.flatMap(({ model, door, work }) => [model, door?.model ?? model, work?.grows ?? model]),
];

/** It stands 8 m behind the start. */
const tree = {
  ...loose('tree', 'wood', -8),
  collider: { kind: 'trunk', radius: 0.3, height: 8 },
  pickup: null,
  yields: { tool: 'axe', health: 50, items: { wood: 9 } },
};
tree.scatter.atStart = [[-8, 0, 1]];

/** `change` may edit the space before it is checked. */
export function provingGround(change = (_space) => {}) {
  const space = structuredClone({
    format: 1,
    title: 'Proving ground',
    land: { size: SIZE, levels: LEVELS, tiles: [...TILES.keys()], ...islandLook },
    spawns: { start: { x: 100, z: 100, yaw: 0 }, far: { x: -300, z: -300, yaw: 90 } },
    population: 0,
    hunter: { build, fists, figure },
    species: Object.entries({ compsognathus, raptor, triceratops }).map(([name, { title, life }]) => ({
      name,
      title,
      life,
      figure,
    })),
    props: [loose('branch', 'wood', 1), loose('pebble', 'stone', 1.6), tree],
    items: items.map((item) => ({ ...item, icon: 'none' })),
    recipes,
    pieces,
    goals: goals.filter(({ what }) => what !== 'gallimimus'),
    models: Object.fromEntries(modelNames.map((name) => [name, { radius: 1, mesh: 'none' }])),
    sounds: [],
  });
  change(space);
  return parseSpace(JSON.stringify(space), ADDRESS);
}
