import { deflateSync, strToU8 } from 'fflate';
import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import type { Spot } from '#common/movement/step-body.ts';
import { encode } from '#common/protocol/codec.ts';
import { welcomeCodec } from '#common/protocol/from-host.ts';
import { MAX_PENDING_INPUTS } from '#common/protocol/from-player.ts';
import type { Link } from '#common/protocol/link.ts';
import { readCharacter } from '../records/characters.ts';
import { MILD } from '../rules/exposure.ts';
import { shareMaps } from '../rules/map.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { createFeed } from './feed.ts';
import { listenToPlayer } from './listen.ts';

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
  const { x, z, yaw } = space.content.space.spawns[spawn ?? 'start'];
  return { x, z, yaw: toRadians(yaw) };
}

function unusedName(space: SpaceState): string {
  let number = 1;
  while (space.players.some(({ name }) => name === `Hunter ${number}`)) number++;
  return `Hunter ${number}`;
}

/** Brings a visitor's character into the world, and tells them what the world is made of. */
export function admit(world: World, visitor: Visitor, identity: string): void {
  const [space] = world.spaces;
  const { content } = space;
  const { spawns } = content.space;
  if (visitor.spawn !== null && !Object.hasOwn(spawns, visitor.spawn)) {
    const names = Object.keys(spawns).join(', ');
    visitor.link.close(`This space has no spawn point named "${visitor.spawn}". It has: ${names}.`);
    return;
  }

  const character = readCharacter(world.records, identity, content);
  const arrival = arrivalOf(space, visitor, character.visit.place !== null);
  const player: Player = {
    ...character,
    name: visitor.name || character.name || unusedName(space),
    input: { ...character.input, yaw: arrival?.yaw ?? character.input.yaw },
    id: world.nextPlayerId++,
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
    killer: null,
    isGod: false,
    messagesHeard: 0,
    hasLeft: false,
    feed: createFeed(),
  };
  space.players.push(player);
  const welcome = {
    playerId: player.id,
    character: Number(identity.split(' ')[1]),
    address: content.address,
    deflatedSpace: deflateSync(strToU8(JSON.stringify(content.space))),
    yaw: player.input.yaw,
    selectedSlot: player.selectedSlot,
  };
  player.link.send('reliable', encode(welcomeCodec, welcome));
  shareMaps(space, player);
  listenToPlayer(world, player);
}
