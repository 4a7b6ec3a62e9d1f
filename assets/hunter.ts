import type { Weapon } from '#common/space/arms.ts';
import type { Build } from '#common/space/build.ts';

export const build: Build = {
  radius: 0.35,
  height: 1.8,
  stepHeight: 0.45,
  jumpHeight: 1.1,
  swimDepth: 1.3,
  eyeHeight: 1.65,
  crouchedEyeHeight: 1.1,
  speeds: { walk: 3.6, sprint: 6.5, crouch: 1.8, swim: 2.2, climb: 1.5 },
};

export const fists: Weapon = { damage: 6, reach: 1.4, gesture: 'punch' };
