import { ATTENTIONS, type Attention } from '#common/creatures/attention.ts';
import { toTicks } from '#common/time.ts';
import { attendTo, calmDown, distanceTo, gapTo, type Mind, moodOf, moodTicksLeft, setMood } from './mind.ts';
import { keepStanding } from './motion.ts';
import type { Track } from './people.ts';
import { keennessFor } from './senses.ts';
import { Mood, NOBODY } from './table.ts';

/** Metres from its skin at which it feels anyone. */
const TOUCH = 0.6;
/** A person sensed less keenly than this only raises suspicion, which gives a stalker time to freeze or hide. */
const CERTAIN_KEENNESS = 2.2;
const SUSPICIOUS_SECONDS = 2;
const AWARE_SECONDS = 8;

function keennessForPerson(mind: Mind, person: Track): number {
  if (!person.alive || distanceTo(mind, person) > mind.kind.senseRange) return 0;
  if (!mind.current.isAloft && gapTo(mind, person) < TOUCH) return Infinity;
  return keennessFor(mind.creatures, mind, person);
}

/** Sets `mind.noticed` if it is sure of a person. True while it stands and wonders instead. */
export function heedPeople(mind: Mind): boolean {
  const { table, slot, tick } = mind;
  let sensed: Track | null = null;
  let keenest = 1;
  for (const person of mind.creatures.people) {
    const keenness = keennessForPerson(mind, person);
    if (keenness < keenest) continue;
    sensed = person;
    keenest = keenness;
  }
  const doubts = keenest < CERTAIN_KEENNESS && tick >= table.awareUntil[slot] && !mind.current.isAloft;
  if (sensed !== null && doubts && moodOf(mind) < Mood.suspicious) {
    setMood(mind, Mood.suspicious, SUSPICIOUS_SECONDS);
    attendTo(mind, sensed);
  }
  if (moodOf(mind) === Mood.suspicious) {
    if (doubts && moodTicksLeft(mind) > 0) {
      keepStanding(mind, 'alert', SUSPICIOUS_SECONDS);
      return true;
    }
    calmDown(mind);
  }
  if (sensed !== null) table.awareUntil[slot] = tick + toTicks(AWARE_SECONDS);
  mind.noticed = sensed;
  return false;
}

function attentionOf(mind: Mind): Attention {
  const mood = moodOf(mind);
  const mindsPerson = mind.table.focus[mind.slot] < NOBODY;
  if (mood === Mood.suspicious) return 'suspicious';
  if (mindsPerson && (mood === Mood.wary || mood >= Mood.angry)) return 'hostile';
  return mood < Mood.alarmed && mind.tick < mind.table.awareUntil[mind.slot] ? 'watching' : 'unaware';
}

/** Keeps what players are told of its attention up to date. */
export function publishAttention(mind: Mind): void {
  const attention = ATTENTIONS.indexOf(attentionOf(mind));
  if (attention === mind.table.attention[mind.slot]) return;
  mind.table.attention[mind.slot] = attention;
  mind.table.revision[mind.slot]++;
}
