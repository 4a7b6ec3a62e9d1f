import { FULL, wornItems } from '#common/rules/actor.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { Player, SpaceState, World } from '../world.ts';

/** Points a second. */
const HUNGER = FULL / (30 * 60);
const HEALING = 0.5;
const STARVING = 0.2;
/** Wounds heal only with this much food. */
const FED = 20;
/** Metres a second: a drop of four metres is free, and one of twenty kills. */
const HARMLESS_LANDING = 13;
const FATAL_LANDING = 28;

const ABSENT_TICKS = toTicks(2);

type Witnesses = Pick<SpaceState, 'happenings'>;

/** A player whose game is still loading, hidden or suspended is safe from creatures and from hunger. */
export function isPresent(player: Player, tick: number): boolean {
  return player.appliedSteps > 0 && tick - player.lastStepTick < ABSENT_TICKS && !player.destination;
}

export function wound(space: Witnesses, player: Player, damage: number, species: number | null): void {
  if (player.isGod || player.health === 0) return;
  player.health = Math.max(0, player.health - damage);
  player.killer = species;
  const { x, y, z } = player.body;
  space.happenings.push({ kind: 'hurt', player: player.id, died: player.health === 0, x, y, z });
}

/** A creature's blow, less what the player's gear turns aside. */
export function maul(space: Witnesses, player: Player, damage: number, species: number): void {
  const felt = wornItems(player.slots).reduce((rest, { worn }) => rest * (1 - (worn?.armour ?? 0)), damage);
  wound(space, player, felt, species);
}

export function hitGround(space: Witnesses, player: Player, speed: number): void {
  if (speed <= HARMLESS_LANDING) return;
  wound(space, player, (FULL * (speed - HARMLESS_LANDING)) / (FATAL_LANDING - HARMLESS_LANDING), null);
}

export function tickVitals(world: World, space: SpaceState): void {
  for (const player of space.players) {
    if (player.health === 0 || player.isGod || !isPresent(player, world.tick)) continue;
    player.food = Math.max(0, player.food - HUNGER * TICK_SECONDS);
    if (player.food >= FED) player.health = Math.min(FULL, player.health + HEALING * TICK_SECONDS);
    if (player.food > 0) continue;
    // Hunger gnaws without a cry, until the last of it.
    const loss = STARVING * TICK_SECONDS;
    if (player.health > loss) player.health -= loss;
    else wound(space, player, loss, null);
  }
}
