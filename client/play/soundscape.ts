import { isSheltered } from '#common/collision/ray.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length2, type Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import type { Leg } from '#common/creatures/leg.ts';
import type { Mode } from '#common/movement/body.ts';
import type { Gesture } from '#common/rules/gesture.ts';
import { caveAt, darknessAt } from '#common/sites/cave-plan.ts';
import type { Life } from '#common/space/life.ts';
import { hourAt, TICK_SECONDS } from '#common/time.ts';
import { createCoverMemory } from '../audio/cover.ts';
import { createAudio, type GameAudio } from '../audio/game-audio.ts';
import { overrideSilentSwitch } from '../audio/keep-awake.ts';
import { thunderBetween } from '../audio/thunder.ts';
import { fileUrl, type Page } from '../page.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import type { Flame } from './flames.ts';
import type { Scenery } from './scenery.ts';

const VOICE_BY_ACTIVITY: Partial<Record<Leg['activity'], keyof Life['sounds']>> = {
  call: 'call',
  attack: 'attack',
  dead: 'die',
};
const SOUND_BY_GESTURE: Partial<Record<Gesture, string>> = {
  thrust: 'swing',
  punch: 'swing',
  swing: 'swing',
  draw: 'bow-draw',
  throw: 'swing',
  dodge: 'roll',
};
/** What the music makes of a predator nearby, and of anything that attacks close at hand. */
const DANGER = { predator: { metres: 60, level: 0.4 }, attack: { metres: 20, level: 0.8 } };
/** A creature this near has its voice fetched ahead of its first cry. */
const VOICE_FETCH_METRES = 120;
const SHORE_PROBES = { count: 8, metres: 25 };
const AUDIBLE_LANDING_SPEED = 4;
const STROKE_SECONDS = 1.1;
const STROKING_SPEED = 0.5;
/** Feet this far above the land are on a rock. */
const ON_ROCK_METRES = 0.2;
const ECHOING_DARKNESS = 0.3;
const CROUCHED_VOLUME = 0.35;

/** Decides what is heard, and where. */
export interface Soundscape {
  readonly play: GameAudio['play'];
  voice(creature: SeenCreature, sound?: keyof Life['sounds']): void;
  creatureStep(creature: Pick<SeenCreature, 'life'>, at: Point): void;
  hunterStep(hunter: SeenHunter, at: Point): void;
  changeMode(from: Mode, to: Mode, landingSpeed: number): void;
  update(self: SeenHunter, flames: readonly Flame[], seconds: number): void;
}

/** Whether a raid, an alpha or the gate could call for its sounds. */
function mayMeetLegends({ markers, quest }: Replica['known']): boolean {
  return (
    markers.some(({ kind }) => kind === 'bed') ||
    quest.alphas.some(({ creature, isSlain }) => isSlain || creature !== null)
  );
}

function dangerAround({ herd, known }: Replica): number {
  const isAlphaRoused = known.quest.alphas.some(
    ({ isRoused, creature }) => isRoused && herd.has(creature ?? 0),
  );
  if (isAlphaRoused || known.raid?.phase === 'on') return 1;
  const { x, z } = known.self.body;
  let danger = 0;
  for (const { id, life, leg, pose, health } of herd.values()) {
    const metres = length2(pose.x - x, pose.z - z);
    if (health === 0 || metres > DANGER.predator.metres || known.tames.all.has(id)) continue;
    if (leg.activity === 'attack' && metres < DANGER.attack.metres) return DANGER.attack.level;
    if (life.behaviours.some((behaviour) => behaviour.name === 'hunt' && behaviour.distance > 0))
      danger = DANGER.predator.level;
  }
  return danger;
}

export function createSoundscape(
  page: Page,
  { content, terrain, stage }: Scenery,
  replica: Replica,
  until: AbortSignal,
): Soundscape {
  const { land } = terrain;
  const { biomes, sites = [] } = content.space.land;
  const audio = createAudio(
    content.space.sounds,
    (name) => page.gate.download(fileUrl(page, content.address, name)),
    {
      coverOf: createCoverMemory(terrain, stage.camera.position),
      onCaption: page.ui.showCaption,
      onTrouble: (text) => page.ui.notify({ kind: 'trouble', topic: 'sound', text }),
    },
  );
  const gestureClocks = new WeakMap<SeenHunter, number>();
  let nextStrokeAt = 0;
  let stormHeardTo = Infinity;
  until.addEventListener('abort', audio.dispose);
  page.settings.watch((values) => {
    const { masterVolume, effectsVolume, ambienceVolume, musicVolume } = values;
    audio.setVolumes({
      master: masterVolume,
      effects: effectsVolume,
      ambience: ambienceVolume,
      music: musicVolume,
    });
    overrideSilentSwitch(values.playWhenSilenced);
  }, until);

  function shareOfWaterAround({ x, z }: Point): number {
    let wet = 0;
    for (let probe = 0; probe < SHORE_PROBES.count; probe++) {
      const probeX = x + forwardX((probe * TAU) / SHORE_PROBES.count) * SHORE_PROBES.metres;
      const probeZ = z + forwardZ((probe * TAU) / SHORE_PROBES.count) * SHORE_PROBES.metres;
      if (land.waterAt(probeX, probeZ) > land.heightAt(probeX, probeZ)) wet++;
    }
    return wet / SHORE_PROBES.count;
  }

  /** The ground under a cave is one biome both inside and on top, so its depths or its mouth speak for it. */
  function biomeAround(self: Point): string {
    const cave = caveAt(sites, self.x, self.z);
    const { x, z } = cave?.rooms.at(darknessAt(sites, self) > ECHOING_DARKNESS ? -1 : 0) ?? self;
    return biomes[land.biomeAt(x, z)].name;
  }

  function surfaceUnder({ x, y, z }: Point): string {
    if (y < land.waterAt(x, z)) return 'water';
    const { surface } = biomes[land.biomeAt(x, z)];
    return y > land.heightAt(x, z) + ON_ROCK_METRES || surface === 'lava' ? 'rock' : surface;
  }

  /** A gesture's clock runs forwards, so one that has run back is a new gesture. */
  function hearGesture(hunter: SeenHunter): void {
    const name = hunter.gesture && SOUND_BY_GESTURE[hunter.gesture];
    if (name && hunter.gestureSeconds < (gestureClocks.get(hunter) ?? Infinity)) audio.play(name, hunter);
    gestureClocks.set(hunter, name ? hunter.gestureSeconds : Infinity);
  }

  function hearStorm(): void {
    const worldSeconds = replica.clock.shownTick * TICK_SECONDS;
    const isStorm = replica.known.weather === 'storm';
    const thunder = isStorm && thunderBetween(stormHeardTo, worldSeconds, stage.camera.position);
    if (thunder) audio.play('thunder', thunder);
    stormHeardTo = worldSeconds;
  }

  return {
    play: audio.play,
    voice({ life, leg, pose, groundY, scale }, sound = VOICE_BY_ACTIVITY[leg.activity]) {
      const mouth = { x: pose.x, y: groundY + life.body.height * scale, z: pose.z };
      if (sound) audio.play(life.sounds[sound], mouth, { pitch: 1 / scale });
    },
    creatureStep: ({ life }, at) => audio.play(life.sounds.step, at),
    hunterStep(hunter, at) {
      audio.play(`step-${surfaceUnder(hunter)}`, at, { volume: hunter.crouching ? CROUCHED_VOLUME : 1 });
    },
    changeMode(from, to, landingSpeed) {
      if (to === 'swim') audio.play(from === 'air' ? 'splash' : 'swim');
      else if (landingSpeed > AUDIBLE_LANDING_SPEED) audio.play('land');
      else if (from === 'walk' && replica.prediction.body.velocityY > 0) audio.play('jump');
    },
    update(self, flames, seconds) {
      const { known, clock, herd, friends } = replica;
      const eye = stage.camera.position;
      audio.listenFrom(eye, stage.camera.rotation.y);
      hearStorm();
      audio.setAmbience({
        biome: biomeAround(self),
        hour: hourAt(clock.shownTick, known.dayOffset),
        weather: known.weather,
        nearWater: Math.min(1, 2 * shareOfWaterAround(self)),
        indoors: !caveAt(sites, self.x, self.z) && isSheltered(terrain, eye),
        underwater: eye.y < land.waterAt(eye.x, eye.z),
      });
      audio.setLoops(flames.map((at) => ({ key: at.key, name: 'fire', at, volume: at.size })));
      if (mayMeetLegends(known)) audio.prepare('war-drums');
      audio.setDanger(dangerAround(replica));
      for (const { pose, life } of herd.values()) {
        if (length2(pose.x - self.x, pose.z - self.z) < VOICE_FETCH_METRES) audio.prepare(life.sounds.attack);
      }
      if (self.held) for (const name of ['chop', 'hit-weak-spot']) audio.prepare(name);
      hearGesture(self);
      for (const friend of friends.values()) hearGesture(friend);
      if (self.mode !== 'swim' || seconds < nextStrokeAt) return;
      if (length2(self.velocityX, self.velocityZ) < STROKING_SPEED) return;
      nextStrokeAt = seconds + STROKE_SECONDS;
      audio.play('swim');
    },
  };
}
