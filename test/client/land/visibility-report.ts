// Prints what the horizon costs and saves on the home island: npm run visibility -- [PRESET] [EVERY]
import { islandLook, islandSeed } from '#assets/land/island.ts';
import { bakeLand } from '#bake/island/bake-land.ts';
import { meshLand } from '#client/land/land-mesh.ts';
import { HIDDEN_RING, SECTORS } from '#client/land/wedges.ts';
import { LAND_DETAILS } from '#client/render/land/land-details.ts';
import { CELL_SIZE, cellNorth, cellWest } from '#common/grid.ts';
import { loadLand } from '#test/common/land/rugged-land.ts';
import { surveyOf } from './drawn-ground.ts';

const EYE_HEIGHT = 2.5;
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
  ashore.all += mesh.ground.indices.length;
  ashore.hidden += mesh.ground.indices.length - mesh.ground.starts[HIDDEN_RING * SECTORS];
}
const { user, system } = process.cpuUsage(started);
console.log(
  `${viewpoints} viewpoints on ${preset}, each meshed and traced: ${((user + system) / 1e6).toFixed(0)} s of CPU`,
);
console.log(`Ground triangles hidden from dry land: ${((100 * ashore.hidden) / ashore.all).toFixed(0)}%`);
