import type { GrainsLayer, NoiseLayer } from '#common/space/sound-source.ts';

export const STEP = { takes: 4, loudness: -29, range: 28, priority: 2, detune: 1.5 };

/** The weight of a body coming down, under whatever the ground itself says. */
export const heel: NoiseLayer = {
  kind: 'noise',
  pitch: [190, 110],
  focus: 1.3,
  seconds: 0.09,
  attack: 0.005,
  decay: 30,
};
export const blades: GrainsLayer = {
  kind: 'grains',
  grain: 'crack',
  rate: [900, 300],
  pitches: [1500, 7000],
  ring: 9,
};
export const slop: GrainsLayer = {
  kind: 'grains',
  grain: 'bubble',
  rate: [130, 50],
  pitches: [450, 2400],
  ring: 26,
};
