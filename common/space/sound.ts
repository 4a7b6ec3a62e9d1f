import * as v from 'valibot';
import { WEATHERS } from '../weather.ts';
import { FileName, Fraction, Name, NonNegative, Positive, Title } from './fields.ts';

/**
 * A sprite opens with one pip, centred here. Decoders add different lengths of silence in front of an
 * MP3, so the player finds the pip and shifts every take by as much as it has moved.
 */
export const MARKER_SECONDS = 0.06;
/** Nothing but the pip sounds before this time, even after a decoder has shifted it. */
export const MARKER_SEARCH_SECONDS = 0.25;
/** A loop is followed by a copy of its own beginning, this long, over which the player blends the seam. */
export const LOOP_OVERRUN_SECONDS = 0.06;

export const MAX_SPRITE_SECONDS = 120;
const MAX_SOUNDS_PER_BANK = 128;

const SpriteSeconds = v.pipe(NonNegative, v.maxValue(MAX_SPRITE_SECONDS));
const Hour = v.pipe(NonNegative, v.maxValue(24));
const PauseSeconds = v.pipe(Positive, v.minValue(0.5), v.maxValue(600));

const TakeSchema = v.object({ start: SpriteSeconds, seconds: v.pipe(SpriteSeconds, v.minValue(0.01)) });

const SoundSchema = v.object({
  takes: v.pipe(v.array(TakeSchema), v.minLength(1), v.maxLength(16)),
  loops: v.boolean(),
  volume: v.pipe(NonNegative, v.maxValue(4)),
  /** Metres at which it has faded to nothing. */
  range: v.pipe(Positive, v.maxValue(2000)),
  /** Each playing is detuned by up to this many semitones either way. */
  detune: v.pipe(NonNegative, v.maxValue(12)),
  /** When voices run out, the lowest priority gives way. */
  priority: v.pipe(NonNegative, v.maxValue(10)),
  caption: v.optional(Title),
});

/** When a sound of the same bank belongs in the background. A condition that is left out always holds. */
const AmbienceRuleSchema = v.object({
  sound: Name,
  volume: Fraction,
  biomes: v.optional(v.pipe(v.array(Name), v.maxLength(32))),
  /** From and until; may run past midnight. */
  hours: v.optional(v.tuple([Hour, Hour])),
  weathers: v.optional(v.pipe(v.array(v.picklist(WEATHERS)), v.maxLength(WEATHERS.length))),
  /** `near` grows as water gets closer. Only `under` is heard in full below the surface. */
  water: v.optional(v.picklist(['near', 'under'])),
  /** How deeply a loop swells and sinks over several seconds. */
  gusts: v.optional(Fraction),
  /** Semitones by which a loop's pitch sinks with it. */
  bend: v.optional(v.pipe(NonNegative, v.maxValue(12))),
  /** For a sound that does not loop: the shortest and longest pause, in seconds. */
  every: v.optional(v.tuple([PauseSeconds, PauseSeconds])),
});

const MusicTrackSchema = v.object({
  file: FileName,
  volume: Fraction,
  /** The least danger at which it plays. The tracks with the highest one that is met take turns. */
  danger: Fraction,
  /** Seconds of silence after it. */
  rest: v.pipe(NonNegative, v.maxValue(3600)),
});

/** One MP3 sprite of related sounds, with its index. */
export const SoundBankSchema = v.pipe(
  v.object({
    file: FileName,
    /** Fetched as soon as play starts. Other sprites wait until one of their sounds is wanted. */
    essential: v.boolean(),
    sounds: v.pipe(v.record(Name, SoundSchema), v.maxEntries(MAX_SOUNDS_PER_BANK)),
    ambience: v.pipe(v.array(AmbienceRuleSchema), v.maxLength(48)),
    music: v.pipe(v.array(MusicTrackSchema), v.maxLength(8)),
  }),
  v.check(
    (bank) => bank.ambience.every((rule) => Object.hasOwn(bank.sounds, rule.sound)),
    'An ambience rule names a sound that is not in its bank',
  ),
);

export type SoundBank = v.InferOutput<typeof SoundBankSchema>;
export type Sound = v.InferOutput<typeof SoundSchema>;
export type Take = v.InferOutput<typeof TakeSchema>;
export type AmbienceRule = v.InferOutput<typeof AmbienceRuleSchema>;
export type MusicTrack = v.InferOutput<typeof MusicTrackSchema>;
