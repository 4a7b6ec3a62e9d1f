import type { Life } from '#common/space/life.ts';

export const title = 'Gallimimus';

export const life: Life = {
  health: 70,
  body: {
    front: 2,
    back: 1.6,
    radius: 0.45,
    height: 3.1,
    capsules: [
      { from: [-2, 1.95], to: [0.7, 1.9], radius: 0.42 },
      { from: [1, 2.1], to: [1.7, 3.05], radius: 0.25 },
      { from: [0, 0.4], to: [0, 1.7], radius: 0.35 },
    ],
  },
  motion: { walk: 2, run: 11, turnRate: 170, easeSeconds: 0.55, slope: 36, wade: 1.1 },
  senses: { sight: 46, fieldOfView: 250, nightSight: 0.3, hearing: 30, smell: 0 },
  attack: null,
  behaviours: [
    { name: 'flee', distance: 17, scatter: 18, runSeconds: 5, restSeconds: 2.5 },
    { name: 'sleep', from: 20, to: 5 },
    { name: 'drink', everySeconds: 420 },
    { name: 'herd', spacing: 4.5 },
    { name: 'graze', share: 0.55 },
    { name: 'roam' },
  ],
  range: {
    abundance: 15,
    biomes: { beach: 0.3, plains: 1, badlands: 0.6 },
    group: [5, 11],
    radius: 110,
    startDistance: 0,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 5, hide: 3, bone: 2 },
  sounds: {
    call: 'gallimimus-call',
    attack: 'gallimimus-attack',
    hurt: 'gallimimus-hurt',
    die: 'gallimimus-die',
    step: 'step-light',
  },
};
