import type { Life } from '#common/space/life.ts';

export const title = 'Compsognathus';

export const life: Life = {
  health: 18,
  body: {
    front: 0.5,
    back: 0.4,
    radius: 0.18,
    height: 0.6,
    capsules: [{ from: [-0.45, 0.35], to: [0.35, 0.42], radius: 0.25 }],
  },
  motion: { walk: 1, run: 5, turnRate: 450, easeSeconds: 0.3, slope: 42, wade: 0.12 },
  senses: { sight: 24, fieldOfView: 260, nightSight: 0.5, hearing: 20, smell: 0 },
  attack: null,
  behaviours: [
    { name: 'flee', distance: 6.5, scatter: 55, runSeconds: 2.2, restSeconds: 3 },
    { name: 'avoid-fire', distance: 6 },
    { name: 'scavenge', distance: 24 },
    { name: 'inspect', distance: 16, keep: 6 },
    { name: 'sleep', from: 22, to: 4.5 },
    { name: 'herd', spacing: 1.6 },
    { name: 'graze', share: 0.55 },
    { name: 'roam' },
  ],
  range: {
    abundance: 42,
    biomes: { beach: 0.9, plains: 0.7, forest: 1, swamp: 0.8, badlands: 0.4, volcano: 0.15 },
    group: [4, 9],
    radius: 35,
    startDistance: 0,
    opening: 'prey',
  },
  track: 'toes',
  harvest: { 'raw-meat': 2, hide: 1, bone: 1 },
  sounds: {
    call: 'compsognathus-call',
    attack: 'compsognathus-attack',
    hurt: 'compsognathus-hurt',
    die: 'compsognathus-die',
    step: 'step-light',
  },
};
