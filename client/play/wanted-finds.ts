import { cellsAround } from '#common/grid.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { PlayView } from '../ui/play-view.ts';

const SEEN_METRES = 30;
const FERN_METRES = 1;
const MOST_OF_A_KIND = 4;
const SEARCH_TICKS = toTicks(0.25);

type Wants = Pick<PlayView, 'goalCosts' | 'recipes' | 'pinnedRecipe'>;

/** The names of what the goal says to pick up, and of what it or the pinned recipe still lacks. */
function wantedItems(
  { content, self }: KnownWorld,
  { goalCosts, recipes, pinnedRecipe }: Wants,
): Set<string> {
  const goal = content.goals.at(self.goal.index);
  const costs = [...goalCosts, ...(pinnedRecipe === null ? [] : recipes[pinnedRecipe].costs)];
  const names = new Set(costs.filter(({ have, count }) => have < count).map(({ item }) => item.name));
  return goal?.action === 'interact' && goal.deed === 'gain' && goal.what ? names.add(goal.what) : names;
}

function nearestFinds({ content, props, terrain, self: { body } }: KnownWorld, item: string): Point[] {
  const kinds = content.props.all;
  return cellsAround(terrain.land.grid, body.x, body.z, SEEN_METRES)
    .flatMap((cell) => props.propsIn(cell).filter((prop) => prop && kinds[prop.kind].pickup?.item === item))
    .flatMap((prop) =>
      prop ? { x: prop.x, y: prop.y + kinds[prop.kind].height * prop.scale, z: prop.z } : [],
    )
    .filter((top) => groundDistance(top, body) < SEEN_METRES)
    .toSorted((a, b) => groundDistance(a, body) - groundDistance(b, body))
    .slice(0, MOST_OF_A_KIND);
}

/** The nearest of the goal's game, dead or alive, if ferns would hide it. */
function nearestSmallGame({ known: { content, self }, herd }: Replica): Point | null {
  const lead = content.goals.at(self.goal.index)?.lead;
  if (lead?.to !== 'species') return null;
  let nearest: Point | null = null;
  for (const { species, life, pose, groundY } of herd.values()) {
    if (life.body.height > FERN_METRES || !lead.names.includes(species.name)) continue;
    const limit = nearest ? groundDistance(nearest, self.body) : SEEN_METRES;
    if (groundDistance(pose, self.body) < limit)
      nearest = { x: pose.x, y: groundY + life.body.height, z: pose.z };
  }
  return nearest;
}

/** Returns what gives the tops of the nearest wanted things, since a branch is easily lost in grass. */
export function createWantedFinds(replica: Replica): (wants: Wants) => readonly Point[] {
  const { known, clock } = replica;
  let searchedAt = -Infinity;
  let finds: Point[] = [];
  return (wants) => {
    if (Math.abs(clock.shownTick - searchedAt) >= SEARCH_TICKS) {
      searchedAt = clock.shownTick;
      finds = [...wantedItems(known, wants)].flatMap((item) => nearestFinds(known, item));
    }
    const game = nearestSmallGame(replica);
    return game ? [...finds, game] : finds;
  };
}
