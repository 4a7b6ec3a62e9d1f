import type { Life } from '#common/space/life.ts';

export const title = 'Triceratops';

export const life: Life = {
  health: 650,
  body: {
    front: 4.1,
    back: 2.6,
    radius: 1.15,
    height: 3,
    capsules: [
      { from: [-0.9, 1.6], to: [1.2, 1.5], radius: 1.2 },
      { from: [2.3, 2.1], to: [3.5, 1.5], radius: 0.75 },
      { from: [-3.5, 1.35], to: [-1.5, 1.95], radius: 0.45 },
    ],
  },
  motion: { walk: 1.3, run: 5.5, turnRate: 75, easeSeconds: 0.9, slope: 32, wade: 1.1 },
  senses: { sight: 30, fieldOfView: 220, nightSight: 0.4, hearing: 26, smell: 16 },
  attack: { damage: 24, reach: 1.7, height: 2.2, lunge: 4, push: 8, restSeconds: 1.5 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.2 },
    { name: 'defend', warnDistance: 6, chargeDistance: 2.5, seconds: 12 },
    { name: 'flee', distance: 0, scatter: 8, runSeconds: 5, restSeconds: 4 },
    { name: 'sleep', from: 22.5, to: 4.5 },
    { name: 'drink', everySeconds: 360 },
    { name: 'herd', spacing: 8 },
    { name: 'graze', share: 0.66 },
    { name: 'roam' },
  ],
  range: {
    abundance: 10,
    biomes: { beach: 0.15, plains: 1, forest: 0.2, swamp: 0.3, badlands: 0.3 },
    group: [3, 7],
    radius: 60,
    startDistance: 0,
    opening: 'herd',
  },
  track: 'pad',
  harvest: { 'raw-meat': 12, hide: 8, bone: 6 },
  sounds: {
    call: 'triceratops-call',
    attack: 'triceratops-attack',
    hurt: 'triceratops-hurt',
    die: 'triceratops-die',
    step: 'step-heavy',
  },
};
