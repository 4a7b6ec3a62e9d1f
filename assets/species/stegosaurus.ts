import type { Life } from '#common/space/life.ts';

export const title = 'Stegosaurus';

export const life: Life = {
  health: 750,
  body: {
    front: 3.9,
    back: 3.4,
    radius: 1,
    height: 4.1,
    capsules: [
      { from: [-0.8, 2.2], to: [1.3, 1.8], radius: 1.15 },
      { from: [2.3, 1.5], to: [3.6, 1.1], radius: 0.4 },
      { from: [-4.4, 2.1], to: [-1.8, 2.4], radius: 0.45 },
      { from: [0, 0.6], to: [0, 1.8], radius: 0.9 },
    ],
  },
  motion: { walk: 1.1, run: 4, turnRate: 70, easeSeconds: 1, slope: 30, wade: 1 },
  senses: { sight: 20, fieldOfView: 220, nightSight: 0.5, hearing: 22, smell: 22 },
  attack: { damage: 32, reach: 2.2, height: 3, lunge: 1.5, push: 9, restSeconds: 2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.15 },
    { name: 'defend', warnDistance: 5, chargeDistance: 2, seconds: 6 },
    { name: 'flee', distance: 0, scatter: 12, runSeconds: 3, restSeconds: 4 },
    { name: 'sleep', from: 21, to: 5.5 },
    { name: 'drink', everySeconds: 420 },
    { name: 'herd', spacing: 9 },
    { name: 'graze', share: 0.72 },
    { name: 'roam' },
  ],
  range: {
    abundance: 5,
    biomes: { plains: 0.7, forest: 0.6, swamp: 0.3 },
    group: [2, 4],
    radius: 60,
    startDistance: 0,
    opening: null,
  },
  track: 'pad',
  harvest: { 'raw-meat': 14, hide: 8, bone: 9 },
  sounds: {
    call: 'stegosaurus-call',
    attack: 'stegosaurus-attack',
    hurt: 'stegosaurus-hurt',
    die: 'stegosaurus-die',
    step: 'step-heavy',
  },
};
