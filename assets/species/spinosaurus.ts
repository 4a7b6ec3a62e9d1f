import type { Life } from '#common/space/life.ts';

export const title = 'Spinosaurus';

export const life: Life = {
  health: 1600,
  body: {
    front: 6.3,
    back: 3.2,
    radius: 1,
    height: 5.2,
    capsules: [
      { from: [-1.4, 2.7], to: [2.4, 2.6], radius: 1 },
      { from: [3.4, 3.2], to: [5.9, 3.6], radius: 0.55 },
      { from: [-6.2, 2.6], to: [-2, 2.7], radius: 0.5 },
      { from: [0, 0.6], to: [0, 4.6], radius: 0.9 },
    ],
  },
  motion: { walk: 1.8, run: 5.5, turnRate: 65, easeSeconds: 1, slope: 32, wade: 3.2 },
  senses: { sight: 40, fieldOfView: 170, nightSight: 0.6, hearing: 36, smell: 30 },
  attack: { damage: 45, reach: 1.7, height: 4.2, lunge: 3, push: 7, restSeconds: 1.5 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.15 },
    { name: 'hunt', distance: 24, seconds: 16, preyHeight: 3.9, hungerSeconds: 1800 },
    { name: 'scavenge', distance: 50 },
    { name: 'sleep', from: 23, to: 4 },
    { name: 'drink', everySeconds: 60 },
    { name: 'graze', share: 0.3 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.3,
    biomes: { beach: 0.4, swamp: 1 },
    group: [1, 1],
    radius: 100,
    startDistance: 650,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 22, hide: 12, bone: 12 },
  sounds: {
    call: 'spinosaurus-call',
    attack: 'spinosaurus-attack',
    hurt: 'spinosaurus-hurt',
    die: 'spinosaurus-die',
    step: 'step-heavy',
  },
};
