import { groundDistance } from '#common/math/point.ts';
import { LAIR_RADIUS } from '#common/quest/places.ts';
import { toTicks } from '#common/time.ts';
import { calmDown, distanceTo, enterMind, type Mind, setMood } from '../creatures/mind.ts';
import { comeToRest, goTo, keepStanding, takeLeg } from '../creatures/motion.ts';
import type { Role } from '../creatures/role.ts';
import { focusOnPerson, Mood, NOBODY } from '../creatures/table.ts';
import { attack, nearestTo } from '../raids/attackers.ts';
import type { Player, SpaceState } from '../world.ts';
import { planMove } from './moves.ts';
import type { Fight, Lair } from './quest.ts';

/** Metres from the middle of the lair within which someone is in its fight. It shrugs off blows from further. */
const FIGHTING_METRES: number = LAIR_RADIUS + 24;
const RESTING_SECONDS = 3;
const RESTING_METRES = 5;
/** Each fighter after the first makes it this much tougher. */
const TOUGHNESS_PER_FRIEND = 0.5;
const DAZED_FRAILTY = 2;

function followLegs(mind: Mind, { legs }: Fight): boolean {
  const leg = legs.shift();
  if (!leg) return false;
  Object.assign(mind.leg, leg);
  takeLeg(mind, leg.endTick);
  mind.table.busyUntil[mind.slot] = leg.endTick;
  return true;
}

function beginMove(space: SpaceState, lair: Lair, fight: Fight, mind: Mind): void {
  const { moves } = lair.alpha;
  const soundness = mind.table.health[mind.slot] / mind.kind.life.health;
  const round = moves.filter(({ belowHealth }) => soundness <= belowHealth);
  const spec = round.at(fight.turn++ % round.length);
  if (!spec) return;
  fight.move = { spec, timesLeft: spec.times };
  space.happenings.push({ kind: 'alpha-move', alpha: lair.index, move: moves.indexOf(spec), ...lair.place });
}

/** Each making of a move is aimed at the next fighter in turn. False once it is over. */
function goOnWithMove(space: SpaceState, lair: Lair, fight: Fight, mind: Mind): boolean {
  const { move, fighters } = fight;
  const { slot, tick } = mind;
  if (!move) return false;
  if (move.timesLeft-- > 0) {
    const mark = fighters[(fight.turn + move.timesLeft) % fighters.length].body;
    planMove({ space, lair, fight, mind, mark }, move.spec);
    return followLegs(enterMind(space.creatures, slot), fight);
  }
  fight.move = null;
  fight.dazedUntil = tick + toTicks(move.spec.daze);
  fight.nextMoveTick = fight.dazedUntil + toTicks(lair.alpha.pause);
  return false;
}

function rest(mind: Mind, lair: Lair, fight: Fight): void {
  fight.move = null;
  calmDown(mind);
  if (distanceTo(mind, lair.place) > RESTING_METRES) goTo(mind, lair.place, mind.walker.walkSpeed);
  else keepStanding(mind, 'sleep', RESTING_SECONDS);
}

function decide(space: SpaceState, lair: Lair, fight: Fight, mind: Mind): void {
  const foe = nearestTo(mind, fight.fighters);
  if (followLegs(mind, fight)) return;
  if (!foe) return rest(mind, lair, fight);
  setMood(mind, Mood.hunting, RESTING_SECONDS);
  if (!fight.move && mind.tick >= fight.nextMoveTick) {
    if (comeToRest(mind)) return;
    beginMove(space, lair, fight, mind);
  }
  if (goOnWithMove(space, lair, fight, mind)) return;
  if (mind.tick < fight.dazedUntil) keepStanding(mind, 'graze', RESTING_SECONDS);
  else attack(mind, foe);
}

export function isInFight({ place }: Lair, { body }: Player): boolean {
  return groundDistance(body, place) < FIGHTING_METRES;
}

export function alphaRole(space: SpaceState, lair: Lair, fight: Fight): Role {
  return {
    isUnyielding: true,
    isPassing: true,
    hideGrade: lair.alpha.hide?.grade,
    get isHostile() {
      return fight.fighters.length > 0;
    },
    decide(mind) {
      decide(space, lair, fight, mind);
      return true;
    },
    suffer(mind, damage, attacker) {
      const player = space.players.find(({ id }) => focusOnPerson(id) === attacker);
      if (attacker < NOBODY && player && !isInFight(lair, player)) return 0;
      // In this mood it does not flinch, so no blow breaks off a move.
      setMood(mind, Mood.hunting, RESTING_SECONDS);
      const toughness = 1 + Math.max(0, fight.fighters.length - 1) * TOUGHNESS_PER_FRIEND;
      return (damage * (mind.tick < fight.dazedUntil ? DAZED_FRAILTY : 1)) / toughness;
    },
  };
}
