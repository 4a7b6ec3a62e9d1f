/** Slider positions, each from 0 to 1. */
export interface Volumes {
  master: number;
  effects: number;
  ambience: number;
  music: number;
}

export type BusName = Exclude<keyof Volumes, 'master'>;

export interface Mixer {
  readonly buses: Readonly<Record<BusName, AudioNode>>;
  setVolumes(volumes: Readonly<Volumes>): void;
  /** Silent buses fetch and play nothing. */
  isAudible(bus: BusName): boolean;
  setUnderwater(underwater: boolean): void;
}

/** Time constant of every change of gain, pan or tone: a jump would click. */
export const GLIDE_SECONDS = 0.03;
/** A glide is within 1% of its target after this many time constants. */
export const GLIDES_TO_SILENCE = 5;
const UNDERWATER_HERTZ = 500;
const LIMITER = { threshold: -13, knee: 3, ratio: 20, attack: 0.002, release: 0.2 };
/** Takes back some of the make-up gain that a compressor node always adds. */
const LIMITER_TRIM = 0.75;
/** A sudden peak can outrun the limiter. Above this level it is rounded off, short of 1. */
const CEILING_KNEE = 0.8;
const CEILING_CURVE = Float32Array.from({ length: 201 }, (_, index) => {
  const [sample, room] = [index / 100 - 1, 1 - CEILING_KNEE];
  const excess = Math.abs(sample) - CEILING_KNEE;
  return excess > 0 ? Math.sign(sample) * (CEILING_KNEE + room * Math.tanh(excess / room)) : sample;
});

/** Effects and ambience pass through the water filter, and everything through the limiter. */
export function createMixer(context: BaseAudioContext): Mixer {
  const openHertz = context.sampleRate / 2;
  const buses = {
    effects: new GainNode(context),
    ambience: new GainNode(context),
    music: new GainNode(context),
  };
  const water = new BiquadFilterNode(context, { type: 'lowpass', frequency: openHertz });
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const master = new GainNode(context, { gain: LIMITER_TRIM });
  buses.effects.connect(water);
  buses.ambience.connect(water);
  water.connect(limiter);
  buses.music.connect(limiter);
  limiter
    .connect(master)
    .connect(new WaveShaperNode(context, { curve: CEILING_CURVE }))
    .connect(context.destination);

  const volumes: Volumes = { master: 1, effects: 1, ambience: 1, music: 1 };
  let isUnderwater = false;

  function glide(parameter: AudioParam, value: number): void {
    parameter.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);
  }

  return {
    buses,
    setVolumes(wanted) {
      Object.assign(volumes, wanted);
      // Squared, so that equal moves of a slider sound about equal.
      glide(master.gain, volumes.master ** 2 * LIMITER_TRIM);
      glide(buses.effects.gain, volumes.effects ** 2);
      glide(buses.ambience.gain, volumes.ambience ** 2);
      glide(buses.music.gain, volumes.music ** 2);
    },
    isAudible: (bus) => volumes.master > 0 && volumes[bus] > 0,
    setUnderwater(underwater) {
      if (underwater !== isUnderwater) glide(water.frequency, underwater ? UNDERWATER_HERTZ : openHertz);
      isUnderwater = underwater;
    },
  };
}
