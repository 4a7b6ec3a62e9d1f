import type { Life } from '#common/space/life.ts';

export const title = 'Carnotaurus';

export const life: Life = {
  health: 520,
  body: {
    front: 3.7,
    back: 2,
    radius: 0.7,
    height: 3.8,
    capsules: [
      { from: [-1, 2.3], to: [1.5, 2.25], radius: 0.7 },
      { from: [2.2, 2.8], to: [3.3, 3.2], radius: 0.5 },
      { from: [-3.8, 2.35], to: [-1.4, 2.35], radius: 0.35 },
      { from: [0, 0.5], to: [0, 2], radius: 0.65 },
    ],
  },
  motion: { walk: 2, run: 8.5, turnRate: 65, easeSeconds: 0.8, slope: 34, wade: 1.6 },
  senses: { sight: 58, fieldOfView: 110, nightSight: 0.3, hearing: 26, smell: 30 },
  attack: { damage: 30, reach: 1.3, height: 3.6, lunge: 5, push: 7, restSeconds: 2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.2 },
    { name: 'hunt', distance: 40, seconds: 14, preyHeight: 3.9, hungerSeconds: 900 },
    { name: 'scavenge', distance: 45 },
    { name: 'sleep', from: 20.5, to: 5.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'graze', share: 0.2 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.5,
    biomes: { plains: 0.7, badlands: 1, volcano: 0.5 },
    group: [1, 1],
    radius: 150,
    startDistance: 550,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 14, hide: 8, bone: 8 },
  sounds: {
    call: 'carnotaurus-call',
    attack: 'carnotaurus-attack',
    hurt: 'carnotaurus-hurt',
    die: 'carnotaurus-die',
    step: 'step-heavy',
  },
};
