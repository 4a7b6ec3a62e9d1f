import { wallsOf } from '#common/building/walls.ts';
import { cellAt } from '#common/grid.ts';
import { length2 } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { isVisit } from '#common/rules/visiting.ts';
import { HARSHNESS, isPeaceful } from '#common/rules/world-settings.ts';
import { chambersOf } from '#common/sites/cave-plan.ts';
import type { Habitat, Person } from '../creatures/habitat.ts';
import { footprintOf, placeFootprint } from '../pathing/footprint.ts';
import { createCaveObstacleFinder } from '../pathing/cave-obstacles.ts';
import type { Obstacle } from '../pathing/obstacles.ts';
import { SCENE_METRES, sceneWallsIn } from '../pathing/scene-walls.ts';
import { hourIn } from '../spaces/sky.ts';
import { hurtMount } from '../tames/vigour.ts';
import type { Clock, Player, SpaceState } from '../world.ts';
import { push, strikePlayer } from './defence.ts';
import { createCover } from './cover.ts';
import { isPresent } from './vitals.ts';

const CROUCHED_NOISE = 0.25;
/** Metres a second for each metre of overlap. */
const SHOVE_STIFFNESS = 8;
const MAX_SHOVE_SPEED = 5;

/** A shove would hardly turn them, and would jolt their picture by metres when news of it came. */
function isRidingPast({ body }: Player): boolean {
  return body.mount !== null && length2(body.velocityX, body.velocityZ) > MAX_SHOVE_SPEED;
}

function asPerson(
  player: Player,
  space: Omit<SpaceState, 'creatures'>,
  isInCover: ReturnType<typeof createCover>,
  tick: number,
): Person {
  const sprintSpeed = space.content.space.hunter.build.speeds.sprint;
  const { body, input } = player;
  const pace = Math.min(1, length2(body.velocityX, body.velocityZ) / sprintSpeed);
  return {
    id: player.id,
    x: body.x,
    y: body.y,
    z: body.z,
    noise: input.crouch ? pace * CROUCHED_NOISE : pace,
    crouching: input.crouch,
    isCovered: input.crouch && isInCover(body),
    alive: player.health > 0 && isPresent(player, tick) && !isVisit(space),
  };
}

/** Creatures ask many times in a tick, and the answer changes only between ticks. */
function oncePerTick<Value>(clock: Clock, compute: () => Value): () => Value {
  let known: { tick: number; value: Value } | null = null;
  return () => {
    if (known?.tick !== clock.tick) known = { tick: clock.tick, value: compute() };
    return known.value;
  };
}

/** A creature walks round the whole of an imported prop. */
function stoodObstaclesIn({ terrain, land }: Pick<SpaceState, 'terrain' | 'land'>, cell: number): Obstacle[] {
  return terrain.stood.models
    .filter(({ x, z, radius }) => radius < SCENE_METRES && cellAt(land.grid, x, z) === cell)
    .map(({ x, z, radius, scale, spec }) => ({
      x,
      z,
      radius: radius * Math.SQRT1_2,
      height: spec.bounds[1][1] * scale,
    }));
}

/** The space, as its creatures see it. */
export function createHabitat(clock: Clock, space: Omit<SpaceState, 'creatures'>): Habitat {
  const spec = space.content.space;
  const footprints: (Obstacle[] | undefined)[] = [];
  const caveObstaclesIn = createCaveObstacleFinder(space.land.grid, spec.land.sites ?? []);
  const isInCover = createCover(space);
  const playerWith = (id: number): Player | undefined => space.players.find((player) => player.id === id);
  return {
    land: space.land,
    species: spec.species.map(({ life }) => life),
    biomeNames: spec.land.biomes.map(({ name }) => name),
    dens: (spec.land.sites ?? []).flatMap(chambersOf),
    isPeaceful: () => isPeaceful(space.settings),
    hour: () => hourIn(clock, space),
    people: oncePerTick(clock, () =>
      space.players.map((player) => asPerson(player, space, isInCover, clock.tick)),
    ),
    fires: oncePerTick(clock, () =>
      space.players.filter((player) => heldItem(player)?.flame).map(({ body }) => body),
    ),
    firesIn: (cell) => (space.pieces.get(cell) ?? []).filter(({ kind }) => kind.flame),
    wallsIn: (cell) => [
      ...(space.pieces.get(cell) ?? []).flatMap((piece) => wallsOf(piece, space.land)),
      ...sceneWallsIn(space.terrain.stood, space.land, cell),
    ],
    obstaclesIn(cell) {
      const obstacles: Obstacle[] = (space.pieces.get(cell) ?? [])
        .filter(({ kind }) => kind.flame)
        .map(({ x, z, kind }) => ({ x, z, radius: kind.radius, height: kind.radius }));
      for (const prop of space.props.propsIn(cell)) {
        if (!prop) continue;
        const footprint = (footprints[prop.kind] ??= footprintOf(spec.props[prop.kind].collider));
        if (footprint.length > 0) placeFootprint(footprint, prop, obstacles);
      }
      return [...obstacles, ...caveObstaclesIn(cell), ...stoodObstaclesIn(space, cell)];
    },
    strike(personId, damage, fromX, fromZ, speed, species) {
      const player = playerWith(personId);
      if (
        !player ||
        hurtMount(space, player, damage * HARSHNESS[space.settings.difficulty].blows, clock.tick)
      )
        return;
      const from = { x: fromX, z: fromZ };
      strikePlayer(space, player, { damage, from, push: speed, species }, clock.tick);
    },
    shove(personId, dx, dz) {
      const player = playerWith(personId);
      if (player && !isRidingPast(player))
        push(player, dx, dz, Math.min(MAX_SHOVE_SPEED, length2(dx, dz) * SHOVE_STIFFNESS));
    },
  };
}
