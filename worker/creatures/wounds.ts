import type { GroundPoint } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { toTicks } from '#common/time.ts';
import { sleepUntil, wake } from './agenda.ts';
import { alarmMates, rouseGuardian, STIMULUS_TICKS } from './alarm.ts';
import { leaveGroup } from './groups.ts';
import { keepsRunning } from './leaving.ts';
import { distanceTo, locateFocus, type Mind, moodOf, setFocus, setMood } from './mind.ts';
import { perform, stand } from './motion.ts';
import { type Focus, isAtEase, Mood } from './table.ts';
import { isHelpless, youthAt } from './youth.ts';

const CARCASS_SECONDS = 300;
const FLINCH_SECONDS = 0.4;
/** A newborn takes this many times the damage. */
const NEWBORN_FRAILTY = 4;
/** A creature that is already roused flinches only at a blow that takes this share of its health. */
const STAGGERING_SHARE = 0.2;
/** Seconds after a wound before healing starts, and the share of full health that each calm leg restores. */
export const HEALING_DELAY_SECONDS = 60;
const HEALING_SHARE = 0.02;
/** Metres by which a new attacker must be nearer than the old one. */
const FICKLENESS = 1;

export function isFreshlyWounded({ table, slot, tick }: Mind): boolean {
  return tick < table.healingTick[slot];
}

function die(mind: Mind): void {
  const { creatures, table, slot } = mind;
  creatures.living--;
  creatures.roles[slot] = null;
  table.blowTick[slot] = 0;
  table.attention[slot] = 0;
  leaveGroup(table, slot);
  setMood(mind, Mood.calm, CARCASS_SECONDS);
  stand(mind, 'dead', 0);
  sleepUntil(creatures, slot, mind.tick + 1);
}

/** Hurts the living creature in `mind`, and says whether it died. */
export function wound(mind: Mind, blow: number, attacker: Focus, from: Readonly<GroundPoint>): boolean {
  const { creatures, table, slot, tick } = mind;
  const damage = creatures.roles[slot]?.suffer?.(mind, blow, attacker) ?? blow;
  if (damage === 0) return false;
  table.health[slot] = Math.max(
    0,
    table.health[slot] - Math.ceil(damage * lerp(1, NEWBORN_FRAILTY, youthAt(creatures, slot))),
  );
  table.revision[slot]++;
  alarmMates(creatures, slot, attacker, from);
  if (isHelpless(creatures, slot)) rouseGuardian(creatures, slot);
  if (table.health[slot] === 0) {
    die(mind);
    return true;
  }
  const staggers = isAtEase(table, slot) || damage >= mind.kind.life.health * STAGGERING_SHARE;
  const canFlinch =
    table.blowTick[slot] === 0 && !mind.current.isAloft && !creatures.roles[slot]?.isSenseless?.(tick);
  if (staggers && canFlinch) perform(mind, 'flinch', FLINCH_SECONDS);
  // In a fight it changes targets only for a nearer one, or it would dither between two.
  const isFighting = moodOf(mind) >= Mood.angry && locateFocus(mind);
  if (!isFighting || distanceTo(mind, from) < distanceTo(mind, mind.target) - FICKLENESS)
    setFocus(table, slot, attacker, from);
  if (!isFighting && !(isFreshlyWounded(mind) && keepsRunning(mind, from))) {
    table.mood[slot] = Mood.hurt;
    table.moodUntil[slot] = tick + STIMULUS_TICKS;
  }
  if (moodOf(mind) !== Mood.leaving) table.grievanceTick[slot] ||= tick;
  table.healingTick[slot] = tick + toTicks(HEALING_DELAY_SECONDS);
  wake(creatures, slot, 'fight');
  return false;
}

export function heal({ table, slot, tick, kind }: Mind): void {
  const full = kind.life.health;
  if (table.health[slot] >= full || tick < table.healingTick[slot]) return;
  table.health[slot] = Math.min(full, table.health[slot] + Math.ceil(full * HEALING_SHARE));
  table.revision[slot]++;
}
