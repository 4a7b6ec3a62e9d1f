import type { Life } from '#common/space/life.ts';

export const title = 'Brachiosaurus';

export const life: Life = {
  health: 3000,
  body: {
    front: 4,
    back: 4.5,
    radius: 1.7,
    height: 13,
    capsules: [
      { from: [-2, 4.5], to: [1.6, 5.1], radius: 1.7 },
      { from: [3.3, 6.5], to: [5.8, 12.4], radius: 0.7 },
      { from: [-8.6, 3], to: [-3.2, 4.35], radius: 0.6 },
      { from: [1.8, 0.8], to: [1.8, 4], radius: 1.4 },
      { from: [-2, 0.8], to: [-2, 4], radius: 1.4 },
    ],
  },
  motion: { walk: 1.5, run: 3, turnRate: 26, easeSeconds: 1.4, slope: 26, wade: 2.6 },
  senses: { sight: 40, fieldOfView: 280, nightSight: 0.4, hearing: 20, smell: 0 },
  attack: { damage: 45, reach: 2.4, height: 2.5, lunge: 1.5, push: 10, restSeconds: 2.5 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.6 },
    { name: 'defend', warnDistance: 0, chargeDistance: 0, seconds: 8 },
    { name: 'flee', distance: 0, scatter: 8, runSeconds: 8, restSeconds: 4 },
    { name: 'drink', everySeconds: 360 },
    { name: 'herd', spacing: 16 },
    { name: 'graze', share: 0.65 },
    { name: 'roam' },
  ],
  range: {
    abundance: 1.5,
    biomes: { beach: 0.3, plains: 1, swamp: 0.9, forest: 0.1 },
    group: [1, 3],
    radius: 80,
    startDistance: 0,
    opening: 'giant',
  },
  track: 'pad',
  harvest: { 'raw-meat': 40, hide: 20, bone: 20 },
  sounds: {
    call: 'brachiosaurus-call',
    attack: 'brachiosaurus-attack',
    hurt: 'brachiosaurus-hurt',
    die: 'brachiosaurus-die',
    step: 'step-heavy',
  },
};
