import { deflateSync, strToU8 } from 'fflate';
import { DYE_COUNT } from '#common/figures/finishes.ts';
import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import { hashText } from '#common/math/random.ts';
import type { Spot } from '#common/movement/step-body.ts';
import { encode } from '#common/protocol/codec.ts';
import { type Welcome, welcomeCodec } from '#common/protocol/from-host.ts';
import { MAX_PENDING_INPUTS } from '#common/protocol/from-player.ts';
import type { Link } from '#common/protocol/link.ts';
import { STAY_NUMBERS } from '#common/protocol/travel.ts';
import { lastSpaceOf, readCharacter } from '../records/characters.ts';
import { MILD } from '../rules/exposure.ts';
import { shareMaps } from '../rules/map.ts';
import { playersIn } from '../spaces/party.ts';
import { spotOf } from '../spaces/spawn-spot.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { createFeed } from './feed.ts';
import { listenToPlayer } from './listen.ts';
import { tell } from './news.ts';

const BESIDE_METRES = 2.2;
const MAX_BESIDE_DROP_METRES = 1.5;
/** Degrees from where the friend looks, best first: at their side and in view. */
const BESIDE_BEARINGS = [-60, 60, -100, 100, -140, 140, 180, 0];

export interface Visitor {
  readonly link: Link;
  readonly isOwner: boolean;
  /** Empty if they have not chosen one. */
  readonly name: string;
  /** A spawn point that they asked for by name. */
  readonly spawn: string | null;
}

type Arrival = Spot & { yaw: number };

/** Open, level ground next to a player, or failing that their own spot. */
function spotBeside(space: SpaceState, { body, input }: Player): Arrival {
  const { radius } = space.content.space.hunter.build;
  const spots = BESIDE_BEARINGS.map((degrees) => ({
    x: body.x + forwardX(input.yaw + toRadians(degrees)) * BESIDE_METRES,
    z: body.z + forwardZ(input.yaw + toRadians(degrees)) * BESIDE_METRES,
  }));
  const open = spots.find(
    ({ x, z }) =>
      Math.abs(space.land.heightAt(x, z) - body.y) < MAX_BESIDE_DROP_METRES &&
      space.terrain.solidsNear(x, z, radius).length === 0 &&
      space.players.every((other) => Math.abs(other.body.x - x) + Math.abs(other.body.z - z) > 2 * radius),
  );
  return {
    x: open?.x ?? body.x,
    z: open?.z ?? body.z,
    ceiling: body.y + MAX_BESIDE_DROP_METRES,
    yaw: input.yaw,
  };
}

/** Null for someone who simply carries on where they left off. */
function arrivalOf(space: SpaceState, { spawn }: Visitor, hasBeenHere: boolean): Arrival | null {
  if (spawn === null && hasBeenHere) return null;
  const friend = space.players.find(({ destination }) => !destination);
  if (spawn === null && friend) return spotBeside(space, friend);
  const point = space.layout.spawns[spawn ?? 'start'];
  return { ...spotOf(point), yaw: toRadians(point.yaw) };
}

function unusedName(world: World): string {
  let number = 1;
  while (playersIn(world).some(({ name }) => name === `Hunter ${number}`)) number++;
  return `Hunter ${number}`;
}

/** A character's own colour under any host, or the next that no friend wears. */
function unusedDye(world: World, identity: string): number {
  const own = hashText(identity);
  const dyes = Array.from({ length: DYE_COUNT }, (_, step) => (own + step) % DYE_COUNT);
  return dyes.find((dye) => playersIn(world).every((player) => player.dye !== dye)) ?? dyes[0];
}

function createPlayer(
  world: World,
  space: SpaceState,
  visitor: Visitor,
  identity: string,
  id: number,
): Player {
  const character = readCharacter(world.records, identity, space.content);
  const arrival = arrivalOf(space, visitor, character.visit.place !== null);
  return {
    ...character,
    name: visitor.name || character.name || unusedName(world),
    input: { ...character.input, yaw: arrival?.yaw ?? character.input.yaw },
    id,
    stay: 0,
    journey: null,
    link: visitor.link,
    isOwner: visitor.isOwner,
    destination: arrival,
    inputs: [],
    intents: [],
    appliedSteps: 0,
    stepAllowance: MAX_PENDING_INPUTS,
    intentAllowance: 0,
    footing: { x: character.body.x, y: character.body.y, z: character.body.z },
    lastStepTick: world.tick,
    busyUntilStep: 0,
    gesture: null,
    blow: null,
    drawnAtStep: null,
    arms: { nocked: null, isBlocking: false, changedAtStep: -Infinity, parriesUntilStep: 0 },
    inFlight: [],
    strainOwed: 0,
    exposure: MILD,
    line: null,
    isInBed: false,
    fall: null,
    look: 0,
    dye: unusedDye(world, identity),
    killer: null,
    isGod: false,
    messagesHeard: 0,
    hasLeft: false,
    feed: createFeed(),
  };
}

function welcomeOf(space: SpaceState, { id, identity, stay, input, selectedSlot }: Player): Welcome {
  space.deflated ??= deflateSync(strToU8(JSON.stringify(space.content.space)));
  return {
    stay,
    playerId: id,
    character: Number(identity.split(' ')[1]),
    address: space.content.address,
    deflatedSpace: space.deflated,
    yaw: input.yaw,
    selectedSlot,
  };
}

function seat(world: World, space: SpaceState, player: Player): void {
  space.players.push(player);
  shareMaps(space, player);
  listenToPlayer(world, player);
}

/** Why nobody can arrive at that spawn point, if they cannot. */
export function missingSpawn({ layout: { spawns } }: SpaceState, spawn: string | null): string | null {
  if (spawn === null || Object.hasOwn(spawns, spawn)) return null;
  return `This space has no spawn point named "${spawn}". It has: ${Object.keys(spawns).join(', ')}.`;
}

/** A guest goes back to where they were if that space is open, and otherwise to the owner. */
function spaceFor({ spaces, records }: World, { isOwner }: Visitor, identity: string): SpaceState {
  const last = isOwner ? spaces[0].content.address : lastSpaceOf(records, identity);
  return (
    spaces.find(({ content }) => content.address === last) ??
    spaces.find(({ players }) => players.some((player) => player.isOwner)) ??
    spaces[0]
  );
}

/** Brings a visitor's character into the world, and tells them what the world is made of. */
export function admit(world: World, visitor: Visitor, identity: string): void {
  const space = spaceFor(world, visitor, identity);
  const objection = missingSpawn(space, visitor.spawn);
  if (objection) {
    visitor.link.close(objection);
    return;
  }
  const player = createPlayer(world, space, visitor, identity, world.nextPlayerId++);
  player.link.send('reliable', encode(welcomeCodec, welcomeOf(space, player)));
  seat(world, space, player);
}

/** Brings a player who has been recorded and taken out of one space into another, on the link that they have. */
export function readmit(world: World, space: SpaceState, left: Player, spawn: string | null): Player {
  const { allowances, isListening } = left.feed;
  const player: Player = {
    ...createPlayer(world, space, { ...left, spawn }, left.identity, left.id),
    stay: (left.stay + 1) % STAY_NUMBERS,
    look: left.look,
    dye: left.dye,
    isGod: left.isGod,
    feed: { ...createFeed(), allowances, isListening },
  };
  tell(player, { kind: 'crossed', welcome: welcomeOf(space, player) });
  seat(world, space, player);
  return player;
}
