import type { Life } from '#common/space/life.ts';

export const title = 'Dilophosaurus';

export const life: Life = {
  health: 160,
  body: {
    front: 2.9,
    back: 1.8,
    radius: 0.5,
    height: 2.7,
    capsules: [
      { from: [-2.4, 1.75], to: [1.1, 1.7], radius: 0.48 },
      { from: [1.5, 1.9], to: [2.6, 2.4], radius: 0.35 },
      { from: [0, 0.4], to: [0, 1.5], radius: 0.42 },
    ],
  },
  motion: { walk: 1.8, run: 7, turnRate: 140, easeSeconds: 0.6, slope: 40, wade: 1.2 },
  senses: { sight: 34, fieldOfView: 160, nightSight: 1, hearing: 40, smell: 34 },
  attack: { damage: 17, reach: 1.1, height: 2.6, lunge: 3, push: 3, restSeconds: 1.5 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.3 },
    { name: 'avoid-fire', distance: 8 },
    { name: 'hunt', distance: 24, seconds: 18, preyHeight: 3.2, hungerSeconds: 900 },
    { name: 'scavenge', distance: 55 },
    { name: 'sleep', from: 7, to: 18.5 },
    { name: 'herd', spacing: 6 },
    { name: 'graze', share: 0.3 },
    { name: 'roam' },
  ],
  range: {
    abundance: 1.6,
    biomes: { forest: 0.8, swamp: 1 },
    group: [1, 2],
    radius: 80,
    startDistance: 400,
    den: 'cave',
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 6, hide: 4, bone: 4 },
  sounds: {
    call: 'dilophosaurus-call',
    attack: 'dilophosaurus-attack',
    hurt: 'dilophosaurus-hurt',
    die: 'dilophosaurus-die',
    step: 'step-light',
  },
};
