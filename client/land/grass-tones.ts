/** Turf runs from lush to dry, in patches within broader drifts. Each tone multiplies a linear colour. */
export const GRASS_TONES = {
  lush: [0.42, 0.62, 0.8],
  dry: [1.7, 1.26, 1.25],
  patchesPerMetre: 1 / 6.5,
  driftsPerMetre: 1 / 47,
} as const;
