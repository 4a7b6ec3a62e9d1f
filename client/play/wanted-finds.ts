import { piecesNear } from '#common/building/piece.ts';
import { cellsAround } from '#common/grid.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import type { Prop } from '#common/props/prop.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { toTicks } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { PlayView } from '../ui/play-view.ts';
import { isFallenArms } from './fallen-arms.ts';

const SEEN_METRES = 30;
/** For ore, which lies further apart than branches do, and for what was thrown. */
const FAR_METRES = 70;
const FERN_METRES = 1;
const MOST_OF_A_KIND = 4;
const SEARCH_TICKS = toTicks(0.25);

type Wants = Pick<PlayView, 'goalCosts' | 'recipes' | 'pinnedRecipe'>;

function nearestProps(
  { content, props, terrain, self: { body } }: KnownWorld,
  metres: number,
  isWanted: (kind: PropSpec) => boolean,
): Point[] {
  const kinds = content.props.all;
  const wanted = kinds.map(isWanted);
  return cellsAround(terrain.land.grid, body.x, body.z, metres)
    .flatMap((cell) => props.propsIn(cell).filter((prop): prop is Prop => !!prop && wanted[prop.kind]))
    .filter((prop) => groundDistance(prop, body) < metres)
    .toSorted((a, b) => groundDistance(a, body) - groundDistance(b, body))
    .slice(0, MOST_OF_A_KIND)
    .map(({ x, y, z, kind, scale }) => ({ x, y: y + kinds[kind].height * scale, z }));
}

/** What the goal says to pick up or to seek in a biome, and what it or the pinned recipe still lacks. */
function wantedProps(known: KnownWorld, { goalCosts, recipes, pinnedRecipe }: Wants): Point[] {
  const goal = known.content.goals.at(known.self.goal.index);
  const sought = goal?.deed === 'gain' ? goal.what : undefined;
  const costs = [...goalCosts, ...(pinnedRecipe === null ? [] : recipes[pinnedRecipe].costs)];
  const lacking = new Set(costs.filter(({ have, count }) => have < count).map(({ item }) => item.name));
  const isInBiome = sought !== undefined && goal?.lead?.to === 'biome';
  if (sought && !isInBiome && goal?.action === 'interact') lacking.add(sought);
  const finds = [...lacking].flatMap((item) =>
    nearestProps(known, SEEN_METRES, ({ pickup }) => pickup?.item === item),
  );
  if (!isInBiome) return finds;
  const holdsIt = ({ pickup, yields }: PropSpec): boolean =>
    pickup?.item === sought || sought in (yields?.items ?? {});
  return [...finds, ...nearestProps(known, FAR_METRES, holdsIt)];
}

function thrownArms({ pieces, terrain, self: { body } }: KnownWorld): Point[] {
  return piecesNear(pieces, terrain.land.grid, body.x, body.z, FAR_METRES)
    .filter(isFallenArms)
    .slice(0, MOST_OF_A_KIND)
    .map(({ x, y, z }) => ({ x, y: y + FERN_METRES, z }));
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
      finds = [...wantedProps(known, wants), ...thrownArms(known)];
    }
    const game = nearestSmallGame(replica);
    return game ? [...finds, game] : finds;
  };
}
