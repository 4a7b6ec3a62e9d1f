import { createPose } from '#common/creatures/leg.ts';
import type { Land } from '#common/land/land.ts';
import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import { placeNamed } from '#common/quest/places.ts';
import { waterAt } from '#common/rules/water.ts';
import type { Content, Goal } from '#common/space/content.ts';
import { toTicks } from '#common/time.ts';
import { presentPose } from '../creatures/nearby.ts';
import { idOf, Stage } from '../creatures/table.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { currentGoal } from './goals.ts';

// Shows each player where their present goal can be met.

const LOOK_TICKS = toTicks(3);
/** Game this near changes its bearing quickly, so it is looked for more often. */
const CHASE = { metres: 30, lookTicks: toTicks(0.5) };
/** The land is tried at spots this far apart: in metres nearby, and as a share of their distance further off. */
const SPACING = { metres: 8, share: 0.06 };
/** Any nearer, and the player can see a place for themselves. Game may be behind them, or in the ferns. */
const PLAIN_METRES = 12;
/** A spot on land gives way only to one at this share of its distance, so that the mark holds still. */
const BETTER_SHARE = 0.7;
const DRINKING_DEPTH = 0.2;
/** A straight line to game is tried at these steps, and a metre of it out of one's depth counts as this many. */
const SWIM = { stepMetres: 16, depth: 1.5, weight: 8 };
/** Metres around a spot that must share its biome, or a streak on a cliff would pass for the place. */
const PATCH = [
  [0, 0],
  [24, 0],
  [-24, 0],
  [0, 24],
  [0, -24],
];

const pose = createPose();

function nearestSpot(
  { land }: SpaceState,
  from: GroundPoint,
  within: number,
  suits: (spot: GroundPoint) => boolean,
): GroundPoint | null {
  const spot = { x: 0, z: 0 };
  for (let metres = 0, step = 0; metres < within; metres += step) {
    step = Math.max(SPACING.metres, metres * SPACING.share);
    for (let angle = 0; angle < TAU; angle += step / metres) {
      spot.x = from.x + Math.cos(angle) * metres;
      spot.z = from.z + Math.sin(angle) * metres;
      if (Math.max(Math.abs(spot.x), Math.abs(spot.z)) < land.grid.halfSize && suits(spot)) return spot;
    }
  }
  return null;
}

/** Metres of a straight line, with more for those that must be swum, since a bay can drown whoever follows it. */
function effortOf(land: Land, from: GroundPoint, to: GroundPoint): number {
  const metres = groundDistance(from, to);
  const spot = { x: 0, z: 0 };
  let swum = 0;
  for (let along = SWIM.stepMetres; along < metres; along += SWIM.stepMetres) {
    spot.x = lerp(from.x, to.x, along / metres);
    spot.z = lerp(from.z, to.z, along / metres);
    if (waterAt(land, spot, SWIM.depth)) swum += SWIM.stepMetres;
  }
  return metres + swum * (SWIM.weight - 1);
}

function nearestWild(
  { creatures, content, tames, land }: SpaceState,
  from: GroundPoint,
  names: string[],
  mustLive: boolean,
): GroundPoint | null {
  const { table } = creatures;
  const isWanted = content.species.all.map(({ name }) => names.includes(name));
  let nearest: GroundPoint | null = null;
  let leastEffort = Infinity;
  for (let slot = 0; slot < creatures.slotCount; slot++) {
    if (!isWanted[table.species[slot]] || table.stage[slot] !== Stage.present) continue;
    if ((mustLive && table.health[slot] === 0) || tames.all.has(idOf(table, slot))) continue;
    const { x, z } = presentPose(creatures, slot, pose);
    const effort = groundDistance(pose, from) < leastEffort ? effortOf(land, from, pose) : Infinity;
    if (effort < leastEffort) [nearest, leastEffort] = [{ x, z }, effort];
  }
  return nearest;
}

function follow(
  space: SpaceState,
  from: GroundPoint,
  { lead, deed }: Goal,
  known: GroundPoint | null,
): GroundPoint | null {
  const { land, content } = space;
  if (!lead) return null;
  if (lead.to === 'place') return placeNamed(content.space, lead.name);
  if (lead.to === 'species') return nearestWild(space, from, lead.names, deed !== 'gain');
  const suits = (spot: GroundPoint): boolean =>
    lead.to === 'fresh-water'
      ? waterAt(land, spot, DRINKING_DEPTH)?.kind === 'fresh'
      : PATCH.every(([east, south]) =>
          lead.names.includes(content.space.land.biomes[land.biomeAt(spot.x + east, spot.z + south)].name),
        );
  // Finer land may have arrived since it was found.
  const kept = known && suits(known) ? known : null;
  const within = kept ? groundDistance(kept, from) * BETTER_SHARE : 2 * land.grid.halfSize;
  return nearestSpot(space, from, within, suits) ?? kept;
}

function metresToLead({ feed: { lead }, body }: Player): number {
  return lead.spot ? groundDistance(lead.spot, body) : Infinity;
}

export function pointTheWay({ tick }: World, space: SpaceState): void {
  for (const player of space.players) {
    const { feed, body } = player;
    const { index } = currentGoal(player, space.content);
    const goal = space.content.goals.at(index);
    const isChasing = goal?.lead?.to === 'species' && metresToLead(player) < CHASE.metres;
    if (feed.lead.goal !== index) feed.lead = { goal: index, spot: null };
    else if ((tick + player.id) % (isChasing ? CHASE.lookTicks : LOOK_TICKS) !== 0) continue;
    feed.lead.spot = goal ? follow(space, body, goal, feed.lead.spot) : null;
  }
}

/** Where to mark the player's goal, if anywhere. */
export function leadOf(player: Player, { goals }: Content): GroundPoint | null {
  const { goal, spot } = player.feed.lead;
  return goals.at(goal)?.lead?.to === 'species' || metresToLead(player) > PLAIN_METRES ? spot : null;
}
