import type { Life } from '#common/space/life.ts';

export const title = 'Tyrannosaurus';

export const life: Life = {
  health: 1800,
  body: {
    front: 5.5,
    back: 2.5,
    radius: 1.1,
    height: 4.8,
    capsules: [
      { from: [-1.2, 3.1], to: [2, 2.95], radius: 1 },
      { from: [3, 3.8], to: [5.1, 4.1], radius: 0.7 },
      { from: [-5.4, 3.15], to: [-1.7, 3.15], radius: 0.45 },
      { from: [0, 0.6], to: [0, 2.6], radius: 1 },
    ],
  },
  motion: { walk: 2, run: 6, turnRate: 70, easeSeconds: 1, slope: 36, wade: 2.4 },
  senses: { sight: 56, fieldOfView: 130, nightSight: 0.5, hearing: 40, smell: 50 },
  attack: { damage: 55, reach: 1.7, height: 4.5, lunge: 3, push: 9, restSeconds: 1.6 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.12 },
    { name: 'hunt', distance: 42, seconds: 28, preyHeight: 5, hungerSeconds: 1200 },
    { name: 'scavenge', distance: 60 },
    { name: 'sleep', from: 0.5, to: 4.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'graze', share: 0.15 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.5,
    biomes: { plains: 0.5, forest: 0.25, swamp: 0.4, badlands: 1, volcano: 1 },
    group: [1, 1],
    radius: 160,
    startDistance: 600,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 24, hide: 12, bone: 14 },
  sounds: {
    call: 'tyrannosaurus-call',
    attack: 'tyrannosaurus-attack',
    hurt: 'tyrannosaurus-hurt',
    die: 'tyrannosaurus-die',
    step: 'step-heavy',
  },
};
