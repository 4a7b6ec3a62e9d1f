import { toTicks } from '#common/time.ts';
import { cast, isAlive, roleOf } from '../creatures/casting.ts';
import { chase } from '../creatures/chase.ts';
import { removeCreature } from '../creatures/creatures.ts';
import { bearingTo, distanceTo, gapTo, locateFocus, type Mind, setMood } from '../creatures/mind.ts';
import { go, keepStanding } from '../creatures/motion.ts';
import type { Role } from '../creatures/role.ts';
import { focusOnPerson, Mood } from '../creatures/table.ts';
import type { Player, SpaceState } from '../world.ts';

// Creatures that the rules send against people: raiders, alphas and their packs.

const FIGHT_SECONDS = 10;
/** It stays on a tame that has bitten it, for as long as that is this near, in metres from its own skin. */
const GRUDGE_METRES = 7;
const FLEEING_TICKS = toTicks(25);
const FLEEING_LEG_SECONDS = 2;

export function nearestTo(mind: Mind, players: readonly Player[]): Player | undefined {
  return players.toSorted((a, b) => distanceTo(mind, a.body) - distanceTo(mind, b.body)).at(0);
}

/** Turns on a player, unless it is busy with a tame. It never tires or gives up. Fills in `mind.target`. */
export function takeAim(mind: Mind, player: Player): void {
  const { table, slot, target } = mind;
  const hasGrudge = locateFocus(mind) && target.person === null && gapTo(mind, target) < GRUDGE_METRES;
  if (!hasGrudge || !target.alive) table.focus[slot] = focusOnPerson(player.id);
  locateFocus(mind);
  setMood(mind, Mood.hunting, FIGHT_SECONDS);
  table.grievanceTick[slot] = 0;
}

export function attack(mind: Mind, player: Player): void {
  const blow = mind.kind.life.attack;
  takeAim(mind, player);
  if (blow) chase(mind, blow, FIGHT_SECONDS, mind.table.nextMate[mind.slot] !== mind.slot);
  else keepStanding(mind, 'alert', FIGHT_SECONDS);
}

/** Goes for the nearest of some players. `batter` is asked first, and says if it has found a wall to break instead. */
export function attackerRole(
  players: () => readonly Player[],
  batter?: (mind: Mind, player: Player) => boolean,
): Role {
  return {
    isHostile: true,
    isPassing: true,
    decide(mind) {
      const player = nearestTo(mind, players());
      if (player && !batter?.(mind, player)) attack(mind, player);
      return player !== undefined;
    },
  };
}

function flee(mind: Mind): boolean {
  const person = mind.creatures.people.toSorted((a, b) => distanceTo(mind, a) - distanceTo(mind, b)).at(0);
  const { run } = mind.kind.life.motion;
  if (!person || mind.kind.flight) return false;
  if (mind.isDue) go(mind, bearingTo(mind, person) + Math.PI, run, run * FLEEING_LEG_SECONDS);
  return true;
}

/** Has a creature run from people for a while. One that the rules called up is then gone, and a wild one is itself again. */
export function driveOff({ creatures, raids }: SpaceState, id: number): void {
  const role = { isPassing: roleOf(creatures, id)?.isPassing, decide: flee };
  raids.routed.set(id, { role, untilTick: creatures.tick + FLEEING_TICKS });
}

/** One that has been knocked out or held meanwhile waits its turn, and one that has been tamed stays. */
export function tendRouted({ creatures, raids, tames }: SpaceState): void {
  for (const [id, { role, untilTick }] of raids.routed) {
    if (!isAlive(creatures, id) || tames.all.has(id)) raids.routed.delete(id);
    else if (tames.captives.get(id)?.role) continue;
    else if (creatures.tick < untilTick) {
      if (roleOf(creatures, id) !== role) cast(creatures, id, role);
    } else {
      raids.routed.delete(id);
      if (role.isPassing) removeCreature(creatures, id);
      else cast(creatures, id, null);
    }
  }
}
