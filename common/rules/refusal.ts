/** Why a rule says no. The interface has a sentence for each. */
export const REFUSALS = [
  'too-far',
  'gone',
  'pack-full',
  'missing-items',
  'not-hungry',
  'too-steep',
  'in-water',
  'no-room',
  'nothing-to-cook',
  'fire-full',
  'no-station',
  'unsupported',
  'not-empty',
  'not-yours',
  'needs-axe',
  'needs-pick',
  'no-ammo',
] as const;

export type Refusal = (typeof REFUSALS)[number];
