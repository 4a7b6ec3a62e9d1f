import type { BehaviourNamed } from '#common/space/life.ts';
import { startLeaving } from '../leaving.ts';
import { attendTo, gapTo, type Mind, moodOf } from '../mind.ts';
import { Mood } from '../table.ts';

/** Metres that a badly hurt creature keeps from people. */
const SHY_DISTANCE = 10;

/** Once badly hurt, it runs from every fight until it has healed. */
export function retreat(mind: Mind, { belowHealth }: BehaviourNamed<'retreat'>): boolean {
  if (mind.table.health[mind.slot] >= mind.kind.life.health * belowHealth) return false;
  if (moodOf(mind) < Mood.alarmed) {
    if (mind.noticed === null || gapTo(mind, mind.noticed) > SHY_DISTANCE) return false;
    attendTo(mind, mind.noticed);
  }
  startLeaving(mind);
  return true;
}
