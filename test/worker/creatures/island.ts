import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { population } from '#assets/island.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { toRadians } from '#common/math/angle.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import { createContent } from '#common/space/content.ts';
import { parseSpace } from '#common/space/space.ts';
import { dayOffsetFor, hourAt, STARTING_HOUR } from '#common/time.ts';
import { createHabitat } from '#worker/rules/habitat.ts';
import { createMeadow } from './meadow.ts';

/** The baked island, for creatures to be let loose on. */
export function readIsland(site: string) {
  const read = (name: string) => readFileSync(join(site, 'spaces', 'island', name));
  const space = parseSpace(read('space.json').toString(), 'space.json');
  const land = createTiledLand(space.land);
  for (const [key, name] of space.land.tiles.entries()) land.addTile(key, read(name));
  const props = createPropField(land, createScatter(space.props, space.land, land, space.spawns));
  const content = createContent('space.json', space);
  const pieces = new Map();
  const terrain = createTerrain(land, props, space.props, pieces, space.land.sites);
  const { biomeNames, dens, obstaclesIn } = createHabitat(
    { tick: 0 },
    { content, land, props, pieces, terrain },
  );
  const start = { ...space.spawns.start, yaw: toRadians(space.spawns.start.yaw) };
  const morning = dayOffsetFor(STARTING_HOUR, 0);

  function populate(seed: number, count = population) {
    const meadow = createMeadow({
      seed,
      start,
      size: space.land.size,
      population: count,
      species: space.species.map(({ life }) => life),
      place: { land, biomeNames, dens, obstaclesIn },
    });
    meadow.habitat.hour = () => hourAt(meadow.tick, morning);
    return meadow;
  }

  return {
    space,
    content,
    land,
    props,
    start,
    populate,
    terrain,
    nameOf: (life) => space.species.find((species) => species.life === life).name,
  };
}
