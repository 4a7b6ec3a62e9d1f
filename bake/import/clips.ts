import { type AnimationClip, type Object3D, PropertyBinding } from 'three';
import { CLIP_NAMES, type ClipName } from '#common/space/import.ts';
import type { Model } from './model.ts';

/** The words that animators use for each, best first. */
const WORDS: Record<ClipName, readonly string[]> = {
  idle: ['idle', 'stand', 'survey', 'rest'],
  walk: ['walk', 'move', 'swim', 'fly'],
  run: ['run', 'sprint', 'gallop', 'trot'],
  attack: ['attack', 'bite', 'strike', 'punch'],
  flinch: ['flinch', 'hit', 'hurt', 'damage'],
  dead: ['death', 'die', 'dead', 'dying'],
  graze: ['graze', 'grazing', 'eat', 'feed'],
  sleep: ['sleep'],
  call: ['call', 'roar', 'howl'],
};
/** A range may end this many seconds after its timeline does. */
const END_SLACK_SECONDS = 0.1;
const STILL_SECONDS = 0.1;

/** Seconds on one timeline, by the name of each clip. */
export type ClipRanges = Readonly<Record<string, readonly [from: number, to: number]>>;

/** A stretch of time during which some of a model's clips play together. */
export interface Take {
  readonly clips: readonly AnimationClip[];
  readonly from: number;
  readonly seconds: number;
  readonly shows?: ClipName;
}

/** `Armature|TRex_Walk` and `walkCycle` both hold "walk". The plainest name wins. */
function bestNamed(names: readonly string[], shows: ClipName): string | undefined {
  const wordsOf = (name: string): string[] =>
    name
      .replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .split(/[^a-z]+/);
  const plainestFirst = names.toSorted((a, b) => a.length - b.length);
  return WORDS[shows]
    .flatMap((word) => plainestFirst.filter((name) => wordsOf(name).some((own) => own.startsWith(word))))
    .at(0);
}

/** The clips that can all play at once: none moves what an earlier one does. */
export function clipsTogether({ clips }: Model): AnimationClip[] {
  const idle = bestNamed(
    clips.map(({ name }) => name),
    'idle',
  );
  const driven = new Set<string>();
  return clips
    .filter(({ duration }) => duration > 0)
    .toSorted((a, b) => Number(b.name === idle) - Number(a.name === idle))
    .filter((clip, _index, [first]) => {
      // A character's clips are alternatives, even those that move different limbs.
      if ((first.name === idle && clip !== first) || clip.tracks.some(({ name }) => driven.has(name)))
        return false;
      for (const { name } of clip.tracks) driven.add(name);
      return true;
    });
}

/** For each node that these clips move, the seconds of the longest that does. */
export function loopSecondsByNode(root: Object3D, clips: readonly AnimationClip[]): Map<Object3D, number> {
  const seconds = new Map<Object3D, number>();
  for (const { tracks, duration } of clips) {
    for (const track of tracks) {
      const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
      const node = PropertyBinding.findNode(root, nodeName) as Object3D | null;
      if (node && propertyName !== 'morphTargetInfluences')
        seconds.set(node, Math.max(duration, seconds.get(node) ?? 0));
    }
  }
  return seconds;
}

function cutTimeline(model: Model, ranges: ClipRanges): Map<string, Take> {
  const clips = clipsTogether(model);
  const end = Math.max(0, ...clips.map(({ duration }) => duration));
  return new Map(
    Object.entries(ranges).map(([name, [from, to]]) => {
      if (!CLIP_NAMES.some((shows) => bestNamed([name], shows)))
        throw new Error(`No creature plays a clip named "${name}". Choose from: ${CLIP_NAMES.join(', ')}.`);
      if (to > end + END_SLACK_SECONDS)
        throw new Error(
          `The clip "${name}" ends at ${to} seconds, but the animation lasts ${end.toFixed(2)}.`,
        );
      return [name, { clips, from, seconds: Math.max(STILL_SECONDS, to - from) }];
    }),
  );
}

/** What a creature plays for each thing that it does. With no name to go by, its animation is its walk. */
export function creatureTakes(model: Model, ranges?: ClipRanges): Take[] {
  const whole = (clips: AnimationClip[]): Take => ({
    clips,
    from: 0,
    seconds: Math.max(STILL_SECONDS, ...clips.map(({ duration }) => duration)),
  });
  const byName = ranges
    ? cutTimeline(model, ranges)
    : new Map(model.clips.map((clip) => [clip.name, whole([clip])]));
  const takes = CLIP_NAMES.flatMap((shows) => {
    const name = bestNamed([...byName.keys()], shows);
    const take = name === undefined ? undefined : byName.get(name);
    return take ? [{ ...take, shows }] : [];
  });
  return takes.length > 0 || model.clips.length === 0
    ? takes
    : [{ ...whole(clipsTogether(model)), shows: 'walk' }];
}
