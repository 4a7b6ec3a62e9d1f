import { noise } from '../land/noise.ts';
import { length2 } from '../math/point.ts';
import { hashUnit } from '../math/random.ts';
import { smoothstep } from '../math/scalar.ts';
import type { Cave } from '../space/site.ts';
import { boundsOf, createPlanSpot, type PlanSpot, planAt, ROCK_THICKNESS, toVault } from './cave-plan.ts';
import { netSurface, type Surface } from './surface-nets.ts';

const CELL_METRES = 3.5;
/** The rock reaches this far under the floor, so it meets the ground at any level of detail. */
const ROOT_METRES = 4;
/** The top's height over the floor at a wall, and its fall for each metre outwards. */
const TOP = { height: 13.5, fall: 0.45 };
/** The rock over the mouth stands taller, to be seen above the trees. */
const BROW = { height: 13, metres: 48 };
const BLOCKS = { metres: 10, height: 7, jut: 3.6 };
/** The rock face stands this far in front of the mouth's centre. */
const PORCH_METRES = 1.5;
const TALLEST_METRES = 48;
/** Metres by which the outer cliffs lean back for each metre up. */
const CLIFF_LEAN = 0.16;
const CLIFF_ROUGHNESS = 1.4;
const VAULT_ROUGHNESS = 1.5;

/** From -1 to 1: buttresses that twist as they rise, cut across by beds. */
function roughnessAt(x: number, y: number, z: number): number {
  const buttresses = noise(x * 0.15 + y * 0.05, z * 0.15 - y * 0.04);
  const beds = noise(y * 0.33 + x * 0.02, (x + z) * 0.05);
  return 0.6 * buttresses + 0.4 * beds;
}

/** The outside is a bundle of upright blocks. This is a number from 0 to 1 that each has to itself. */
function blockAt(x: number, z: number): number {
  const across = x / BLOCKS.metres;
  const down = z / BLOCKS.metres;
  let nearest = Infinity;
  let block = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(across - 0.5) + (corner & 1);
    const row = Math.floor(down - 0.5) + (corner >> 1);
    const away = length2(column + hashUnit(column, row, 1) - across, row + hashUnit(column, row, 2) - down);
    if (away < nearest) block = hashUnit(column, row);
    nearest = Math.min(nearest, away);
  }
  return block;
}

function topOver({ toWall, floor, depth }: PlanSpot, block: number): number {
  const brow = smoothstep(BROW.metres, 0, depth + Math.max(0, toWall));
  return (
    floor +
    TOP.height -
    TOP.fall * toWall +
    BLOCKS.height * block * block +
    BROW.height * brow * (0.3 + 0.7 * block)
  );
}

/** Negative in the rock. */
function toRock(spot: PlanSpot, block: number, x: number, y: number, z: number): number {
  const rough = roughnessAt(x, y, z);
  const jut = BLOCKS.jut * noise(block * 50, (y - spot.floor) / BLOCKS.metres) - CLIFF_ROUGHNESS * rough;
  const pastCliff = spot.toWall - ROCK_THICKNESS + CLIFF_LEAN * (y - spot.floor) - jut;
  const outside = Math.max(y - topOver(spot, block), pastCliff, -spot.inward - jut - PORCH_METRES);
  return Math.max(outside, VAULT_ROUGHNESS * rough - toVault(spot, y));
}

/**
 * The crag that stands over a cave, with the hollow cut out of it. It is one surface, open only
 * under the ground, so no sky shows through. It depends on the cave's data alone.
 */
export function meshRock(cave: Cave): Surface {
  const { west, east, north, south } = boundsOf(cave, ROCK_THICKNESS + BLOCKS.jut + 2 * CELL_METRES);
  const floors = cave.rooms.map(({ y }) => y);
  const bottom = Math.min(...floors) - ROOT_METRES - CELL_METRES;
  const samplesIn = (metres: number): number => Math.ceil(metres / CELL_METRES) + 1;
  const columns = samplesIn(east - west);
  const rows = samplesIn(south - north);
  const storeys = samplesIn(Math.max(...floors) + TALLEST_METRES - bottom);
  const values = new Float32Array(columns * storeys * rows);
  const cells: number[] = [];
  const spot = createPlanSpot();

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = west + column * CELL_METRES;
      const z = north + row * CELL_METRES;
      const block = blockAt(x, z);
      planAt(cave, x, z, spot);
      const isNear = spot.toWall < ROCK_THICKNESS + 3 * CELL_METRES && row < rows - 1 && column < columns - 1;
      for (let storey = 0; storey < storeys; storey++) {
        const y = bottom + storey * CELL_METRES;
        const index = (row * storeys + storey) * columns + column;
        values[index] = toRock(spot, block, x, y, z);
        if (isNear && storey < storeys - 1 && y > spot.floor - ROOT_METRES - CELL_METRES / 2)
          cells.push(index);
      }
    }
  }
  return netSurface(
    { cell: CELL_METRES, origin: [west, bottom, north], strides: [1, columns, columns * storeys], values },
    cells,
  );
}
