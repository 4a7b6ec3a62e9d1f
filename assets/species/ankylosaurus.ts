import type { Life } from '#common/space/life.ts';

export const title = 'Ankylosaurus';

export const life: Life = {
  health: 1100,
  body: {
    front: 3,
    back: 2.8,
    radius: 1.3,
    height: 2.1,
    capsules: [
      { from: [-0.7, 1.15], to: [1.1, 1.1], radius: 1.2 },
      { from: [2, 1.05], to: [2.6, 0.95], radius: 0.5 },
      { from: [-3.9, 1.15], to: [-1.8, 1.3], radius: 0.4 },
    ],
  },
  motion: { walk: 0.9, run: 3.2, turnRate: 80, easeSeconds: 0.9, slope: 36, wade: 0.7 },
  senses: { sight: 16, fieldOfView: 200, nightSight: 0.7, hearing: 18, smell: 28 },
  attack: { damage: 38, reach: 2.2, height: 2, lunge: 1.5, push: 12, restSeconds: 2.4 },
  behaviours: [
    { name: 'defend', warnDistance: 4, chargeDistance: 1.5, seconds: 6 },
    { name: 'sleep', from: 10.5, to: 15.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'graze', share: 0.7 },
    { name: 'roam' },
  ],
  range: {
    abundance: 2,
    biomes: { plains: 0.3, forest: 0.4, badlands: 1, volcano: 0.6 },
    group: [1, 1],
    radius: 60,
    startDistance: 0,
    opening: null,
  },
  track: 'pad',
  harvest: { 'raw-meat': 10, hide: 10, bone: 14 },
  sounds: {
    call: 'ankylosaurus-call',
    attack: 'ankylosaurus-attack',
    hurt: 'ankylosaurus-hurt',
    die: 'ankylosaurus-die',
    step: 'step-heavy',
  },
};
