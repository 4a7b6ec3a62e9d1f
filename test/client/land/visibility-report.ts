// Prints what the horizon costs and saves on the home island: npm run visibility -- [PRESET] [EVERY]
import { islandLook, islandSeed } from '#assets/land/island.ts';
import { bakeLand } from '#bake/island/bake-land.ts';
import { FAR_CELL, FAR_TREE, growForest } from '#client/flora/far-forest.ts';
import { isBelowHorizon } from '#client/land/horizon.ts';
import { meshLand } from '#client/land/land-mesh.ts';
import { HIDDEN_RING, SECTORS } from '#client/land/wedges.ts';
import { FLORA_PRESETS } from '#client/render/flora/presets.ts';
import { LAND_DETAILS } from '#client/render/land/land-details.ts';
import { CELL_SIZE, cellNorth, cellWest } from '#common/grid.ts';
import { createScatterer } from '#common/props/scatter.ts';
import { props } from '#test/common/props/meadow.ts';
import { loadLand } from '#test/common/land/rugged-land.ts';
import { surveyOf } from './drawn-ground.ts';

const EYE_HEIGHT = 2.5;
/** Growing a forest takes far longer than tracing a horizon, so trees are counted from a sample of the viewpoints. */
const FOREST_EVERY = 61;
/** A cell's trees, crowns and all, lie within this many metres of its middle. */
const GROVE_METRES = 75;
const [preset = 'minimal', every = '1'] = process.argv.slice(2);

const files = [];
const { land: spec } = bakeLand(islandLook, islandSeed, (label, bytes) => {
  files.push(bytes);
  return label;
});
const land = loadLand({ spec, files });
const survey = surveyOf(land);

const started = process.cpuUsage();
const ashore = { hidden: 0, all: 0 };
const horizons = [];
let viewpoints = 0;
let detailShare = 1;
for (let cell = 0; cell < land.grid.cellCount; cell += Number(every)) {
  const x = cellWest(land.grid, cell) + CELL_SIZE / 2;
  const z = cellNorth(land.grid, cell) + CELL_SIZE / 2;
  const y = Math.max(land.heightAt(x, z), land.waterAt(x, z)) + EYE_HEIGHT;
  const mesh = meshLand(land, survey, { x, y, z }, LAND_DETAILS[preset], detailShare);
  detailShare = mesh.detailShare;
  viewpoints++;
  if (land.heightAt(x, z) < land.waterAt(x, z)) continue;
  if (viewpoints % FOREST_EVERY === 0) horizons.push(mesh.horizon);
  ashore.all += mesh.ground.indices.length;
  ashore.hidden += mesh.ground.indices.length - mesh.ground.starts[HIDDEN_RING * SECTORS];
}
const { user, system } = process.cpuUsage(started);
console.log(
  `${viewpoints} viewpoints on ${preset}, each meshed and traced: ${((user + system) / 1e6).toFixed(0)} s of CPU`,
);
console.log(`Ground triangles hidden from dry land: ${((100 * ashore.hidden) / ashore.all).toFixed(0)}%`);

const scatterer = createScatterer(props, spec, land, {});
const trees = { hidden: 0, all: 0 };
for (const horizon of horizons) {
  const { cells } = growForest(scatterer, land, horizon.eye.x, horizon.eye.z, FLORA_PRESETS[preset]);
  for (let at = 0; at < cells.length; at += FAR_CELL.stride) {
    const field = (name) => cells[at + FAR_CELL[name]];
    const count = (field('end') - field('first')) / FAR_TREE.stride;
    trees.all += count;
    if (isBelowHorizon(horizon, field('x'), field('z'), GROVE_METRES, field('top'))) trees.hidden += count;
  }
}
console.log(
  `Far trees hidden, from ${horizons.length} of those viewpoints: ${((100 * trees.hidden) / trees.all).toFixed(0)}%`,
);
