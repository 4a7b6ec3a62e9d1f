import { levelOf, strengthOf } from '#common/tames/rules.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { Player, SpaceState } from '../world.ts';
import { announce, mountOf, ownerOf, type Tame } from './tames.ts';

// A tame's wounds, recovery and growth.

/** Even at its first level, a tame takes this many blows for each that a wild one does. */
const HARDINESS = 2;
const DOWN_TICKS = toTicks(90);
const HEALING_DELAY_TICKS = toTicks(10);
/** Shares of its full health: for each second of rest, and for each point of trust in a helping. */
const HEALING = 0.01;
const NOURISHMENT = 0.2;

type Witnesses = Pick<SpaceState, 'happenings' | 'players' | 'tames'>;

export function isDown(tame: Tame, tick: number): boolean {
  return tick < tame.downUntil;
}

/** Nothing harms a tame while its owner is away. */
export function hurtTame(space: Witnesses, tame: Tame, damage: number, tick: number): void {
  if (isDown(tame, tick) || !ownerOf(space, tame, tick)) return;
  tame.health = Math.max(0, tame.health - damage / (HARDINESS * strengthOf(tame.experience)));
  tame.healsFrom = tick + HEALING_DELAY_TICKS;
  tame.revision++;
  if (tame.health > 0) return;
  tame.downUntil = tick + DOWN_TICKS;
  announce(space, 'beaten', tame);
}

/** A mount takes the blows that are meant for its rider. False for someone on foot. */
export function hurtMount(space: Witnesses, player: Player, damage: number, tick: number): boolean {
  const tame = mountOf(space, player);
  if (!tame) return false;
  hurtTame(space, tame, player.isGod ? 0 : damage, tick);
  announce(space, 'hurt', tame);
  return true;
}

function restore(tame: Tame, share: number): void {
  const full = tame.species.life.health;
  tame.health = Math.min(full, tame.health + full * share);
}

export function restTame(tame: Tame, tick: number): void {
  if (tick >= tame.healsFrom) restore(tame, HEALING * TICK_SECONDS);
  if (tick === tame.downUntil) tame.revision++;
}

export function nourish(tame: Tame, trust: number): void {
  restore(tame, NOURISHMENT * trust);
  tame.downUntil = 0;
  tame.revision++;
}

export function train(space: Witnesses, tame: Tame, experience: number): void {
  const level = levelOf(tame.experience);
  tame.experience += experience;
  if (levelOf(tame.experience) === level) return;
  tame.revision++;
  announce(space, 'grown', tame);
}
