import type { Life } from '#common/space/life.ts';

export const title = 'Parasaurolophus';

export const life: Life = {
  health: 260,
  body: {
    front: 3.8,
    back: 2.8,
    radius: 0.8,
    height: 3.8,
    capsules: [
      { from: [-1, 2.5], to: [1.5, 2.2], radius: 0.9 },
      { from: [2.3, 2.5], to: [3.4, 3.3], radius: 0.45 },
      { from: [-4.2, 2.4], to: [-1.6, 2.6], radius: 0.4 },
      { from: [0, 0.6], to: [0, 2], radius: 0.75 },
    ],
  },
  motion: { walk: 1.6, run: 7, turnRate: 90, easeSeconds: 0.8, slope: 34, wade: 1.8 },
  senses: { sight: 34, fieldOfView: 240, nightSight: 0.4, hearing: 44, smell: 24 },
  attack: null,
  behaviours: [
    { name: 'flee', distance: 10, scatter: 10, runSeconds: 6, restSeconds: 5 },
    { name: 'sleep', from: 21.5, to: 4.5 },
    { name: 'drink', everySeconds: 240 },
    { name: 'herd', spacing: 7.5 },
    { name: 'graze', share: 0.65 },
    { name: 'roam' },
  ],
  range: {
    abundance: 11,
    biomes: { beach: 0.3, plains: 0.6, forest: 0.45, swamp: 1 },
    group: [4, 8],
    radius: 80,
    startDistance: 0,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 10, hide: 7, bone: 4 },
  sounds: {
    call: 'parasaurolophus-call',
    attack: 'parasaurolophus-attack',
    hurt: 'parasaurolophus-hurt',
    die: 'parasaurolophus-die',
    step: 'step-heavy',
  },
};
