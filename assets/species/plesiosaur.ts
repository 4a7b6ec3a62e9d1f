import type { Life } from '#common/space/life.ts';

export const title = 'Plesiosaur';

export const life: Life = {
  health: 420,
  body: {
    front: 5.2,
    back: 2.6,
    radius: 1.1,
    height: 3.4,
    capsules: [
      { from: [-1.4, 0.9], to: [1, 0.9], radius: 1 },
      { from: [2, 1.3], to: [4.7, 3.1], radius: 0.45 },
    ],
  },
  motion: { walk: 2, run: 6, turnRate: 60, easeSeconds: 1.2, slope: 70, wade: 16, draught: 1.2 },
  senses: { sight: 34, fieldOfView: 220, nightSight: 0.6, hearing: 46, smell: 0 },
  attack: { damage: 20, reach: 1.7, height: 3, lunge: 2.5, push: 3, restSeconds: 2.2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.35 },
    { name: 'hunt', distance: 24, seconds: 14, preyHeight: 0, hungerSeconds: 3600 },
    { name: 'herd', spacing: 12 },
    { name: 'graze', share: 0.2 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.9,
    biomes: { beach: 1, plains: 1, forest: 1, swamp: 1 },
    group: [1, 3],
    radius: 110,
    startDistance: 350,
    opening: null,
  },
  harvest: { 'raw-meat': 14, hide: 8, bone: 6 },
  sounds: {
    call: 'plesiosaur-call',
    attack: 'plesiosaur-attack',
    hurt: 'plesiosaur-hurt',
    die: 'plesiosaur-die',
    step: 'step-light',
  },
};
