import type { Life } from '#common/space/life.ts';

export const title = 'Raptor';

export const life: Life = {
  health: 75,
  body: {
    front: 1.4,
    back: 1,
    radius: 0.4,
    height: 1.8,
    capsules: [
      { from: [-1.4, 1.2], to: [0.6, 1.15], radius: 0.35 },
      { from: [0.7, 1.25], to: [1.2, 1.7], radius: 0.25 },
      { from: [0, 0.3], to: [0, 1], radius: 0.3 },
    ],
  },
  motion: { walk: 1.8, run: 7.5, turnRate: 200, easeSeconds: 0.5, slope: 42, wade: 0.8 },
  senses: { sight: 42, fieldOfView: 170, nightSight: 0.8, hearing: 34, smell: 30 },
  attack: { damage: 11, reach: 0.9, height: 1.7, lunge: 3, push: 2.5, restSeconds: 2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.35 },
    { name: 'avoid-fire', distance: 9 },
    { name: 'hunt', distance: 30, seconds: 30, preyHeight: 3.9, hungerSeconds: 900 },
    { name: 'scavenge', distance: 40 },
    { name: 'sleep', from: 11.5, to: 14.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'herd', spacing: 3.5 },
    { name: 'graze', share: 0.3 },
    { name: 'roam' },
  ],
  range: {
    abundance: 3.5,
    biomes: { plains: 0.35, forest: 0.8, swamp: 0.7, badlands: 1, volcano: 0.8 },
    group: [3, 4],
    radius: 90,
    startDistance: 350,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 4, hide: 2, bone: 3 },
  sounds: {
    call: 'raptor-call',
    attack: 'raptor-attack',
    hurt: 'raptor-hurt',
    die: 'raptor-die',
    step: 'step-light',
  },
};
