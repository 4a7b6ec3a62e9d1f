import { type GroundPoint, length2 } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { wake } from './agenda.ts';
import { legStartX, legStartZ } from './leg-table.ts';
import { setFocus } from './mind.ts';
import type { Creatures } from './state.ts';
import { type Focus, isAtEase, Mood, Stage } from './table.ts';
import { isHelpless } from './youth.ts';

/** Metres from the cause within which a group shares an alarm. */
const ALARM_RANGE = 60;
/** Long enough to outlast a call or an attack, which nothing interrupts. */
export const STIMULUS_TICKS: number = toTicks(3);

/** Tells a creature at ease of a threat or a quarry. Its behaviours say which that is. */
export function alarm(creatures: Creatures, slot: number, focus: Focus, at: Readonly<GroundPoint>): void {
  const { table, legs } = creatures;
  if (table.stage[slot] !== Stage.present || table.health[slot] === 0 || !isAtEase(table, slot)) return;
  if (length2(legStartX(legs, slot) - at.x, legStartZ(legs, slot) - at.z) > ALARM_RANGE) return;
  table.mood[slot] = Mood.alarmed;
  table.moodUntil[slot] = creatures.tick + STIMULUS_TICKS;
  setFocus(table, slot, focus, at);
  wake(creatures, slot, 'alarm');
}

export function alarmMates(
  creatures: Creatures,
  slot: number,
  focus: Focus,
  at: Readonly<GroundPoint>,
): void {
  const { nextMate } = creatures.table;
  for (let mate = nextMate[slot]; mate !== slot; mate = nextMate[mate]) alarm(creatures, mate, focus, at);
}

/** The first adult of a young one's group that has been alarmed takes the wound as its own. */
export function rouseGuardian(creatures: Creatures, young: number): void {
  const { table } = creatures;
  for (let mate = table.nextMate[young]; mate !== young; mate = table.nextMate[mate]) {
    if (table.mood[mate] !== Mood.alarmed || isHelpless(creatures, mate)) continue;
    table.mood[mate] = Mood.hurt;
    return;
  }
}
