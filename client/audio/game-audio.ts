import { distance, type Point } from '#common/math/point.ts';
import type { LoadFile } from '#common/space/files.ts';
import type { SoundBank } from '#common/space/sound.ts';
import { createAmbience } from './ambience.ts';
import { type Caption, createCaptioner } from './captions.ts';
import type { Listener } from './hearing.ts';
import { keepAwake } from './keep-awake.ts';
import { createLibrary } from './library.ts';
import { createLoops, type Loop } from './loops.ts';
import { type BusName, createMixer, type Volumes } from './mixer.ts';
import { createMusic } from './music.ts';
import { createOneShots, type Shot } from './one-shots.ts';
import type { Surroundings } from './surroundings.ts';

/** Nothing here waits, throws or queues: a sound that cannot play now is left out. */
export interface GameAudio {
  /** Plays a sound once, at a place or in the listener's head. Names that no bank has are silent. */
  play(name: string, at?: Readonly<Point>, options?: { volume?: number; pitch?: number }): void;
  /** Fetches a sound's sprite ahead of need. It is cheap enough to call every frame. */
  prepare(name: string): void;
  /** The full list, each frame. Loops fade in and out as they join and leave it. */
  setLoops(loops: readonly Loop[]): void;
  /** Call each frame. */
  setAmbience(surroundings: Readonly<Surroundings>): void;
  /** Call each frame: 0 at peace, 0.5 with a predator near, 1 in a fight. Music follows it. */
  setDanger(danger: number): void;
  /** Call each frame, before the rest. */
  listenFrom(point: Readonly<Point>, yaw: number): void;
  setVolumes(volumes: Readonly<Volumes>): void;
  dispose(): void;
}

export interface AudioEvents extends Pick<Listener, 'coverOf'> {
  /** Fires whether or not the sound can be heard. */
  onCaption?(caption: Caption): void;
  /** A file failed to download or decode. It is tried again later. */
  onTrouble?(message: string): void;
}

/** A sound whose sprite is still on its way plays on arrival, unless it would be later than this. */
const LATEST_MILLISECONDS = 300;
const NO_LOOPS: readonly Loop[] = [];

/** Call it once play has started: the first frame after that begins to fetch sprites. */
export function createAudio(
  banks: readonly SoundBank[],
  loadFile: LoadFile,
  events: AudioEvents = {},
): GameAudio {
  const context = new AudioContext();
  const lifetime = new AbortController();
  const listener: Listener = { x: 0, y: 0, z: 0, yaw: 0, coverOf: events.coverOf };
  const mixer = createMixer(context);
  const { clips, requestEssentials } = createLibrary(context, banks, loadFile, reportTrouble);
  const captionOf = createCaptioner(listener);
  const oneShots = createOneShots(context, listener);
  const playLoops = createLoops(context, mixer.buses.effects, clips, listener);
  const playAmbience = createAmbience(
    { context, bus: mixer.buses.ambience, clips, listener, oneShots },
    banks.flatMap((bank) => bank.ambience),
  );
  const music = createMusic(
    context,
    mixer.buses.music,
    banks.flatMap((bank) => bank.music),
    loadFile,
    reportTrouble,
  );
  const wakeForGamepad = keepAwake(context, music.retry, lifetime.signal);
  context.addEventListener('statechange', dropIfInterrupted, { signal: lifetime.signal });

  /** What an interruption cut off would otherwise finish when audio comes back, long after its cause. */
  function dropIfInterrupted(): void {
    if (context.state === 'running') return;
    oneShots.stopAll();
    music.stop();
  }

  function reportTrouble(message: string): void {
    if (!lifetime.signal.aborted) events.onTrouble?.(message);
  }

  function canPlay(bus: BusName): boolean {
    return context.state === 'running' && mixer.isAudible(bus) && requestEssentials();
  }

  async function fireOnArrival(shot: Shot): Promise<void> {
    const deadline = performance.now() + LATEST_MILLISECONDS;
    shot.clip.sprite.request();
    await shot.clip.sprite.settled();
    const sprite = shot.clip.sprite.value;
    if (sprite && performance.now() <= deadline && canPlay('effects')) oneShots.fire(shot, sprite);
  }

  return {
    play(name, at, options) {
      const clip = clips.get(name);
      if (!clip || clip.sound.loops) return;
      const caption = captionOf(clip.sound, at);
      if (caption) events.onCaption?.(caption);
      if (!canPlay('effects') || (at && distance(listener, at) >= clip.sound.range)) return;
      const shot: Shot = {
        clip,
        bus: mixer.buses.effects,
        at: at ? { x: at.x, y: at.y, z: at.z } : null,
        volume: options?.volume ?? 1,
        pitch: options?.pitch ?? 1,
      };
      if (clip.sprite.value) oneShots.fire(shot, clip.sprite.value);
      else void fireOnArrival(shot);
    },
    prepare(name) {
      if (canPlay('effects')) clips.get(name)?.sprite.request();
    },
    setLoops(loops) {
      playLoops(canPlay('effects') ? loops : NO_LOOPS);
    },
    setAmbience(surroundings) {
      mixer.setUnderwater(surroundings.underwater);
      playAmbience(canPlay('ambience') ? surroundings : null);
    },
    setDanger(danger) {
      if (canPlay('music')) music.follow(danger);
      else music.stop();
    },
    listenFrom(point, yaw) {
      listener.x = point.x;
      listener.y = point.y;
      listener.z = point.z;
      listener.yaw = yaw;
      wakeForGamepad();
      if (mixer.isAudible('effects')) requestEssentials();
      oneShots.follow();
    },
    setVolumes: mixer.setVolumes,
    dispose() {
      if (lifetime.signal.aborted) return;
      lifetime.abort();
      music.stop();
      void context.close();
    },
  };
}
