import { cellsAround } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { stacksOf } from '#common/space/content.ts';
import type { PropSpec } from '#common/space/prop.ts';
import type { Job } from '#common/space/taming.ts';
import { strengthOf } from '#common/tames/rules.ts';
import { toTicks } from '#common/time.ts';
import { distanceTo, type Mind } from '../creatures/mind.ts';
import { goTo, perform } from '../creatures/motion.ts';
import { isSquaredUp } from '../creatures/square-up.ts';
import { chop, takeProp } from '../rules/gathering.ts';
import type { SpaceState, World } from '../world.ts';
import { addToLoad } from './loads.ts';
import type { Chore, Tame } from './tames.ts';
import { train } from './vigour.ts';

// The work that a tame does by itself, around its post and into its load.

const WORKING_METRES = 32;
/** Metres beyond its snout that it reaches, on top of the thing's own width. */
const WORKING_REACH = 1.5;
const WORKING_PACE = 2;
const PATIENCE_TICKS = toTicks(30);
const STROKE = { seconds: 1.6, landsAfter: toTicks(0.6), damage: 30 };
const FISHING_TICKS = toTicks(20);
const EXPERIENCE_PER_CHORE = 4;
/** Stands for whoever struck, where that was no player. */
const NO_PLAYER = 2 ** 30;

export const TOOL_BY_JOB: Partial<Record<Job, 'axe' | 'pick'>> = { fell: 'axe', mine: 'pick' };

function isWorkFor(job: Job, { pickup, yields }: PropSpec): boolean {
  return job === 'forage' ? pickup !== null : yields !== undefined && yields.tool === TOOL_BY_JOB[job];
}

function findChore({ props, content, land }: SpaceState, tame: Tame, tick: number): Chore | null {
  let nearest: Chore | null = null;
  for (const cell of cellsAround(land.grid, tame.post.x, tame.post.z, WORKING_METRES)) {
    for (const [index, prop] of props.propsIn(cell).entries()) {
      if (!prop || !isWorkFor(tame.taming.job, content.props.all[prop.kind]) || tame.shunned.has(prop))
        continue;
      const isNearer =
        !nearest || groundDistance(prop, tame.place) < groundDistance(nearest.prop, tame.place);
      if (isNearer && groundDistance(prop, tame.post) < WORKING_METRES)
        nearest = { prop, cell, index, givesUpAt: tick + PATIENCE_TICKS, strokeAt: null };
    }
  }
  return nearest;
}

function isStanding({ props }: SpaceState, { prop, cell, index }: Chore): boolean {
  const standing = props.propsIn(cell).at(index);
  return standing?.x === prop.x && standing.z === prop.z;
}

/** Goes to the nearest thing that its job is about, and sets to. False with nothing to do, or no room to carry more. */
export function doChore(space: SpaceState, tame: Tame, mind: Mind): boolean {
  if (tame.chore && mind.tick >= tame.chore.givesUpAt) tame.shunned.add(tame.chore.prop);
  if (tame.chore && (tame.shunned.has(tame.chore.prop) || !isStanding(space, tame.chore))) tame.chore = null;
  if (mind.isDue && tame.load.includes(null)) tame.chore ??= findChore(space, tame, mind.tick);
  const { chore } = tame;
  if (!chore) return false;

  const { prop } = chore;
  const spec = space.content.props.all[prop.kind];
  const width = spec.collider?.kind === 'trunk' ? spec.collider.radius : spec.radius;
  const touching = mind.walker.front + width * prop.scale;
  if (distanceTo(mind, prop) > touching + WORKING_REACH) {
    goTo(mind, prop, mind.walker.walkSpeed * WORKING_PACE, touching + WORKING_REACH / 2);
  } else if (isSquaredUp(mind, prop)) {
    perform(mind, spec.pickup ? 'graze' : 'attack', STROKE.seconds);
    chore.strokeAt = mind.tick + STROKE.landsAfter;
    chore.givesUpAt = mind.tick + PATIENCE_TICKS;
  }
  return true;
}

function landStroke(world: World, space: SpaceState, tame: Tame, chore: Chore): void {
  const { prop, cell, index } = chore;
  const { pickup, yields } = space.content.props.all[prop.kind];
  const keep = (items: Record<string, number>): boolean => {
    const fits = addToLoad(tame, stacksOf(space.content.items, items));
    if (fits) train(space, tame, EXPERIENCE_PER_CHORE);
    else tame.shunned.add(prop);
    return fits;
  };
  if (yields) {
    const blow = { prop, yields, cell, index, at: { x: prop.x, y: prop.y + 1, z: prop.z } };
    const damage = STROKE.damage * strengthOf(tame.experience);
    chop(world, space, blow, { damage, player: NO_PLAYER, yaw: tame.place.yaw }, () => keep(yields.items));
  } else if (pickup && keep({ [pickup.item]: pickup.count })) {
    takeProp(world, space, cell, index);
  }
}

export function work(world: World, space: SpaceState, tame: Tame): void {
  const { chore, taming, place } = tame;
  if (chore?.strokeAt === world.tick && isStanding(space, chore)) landStroke(world, space, tame, chore);
  const isFishing = tame.order === 'work' || tame.rider !== null;
  if (!taming.catches || !isFishing || world.tick % FISHING_TICKS !== 0) return;
  const isAfloat = space.land.waterAt(place.x, place.z) > space.land.heightAt(place.x, place.z);
  if (isAfloat && addToLoad(tame, stacksOf(space.content.items, { [taming.catches]: 1 })))
    train(space, tame, EXPERIENCE_PER_CHORE);
}
