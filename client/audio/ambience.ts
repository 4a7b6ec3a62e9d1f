import { forwardX, forwardZ } from '#common/math/angle.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import type { AmbienceRule } from '#common/space/sound.ts';
import { createHearing, type Listener, muffle } from './hearing.ts';
import type { Clip } from './library.ts';
import type { OneShots } from './one-shots.ts';
import type { Sprite } from './sprite.ts';
import { type Surroundings, volumeOfRule } from './surroundings.ts';
import { startVoice, type Voice } from './voice.ts';

/** One background sound. The loudest of its rules is the one that applies. */
interface Strand {
  clip: Clip;
  rules: AmbienceRule[];
  /** For a loop: one for each ear, or none while it is silent. */
  voices: Voice[];
  /** Context time of the next gust or call. */
  nextAt: number;
  /** 0 at the height of a gust, 1 in the calm between two. */
  lull: number;
}

export interface AmbienceParts {
  context: BaseAudioContext;
  bus: AudioNode;
  clips: ReadonlyMap<string, Clip>;
  listener: Readonly<Listener>;
  oneShots: OneShots;
}

const FADE_SECONDS = 0.9;
const GUST_SECONDS = [1.5, 5] as const;
const DEFAULT_PAUSE_SECONDS = [10, 30] as const;
/** Calls come from between these shares of their range. */
const CALL_DISTANCE = [0.08, 0.35] as const;
/** Half a loop apart and at slightly different speeds, two copies of a mono loop are wide and never line up. */
const EARS = [-0.9, 0.9].map((pan) => ({ ...createHearing(), gain: Math.SQRT1_2, pan }));
const ROOF_COVER = 0.6;
const INDOOR_EARS = EARS.map((ear) => muffle({ ...ear }, ROOF_COVER));
const EAR_PITCH_STEP = 0.03;

function between(range: Readonly<[number, number]>): number {
  return lerp(range[0], range[1], Math.random());
}

/** Returns a function that takes the surroundings each frame, or null for silence. */
export function createAmbience(
  parts: AmbienceParts,
  rules: readonly AmbienceRule[],
): (surroundings: Readonly<Surroundings> | null) => void {
  const { context, bus, listener } = parts;
  const strands: Strand[] = [];
  let ears = EARS;
  for (const [name, clip] of parts.clips) {
    const own = rules.filter((rule) => rule.sound === name);
    if (own.length > 0) strands.push({ clip, rules: own, voices: [], nextAt: 0, lull: 0 });
  }

  function startEars(clip: Clip, sprite: Sprite): Voice[] {
    const firstPhase = Math.random();
    return EARS.map((hearing, ear) => {
      const phase = (firstPhase + ear / EARS.length) % 1;
      return startVoice(context, {
        clip,
        sprite,
        bus,
        hearing,
        volume: 0,
        pitch: 1 + ear * EAR_PITCH_STEP,
        phase,
      });
    });
  }

  function sustain(strand: Strand, sprite: Sprite, rule: AmbienceRule, volume: number): void {
    if (strand.voices.length === 0) strand.voices = startEars(strand.clip, sprite);
    if (context.currentTime >= strand.nextAt) {
      strand.nextAt = context.currentTime + between(GUST_SECONDS);
      strand.lull = Math.random();
      for (const voice of strand.voices) voice.bend((rule.bend ?? 0) * (0.5 - strand.lull), FADE_SECONDS);
    }
    const gusting = volume * (1 - (rule.gusts ?? 0) * strand.lull);
    for (let ear = 0; ear < EARS.length; ear++) strand.voices[ear].steer(ears[ear], gusting, FADE_SECONDS);
  }

  function callNowAndThen(strand: Strand, sprite: Sprite, rule: AmbienceRule, volume: number): void {
    if (context.currentTime < strand.nextAt) return;
    const isFirst = strand.nextAt === 0;
    const pause = between(rule.every ?? DEFAULT_PAUSE_SECONDS);
    // Arriving part of the way through a pause keeps everything from calling at once.
    strand.nextAt = context.currentTime + (isFirst ? pause * Math.random() : pause);
    if (isFirst) return;
    const yaw = Math.random() * TAU;
    const metres = between(CALL_DISTANCE) * strand.clip.sound.range;
    const at = {
      x: listener.x + forwardX(yaw) * metres,
      y: listener.y,
      z: listener.z + forwardZ(yaw) * metres,
    };
    parts.oneShots.fire({ clip: strand.clip, bus, at, volume, pitch: 1 }, sprite);
  }

  function silence(strand: Strand): void {
    for (const voice of strand.voices) voice.stop(FADE_SECONDS);
    strand.voices.length = 0;
    strand.nextAt = 0;
  }

  function update(strand: Strand, surroundings: Readonly<Surroundings>): void {
    let loudest = strand.rules[0];
    let volume = 0;
    for (const rule of strand.rules) {
      const ruleVolume = volumeOfRule(rule, surroundings);
      if (ruleVolume > volume) loudest = rule;
      volume = Math.max(volume, ruleVolume);
    }
    if (volume > 0) strand.clip.sprite.request();
    const sprite = strand.clip.sprite.value;
    if (volume === 0 || !sprite) silence(strand);
    else if (strand.clip.sound.loops) sustain(strand, sprite, loudest, volume);
    else callNowAndThen(strand, sprite, loudest, volume);
  }

  return (surroundings) => {
    ears = surroundings?.indoors ? INDOOR_EARS : EARS;
    for (const strand of strands) {
      if (surroundings) update(strand, surroundings);
      else silence(strand);
    }
  };
}
