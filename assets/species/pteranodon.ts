import type { Life } from '#common/space/life.ts';

export const title = 'Pteranodon';

export const life: Life = {
  health: 45,
  body: {
    front: 1.7,
    back: 0.6,
    radius: 0.6,
    height: 1.9,
    capsules: [
      { from: [-0.1, 0.8], to: [0.4, 1.1], radius: 0.7 },
      { from: [0.6, 1.6], to: [1.7, 1.6], radius: 0.3 },
    ],
  },
  motion: { walk: 0.8, run: 2.5, turnRate: 130, easeSeconds: 0.5, slope: 38, wade: 0.15 },
  senses: { sight: 44, fieldOfView: 230, nightSight: 0.25, hearing: 20, smell: 0 },
  attack: null,
  behaviours: [
    { name: 'fly', speed: 10, altitude: 30, distance: 12, airSeconds: 70, groundSeconds: 45 },
    { name: 'scavenge', distance: 40 },
    { name: 'sleep', from: 20, to: 5 },
    { name: 'graze', share: 0.7 },
    { name: 'roam' },
  ],
  range: {
    abundance: 2.5,
    biomes: { beach: 1, plains: 0.15, swamp: 0.2, badlands: 0.4, volcano: 0.5 },
    group: [2, 5],
    radius: 130,
    startDistance: 0,
    opening: 'flock',
  },
  track: 'toes',
  harvest: { 'raw-meat': 3, hide: 3, bone: 2 },
  sounds: {
    call: 'pteranodon-call',
    attack: 'pteranodon-attack',
    hurt: 'pteranodon-hurt',
    die: 'pteranodon-die',
    step: 'step-light',
  },
};
