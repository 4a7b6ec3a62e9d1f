import type { Part, Tube } from '#common/figures/source.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { CLOTH, clothes, LEATHER } from './clothes.ts';

const LEGGINGS = '#6a5440';
const BONE = '#eee0bc';
/** Metres above the ground. */
const HEIGHTS = { wrist: 0.92, waist: 1.05, chest: 1.31 };

/** Each is a share of the broadest hunter's girth there. */
export interface Build {
  flesh: string;
  shoulders: number;
  waist: number;
  limbs: number;
}

function finger(flesh: string, z: number, length: number): Tube {
  return {
    kind: 'tube',
    finish: 'flesh',
    sides: 4,
    rings: [
      { at: [0.26, 0.825, z], size: [0.0125, 0.013], colour: flesh, bones: { hand: 1 } },
      { at: [0.262, 0.805, z], size: [0.014, 0.0135], bones: { hand: 1, fingers: 2 } },
      { at: [0.261, 0.765, z], size: [0.013, 0.0125], bones: { fingers: 1, fingertips: 1 } },
      { at: [0.26, 0.772 - length, z], size: [0.01, 0.0105], bones: { fingertips: 1 } },
      { at: [0.259, 0.765 - length, z], size: [0, 0] },
    ],
  };
}

const leg: Tube = {
  kind: 'tube',
  sides: 8,
  lastLevel: 2,
  rings: [
    { at: [0.09, 0.93, 0], size: [0.085, 0.1], colour: LEGGINGS, bones: { hips: 1, thigh: 2 } },
    { at: [0.1, 0.74, 0.014], size: [0.088, 0.098], bones: { thigh: 1 }, lastLevel: 1 },
    { at: [0.104, 0.58, 0.026], size: [0.069, 0.075], bones: { thigh: 6, shin: 1 }, lastLevel: 0 },
    { at: [0.105, 0.51, 0.032], size: [0.064, 0.07], bones: { thigh: 1, shin: 1 } },
    { at: [0.106, 0.43, 0.014], size: [0.063, 0.068], bones: { shin: 1 }, lastLevel: 0 },
    { at: [0.107, 0.34, -0.002], size: [0.066, 0.073], colour: LEATHER, lastLevel: 1 },
    { at: [0.108, 0.26, -0.008], size: [0.059, 0.064], colour: '#b89868', finish: 'horn', lastLevel: 0 },
    { at: [0.108, 0.242, -0.009], size: [0.057, 0.061], colour: LEATHER, finish: 'hide', lastLevel: 0 },
    { at: [0.109, 0.17, -0.013], size: [0.048, 0.053], colour: '#b89868', finish: 'horn', lastLevel: 0 },
    { at: [0.109, 0.152, -0.014], size: [0.047, 0.052], colour: LEATHER, finish: 'hide', lastLevel: 0 },
    { at: [0.11, 0.05, -0.015], size: [0.048, 0.058], bones: { shin: 1, foot: 3 } },
  ],
};

const arm = (flesh: string): Tube => ({
  kind: 'tube',
  finish: 'flesh',
  sides: 8,
  lastLevel: 2,
  rings: [
    { at: [0.185, 1.465, -0.01], size: [0, 0], colour: flesh, bones: { arm: 1 }, lastLevel: 0 },
    { at: [0.196, 1.425, -0.01], size: [0.055, 0.062] },
    { at: [0.212, 1.35, -0.014], size: [0.057, 0.065], lastLevel: 0 },
    { at: [0.22, 1.29, -0.018], size: [0.053, 0.063], colour: CLOTH, finish: 'dyed', lastLevel: 0 },
    { at: [0.223, 1.262, -0.021], size: [0.052, 0.062], colour: flesh, finish: 'flesh', lastLevel: 1 },
    { at: [0.231, 1.19, -0.03], size: [0.043, 0.047], bones: { arm: 6, forearm: 1 }, lastLevel: 0 },
    { at: [0.235, 1.15, -0.036], size: [0.043, 0.046], bones: { arm: 1, forearm: 1 } },
    { at: [0.24, 1.09, -0.027], size: [0.047, 0.049], bones: { forearm: 1 }, lastLevel: 0 },
    { at: [0.244, 1.04, -0.02], size: [0.043, 0.046], colour: '#644028', finish: 'hide', lastLevel: 1 },
    { at: [0.244, 1.036, -0.02], size: [0.049, 0.052], lastLevel: 0 },
    { at: [0.252, 0.935, -0.005], size: [0.034, 0.04], colour: LEATHER, lastLevel: 0 },
    { at: [0.252, 0.93, -0.004], size: [0.026, 0.032], colour: flesh, finish: 'flesh', lastLevel: 1 },
    { at: [0.255, 0.9, 0], size: [0.023, 0.031], bones: { forearm: 1, hand: 1 }, lastLevel: 0 },
    { at: [0.257, 0.865, 0.002], size: [0.023, 0.047], bones: { hand: 1 }, lastLevel: 1 },
    { at: [0.261, 0.815, 0.002], size: [0.017, 0.052] },
    { at: [0.261, 0.803, 0.002], size: [0, 0], lastLevel: 1 },
  ],
});

const thumb = (flesh: string): Tube => ({
  kind: 'tube',
  finish: 'flesh',
  bone: 'hand',
  sides: 5,
  rings: [
    { at: [0.25, 0.89, 0.014], size: [0.016, 0.018], colour: flesh },
    { at: [0.232, 0.862, 0.042], size: [0.016, 0.016] },
    { at: [0.21, 0.838, 0.05], size: [0.012, 0.013] },
    { at: [0.2, 0.815, 0.048], size: [0.01, 0.011] },
    { at: [0.198, 0.808, 0.047], size: [0, 0] },
  ],
});

const necklace: Part = {
  kind: 'horn',
  bone: 'chest',
  at: [0, 1.42, 0.148],
  reach: [0, -0.075, 0.012],
  radius: 0.011,
  colours: [BONE, BONE],
  row: { count: 2, at: [0.034, 1.426, 0.145], reach: [0.008, -0.055, 0.012] },
};

function resized(tube: Tube, shareAt: (height: number) => readonly [width: number, depth: number]): Tube {
  const rings = tube.rings.map((ring) => {
    const [width, depth] = shareAt(ring.at[1]);
    return { ...ring, size: [ring.size[0] * width, ring.size[1] * depth] as const };
  });
  return { ...tube, rings };
}

/** Everything below the neck. */
export function bodyOf({ flesh, shoulders, waist, limbs }: Build): Part[] {
  const trunk = (height: number): readonly [number, number] => {
    const upper = 1 + (shoulders - 1) * smoothstep(HEIGHTS.waist, HEIGHTS.chest, height);
    const pinch = 1 + (waist - 1) * smoothstep(0.2, 0, Math.abs(height - HEIGHTS.waist));
    return [upper * pinch, pinch];
  };
  return [
    ...clothes.map((tube) => resized(tube, trunk)),
    leg,
    resized(arm(flesh), (height) => (height > HEIGHTS.wrist ? [limbs, limbs] : [1, 1])),
    thumb(flesh),
    finger(flesh, 0.037, 0.045),
    finger(flesh, 0.013, 0.05),
    finger(flesh, -0.011, 0.046),
    finger(flesh, -0.034, 0.036),
    necklace,
  ];
}
