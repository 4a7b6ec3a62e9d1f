import { QUALITIES, type Quality } from './quality.ts';

/** One rung of the ladder: a preset, and the share of its width and height that is drawn. */
export interface Setting {
  quality: Quality;
  scale: number;
}

/** Picks the setting from frame times. It moves rarely, and never climbs back to a rung that was too slow. */
export interface Governor {
  readonly setting: Setting;
  /** Whether even the lowest rung is too slow. */
  readonly isOutmatched: boolean;
  countFrame(seconds: number): void;
}

const REDUCED_SCALE = 0.8;
const LADDER: Setting[] = QUALITIES.flatMap((quality) => [
  { quality, scale: REDUCED_SCALE },
  { quality, scale: 1 },
]);
/** Frames are judged in spells of at least this length, by their median, so that a hitch counts for nothing. */
const SPELL = { seconds: 2, frames: 8 };
const SLOW_SECONDS = 1 / 45;
/** Giving up a real preset for minimal, or blurring minimal, is worth it only below these rates. */
const SLOW_SECONDS_BY_RUNG = [1 / 12, 1 / 12, 1 / 24];
const SMOOTH_SECONDS = 1 / 57;
const SLOW_SPELLS_TO_DROP = 2;
const SMOOTH_SPELLS_TO_CLIMB = 15;
/** Smooth frames say little about what is left, so it climbs at most one preset above the start. */
const MOST_RUNGS_CLIMBED = 2;
/** A browser that saves power draws at 30 frames a second, however little there is to draw. */
const CAPPED = { seconds: 1 / 30, tolerance: 0.002, provingRungs: 2, slowSeconds: 1 / 27 };

export function createGovernor(start: Quality): Governor {
  let rung = LADDER.findLastIndex(({ quality }) => quality === start);
  let ceiling = Math.min(rung + MOST_RUNGS_CLIMBED, LADDER.length - 1);
  let slowSeconds = SLOW_SECONDS;
  let cappedDrops = 0;
  let slowSpells = 0;
  let smoothSpells = 0;
  let isOutmatched = false;
  let spellSeconds = 0;
  const frames: number[] = [];

  function moveTo(newRung: number): void {
    rung = newRung;
    slowSpells = smoothSpells = 0;
  }

  function drop(median: number): void {
    const looksCapped = Math.abs(median - CAPPED.seconds) < CAPPED.tolerance;
    if (looksCapped && cappedDrops === CAPPED.provingRungs) {
      // Drawing less gained nothing, so take back what was given up.
      slowSeconds = CAPPED.slowSeconds;
      moveTo(rung + cappedDrops);
    } else if (rung === 0) {
      isOutmatched = true;
    } else {
      cappedDrops = looksCapped ? cappedDrops + 1 : 0;
      moveTo(rung - 1);
    }
    ceiling = rung;
  }

  function judge(median: number): void {
    slowSpells = median > Math.max(slowSeconds, SLOW_SECONDS_BY_RUNG[rung] ?? 0) ? slowSpells + 1 : 0;
    smoothSpells = median < SMOOTH_SECONDS ? smoothSpells + 1 : 0;
    if (smoothSpells > 0) cappedDrops = 0;
    if (slowSpells >= SLOW_SPELLS_TO_DROP) drop(median);
    else if (smoothSpells >= SMOOTH_SPELLS_TO_CLIMB && rung < ceiling) moveTo(rung + 1);
  }

  return {
    get setting() {
      return LADDER[rung];
    },
    get isOutmatched() {
      return isOutmatched;
    },
    countFrame(seconds) {
      frames.push(seconds);
      spellSeconds += seconds;
      if (spellSeconds < SPELL.seconds || frames.length < SPELL.frames) return;
      judge(frames.sort((a, b) => a - b)[frames.length >> 1]);
      frames.length = spellSeconds = 0;
    },
  };
}
