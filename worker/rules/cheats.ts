import { forwardX, forwardZ } from '#common/math/angle.ts';
import { hashUnit } from '#common/math/random.ts';
import { lerp } from '#common/math/scalar.ts';
import { canGain, isRefusal } from '#common/rules/checks.ts';
import { caveHeadroomAt } from '#common/sites/cave-plan.ts';
import { parseChoice, parseNumber, parseWhole } from '#common/words.ts';
import { dayOffsetFor } from '#common/time.ts';
import { WEATHERS } from '#common/weather.ts';
import { spawnCreature } from '../creatures/creatures.ts';
import { conjureTame } from '../tames/adopt.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { raiseFort } from './fort.ts';
import { applyGain } from './gain.ts';

const MAX_GIFT = 9999;
const MAX_FORT = 2000;
const MAX_SPAWN = 2000;
const SPAWN_METRES = { nearest: 4, furthest: 12 };
/** Radians to each side of straight ahead, for all but the first. */
const SPAWN_SPREAD = 0.6;
/** A tame that is called up stands side on, this far from the player, so that it can be mounted at once. */
const TAME_GAP_METRES = 2;

interface Scene {
  world: World;
  space: SpaceState;
  player: Player;
}

function give({ space, player }: Scene, [name = '', count = '1']: string[]): string {
  const stack = { item: space.content.items.named(name), count: parseWhole(count, 'COUNT', 1, MAX_GIFT) };
  const gain = canGain(player.slots, [stack]);
  if (isRefusal(gain)) throw new Error(`There is no room in your pack for ${stack.count} ${name}.`);
  applyGain(space, player, gain);
  return `Gave ${stack.count} ${name}.`;
}

function teleport({ space, player }: Scene, [x, z]: string[]): string {
  const { halfSize } = space.land.grid;
  const spot = { x: parseNumber(x, 'X', -halfSize, halfSize), z: parseNumber(z, 'Z', -halfSize, halfSize) };
  const { sites = [] } = space.content.space.land;
  player.destination = { ...spot, ceiling: caveHeadroomAt(sites, spot.x, spot.z) };
  return `Teleported to ${x}, ${z}.`;
}

function time({ world }: Scene, [clock = '']: string[]): string {
  const match = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(clock);
  if (!match) throw new Error(`The time must be from 00:00 to 23:59, not "${clock}".`);
  world.dayOffset = dayOffsetFor(Number(match[1]) + Number(match[2]) / 60, world.tick);
  return `It is ${clock}.`;
}

function weather({ world }: Scene, [name]: string[]): string {
  world.weather = parseChoice(name, 'NAME', WEATHERS);
  return `The weather is ${world.weather}.`;
}

function spawn({ world, space, player }: Scene, [name = '', count = '1']: string[]): string {
  const species = space.content.species.named(name);
  const total = parseWhole(count, 'COUNT', 1, MAX_SPAWN);
  const nearest = Math.min(SPAWN_METRES.nearest + species.life.body.front, SPAWN_METRES.furthest);
  for (let made = 0; made < total; made++) {
    const scatter = made === 0 ? 0 : 1;
    const metres = lerp(nearest, SPAWN_METRES.furthest, scatter * hashUnit(world.tick, made, 1));
    const yaw = player.input.yaw + scatter * SPAWN_SPREAD * (2 * hashUnit(world.tick, made, 2) - 1);
    const { x, z } = player.body;
    spawnCreature(space.creatures, species.index, x + forwardX(yaw) * metres, z + forwardZ(yaw) * metres);
  }
  return `Spawned ${total} ${name}.`;
}

function tame({ space, player }: Scene, [name = '']: string[]): string {
  const species = space.content.species.named(name);
  const { x, y, z } = player.body;
  const { yaw } = player.input;
  const metres = species.life.body.radius + TAME_GAP_METRES;
  const place = { x: x + forwardX(yaw) * metres, y, z: z + forwardZ(yaw) * metres, yaw: yaw + Math.PI / 2 };
  return `${conjureTame(space, player.identity, species, place).name} is yours.`;
}

function god({ player }: Scene, [state]: string[]): string {
  player.isGod =
    state === undefined ? !player.isGod : parseChoice(state, 'The state', ['on', 'off']) === 'on';
  return `God mode is ${player.isGod ? 'on' : 'off'}.`;
}

function fort({ space, player }: Scene, [count]: string[]): string {
  return `Built ${raiseFort(space, player.body, parseWhole(count, 'COUNT', 1, MAX_FORT))} pieces.`;
}

const CHEATS = { fort, give, teleport, time, weather, spawn, tame, god };

export type Cheat = keyof typeof CHEATS;

/** Runs a console command that changes the world, for its owner. Throws a plain message on refusal. */
export function cheat(world: World, name: Cheat, words: string[], yaw: number): string {
  for (const space of world.spaces) {
    const player = space.players.find(({ isOwner }) => isOwner);
    if (!player) continue;
    // A paused or hidden page sends no steps, so the host may not know where its owner looks.
    player.input = { ...player.input, yaw };
    world.isSaveUrgent = true;
    return CHEATS[name]({ world, space, player }, words);
  }
  throw new Error('You are not in the world yet.');
}
