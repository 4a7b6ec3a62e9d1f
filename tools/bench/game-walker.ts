import { build as hunter } from '#assets/hunter.ts';
import { islandLook } from '#assets/land/island.ts';
import { cutTiles } from '#bake/tiles/cut-tiles.ts';
import { createTerrain, type Terrain } from '#common/collision/terrain.ts';
import { cellAt } from '#common/grid.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { yawTowards } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { stepBody } from '#common/movement/step-body.ts';
import { createPropField } from '#common/props/prop-field.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { hillMesh } from './hills.ts';
import { CAPSULE, FIELD, type Rock, type Walker } from './rock-field.ts';

const BELOW_THE_HILLS = -100;

function terrainOf(rocks: Rock[]): Terrain {
  const heights = Float32Array.from(
    hillMesh(FIELD.size, FIELD.spacing).positions.filter((_, at) => at % 3 === 1),
  );
  const blank = new Uint8Array(heights.length);
  const waters = heights.map(() => BELOW_THE_HILLS);
  const [tile] = cutTiles(
    { span: FIELD.size / FIELD.spacing, heights, waters, covers: blank, flows: blank },
    1,
  );
  const land = createTiledLand({ ...islandLook, size: FIELD.size, levels: 1, tiles: ['hills'] });
  land.addTile(0, tile);

  // Every rock has a shape of its own, so each is a kind of prop. Collision reads only the collider.
  const kinds = rocks.map(({ corners }) => {
    const triangles = Array.from({ length: corners.length / 3 }, (_, corner) => corner);
    return { collider: { kind: 'mesh', vertices: corners, triangles } } as PropSpec;
  });
  const props = rocks.map(({ x, y, z }, kind) => ({ kind, x, y, z, yaw: 0, scale: 1 }));
  const field = createPropField(land, (cell) => props.filter(({ x, z }) => cellAt(land.grid, x, z) === cell));
  return createTerrain(land, field, kinds, new Map());
}

/** Walkers on the game's own land, colliders and movement step. */
export function gameWalkers(rocks: Rock[]): (feet: Point) => Walker {
  const terrain = terrainOf(rocks);
  const { radius, height, speed } = CAPSULE;
  const build = { ...hunter, radius, height, speeds: { ...hunter.speeds, walk: speed } };
  return (feet) => {
    const body = createBody(feet);
    const input = { ...RESTING_INPUT, moveY: 1 };
    return {
      feet: body,
      stepTowards(goal) {
        input.yaw = yawTowards(goal.x - body.x, goal.z - body.z);
        stepBody(body, input, build, terrain);
        return body.mode === 'walk';
      },
    };
  };
}
