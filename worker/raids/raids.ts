import { piecesNear } from '#common/building/piece.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { isPeaceful } from '#common/rules/world-settings.ts';
import type { Species } from '#common/space/content.ts';
import { hourAt, isNight, TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { cast, findRoom, isAlive, roleOf } from '../creatures/casting.ts';
import { spawnCreature } from '../creatures/creatures.ts';
import type { Role } from '../creatures/role.ts';
import { CharacterRecord, KEYS, parseRecord } from '../records/format.ts';
import { tell, tellIfChanged } from '../replication/news.ts';
import { damagePiece } from '../rules/piece-damage.ts';
import { isPresent } from '../rules/vitals.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { attackerRole, driveOff, tendRouted } from './attackers.ts';
import { batter, CAMP_METRES, type Stroke } from './battering.ts';

const CHECK_TICKS = toTicks(10);
const PHASE_TICKS = { coming: toTicks(45), on: toTicks(180), beaten: toTicks(6), gone: toTicks(6) };
/** Days from one raid to the earliest next one: two or three nights. */
const RESPITE_DAYS = [1.6, 2.9] as const;
/** Fewer structures than this are no camp. */
const LEAST_PIECES = 6;
const APPROACH = { metres: 55, search: 20, bearings: 8 };
/** Raiders go for people within this many metres of the camp. */
const QUARRY_METRES = 80;

interface Raid {
  /** The bed that it is aimed at, and all who sleep near that. */
  readonly camp: GroundPoint;
  readonly owners: readonly string[];
  readonly species: Species;
  readonly count: number;
  readonly bearing: number;
  readonly origin: GroundPoint;
  phase: keyof typeof PHASE_TICKS;
  untilTick: number;
  raiders: number[];
  readonly strokes: Stroke[];
}

export interface Raids {
  /** No raid begins before this tick. */
  from: number;
  current: Raid | null;
  /** By id, creatures that are running off. */
  readonly routed: Map<number, { role: Role; untilTick: number }>;
}

export function createRaids(): Raids {
  return { from: 0, current: null, routed: new Map() };
}

/** Every character whose bed is near, in the game or not. */
function ownersOf({ records }: World, { content }: SpaceState, camp: Readonly<GroundPoint>): string[] {
  return records.startingWith(KEYS.character('')).flatMap(({ key, bytes }) => {
    const bed = parseRecord(CharacterRecord, key, bytes).visits[content.address]?.bed;
    return bed && groundDistance(bed, camp) < 2 * CAMP_METRES ? key.slice(KEYS.character('').length) : [];
  });
}

function areAllPresent({ players }: SpaceState, identities: readonly string[], tick: number): boolean {
  return identities.every((owner) =>
    players.some((player) => player.identity === owner && isPresent(player, tick)),
  );
}

function defenders({ players, creatures }: SpaceState, camp: Readonly<GroundPoint>): Player[] {
  return players.filter(
    (player) =>
      player.health > 0 &&
      isPresent(player, creatures.tick) &&
      groundDistance(player.body, camp) < QUARRY_METRES,
  );
}

function isAtHome(space: SpaceState, { visit: { bed }, body }: Player): boolean {
  if (!bed || groundDistance(body, bed) > CAMP_METRES) return false;
  const near = piecesNear(space.pieces, space.land.grid, bed.x, bed.z, CAMP_METRES);
  return near.filter(({ kind }) => kind.structure).length >= LEAST_PIECES;
}

function findApproach(
  { creatures }: SpaceState,
  camp: GroundPoint,
  species: Species,
  luck: number,
): Pick<Raid, 'bearing' | 'origin'> | null {
  for (let turn = 0; turn < APPROACH.bearings; turn++) {
    const bearing = TAU * (luck + turn / APPROACH.bearings);
    const near = {
      x: camp.x + forwardX(bearing) * APPROACH.metres,
      z: camp.z + forwardZ(bearing) * APPROACH.metres,
    };
    const origin = findRoom(creatures, species.index, near, APPROACH.search);
    if (origin) return { bearing, origin };
  }
  return null;
}

function planRaid(world: World, space: SpaceState): Raid | null {
  const { tick, seed } = world;
  const night = Math.floor(tick / TICKS_PER_DAY) + 1;
  const slain = space.quest.lairs.filter(({ returnsAt }) => returnsAt !== null).length;
  const party = space.content.space.raids?.findLast(
    ({ fromNight, alphasSlain }) => night >= fromNight && slain >= alphasSlain,
  );
  const host = party && space.players.find((player) => player.health > 0 && isAtHome(space, player));
  const camp = host?.visit.bed;
  if (!party || !camp) return null;
  const owners = [host.identity, ...ownersOf(world, space, camp)];
  const species = space.content.species.named(party.species);
  const approach = areAllPresent(space, owners, tick)
    ? findApproach(space, camp, species, hashUnit(seed, tick))
    : null;
  if (!approach) return null;
  const untilTick = tick + PHASE_TICKS.coming;
  return {
    ...approach,
    camp,
    owners,
    species,
    count: party.count,
    phase: 'coming',
    untilTick,
    raiders: [],
    strokes: [],
  };
}

function enter(raid: Raid, phase: Raid['phase'], tick: number): void {
  raid.phase = phase;
  raid.untilTick = tick + PHASE_TICKS[phase];
}

function unleash(space: SpaceState, raid: Raid): void {
  const { creatures } = space;
  const { camp, origin, strokes } = raid;
  const role = attackerRole(
    () => defenders(space, camp),
    (mind, player) => batter(space, camp, strokes, mind, player),
  );
  raid.raiders = Array.from({ length: raid.count }, () =>
    spawnCreature(creatures, raid.species.index, origin.x, origin.z),
  );
  for (const raider of raid.raiders) cast(creatures, raider, role);
}

function press(world: World, space: SpaceState, raid: Raid): void {
  const { tick } = world;
  const { creatures } = space;
  const isFighting = (raider: number): boolean => roleOf(creatures, raider)?.isHostile === true;
  raid.raiders = raid.raiders.filter((raider) => isAlive(creatures, raider) && !space.tames.all.has(raider));
  while (raid.strokes.length > 0 && raid.strokes[0].landsAt <= tick) {
    const [{ raider, piece, damage }] = raid.strokes.splice(0, 1);
    if (isFighting(raider) && damagePiece(space, piece, damage)) world.isSaveUrgent = true;
  }
  if (raid.raiders.length === 0) enter(raid, 'beaten', tick);
}

function keepAwake(space: SpaceState, { camp }: Raid): void {
  for (const player of defenders(space, camp)) {
    if (player.isInBed) tell(player, { kind: 'refused', refusal: 'raided' });
    player.isInBed = false;
  }
}

function carryOn(world: World, space: SpaceState, raid: Raid): void {
  const { tick } = world;
  const isDue = tick >= raid.untilTick;
  const isCalledOff =
    isPeaceful(space.settings) ||
    !areAllPresent(space, raid.owners, tick) ||
    defenders(space, raid.camp).length === 0;
  if (raid.phase === 'beaten' || raid.phase === 'gone') {
    if (isDue) space.raids.current = null;
  } else if (isCalledOff || (isDue && raid.phase === 'on')) {
    for (const raider of raid.raiders.splice(0)) driveOff(space, raider);
    enter(raid, 'gone', tick);
  } else if (raid.phase === 'on') {
    press(world, space, raid);
  } else if (isDue) {
    unleash(space, raid);
    enter(raid, 'on', tick);
  }
  if (raid.phase === 'coming' || raid.phase === 'on') keepAwake(space, raid);
}

/** Every second or third night, predators fall on a camp whose owners are all in the game, and one of them at home. */
export function tickRaids(world: World, space: SpaceState): void {
  const { tick, seed } = world;
  const { raids } = space;
  tendRouted(space);
  if (raids.current) return carryOn(world, space, raids.current);
  if (tick % CHECK_TICKS !== 0 || tick < raids.from || isPeaceful(space.settings)) return;
  raids.current = isNight(hourAt(tick, world.dayOffset)) ? planRaid(world, space) : null;
  const [least, most] = RESPITE_DAYS;
  if (raids.current)
    raids.from = tick + Math.round((least + hashUnit(seed, tick, 1) * (most - least)) * TICKS_PER_DAY);
}

export function sendRaidNews(_world: World, { raids: { current }, players }: SpaceState): void {
  const raid = current && {
    phase: current.phase,
    species: current.species.index,
    left: current.phase === 'coming' ? current.count : current.raiders.length,
    untilTick: current.untilTick,
    bearing: current.bearing,
  };
  for (const player of players) {
    const isConcerned =
      current &&
      (current.owners.includes(player.identity) || groundDistance(player.body, current.camp) < QUARRY_METRES);
    const told = isConcerned ? raid : null;
    tellIfChanged(player, told && `${told.phase} ${told.left}`, { kind: 'raid', raid: told });
  }
}
