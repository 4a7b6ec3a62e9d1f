import type { FigureSource } from '#common/figures/source.ts';
import { bodyOf } from './body.ts';
import { gear } from './gear.ts';
import { HAIRSTYLES } from './hair.ts';
import { headOf } from './head.ts';

/** A person has no scales, so of the skin's colours only the flank shows: on shut eyes. */
const LIDS = '#a87858';

const BROAD = { shoulders: 1, waist: 1, limbs: 1, jaw: 1 };
const SLIGHT = { shoulders: 0.9, waist: 0.88, limbs: 0.82, jaw: 0.84 };

const looks = [
  {
    ...BROAD,
    flesh: '#b88460',
    hair: '#3c281c',
    iris: '#4a6a58',
    lips: '#945844',
    style: HAIRSTYLES.tailAndBeard,
  },
  { ...SLIGHT, flesh: '#c4967a', hair: '#6c3820', iris: '#487890', lips: '#a05c50', style: HAIRSTYLES.braid },
  {
    ...BROAD,
    limbs: 1.08,
    flesh: '#7c5238',
    hair: '#241c18',
    iris: '#402818',
    lips: '#683830',
    style: HAIRSTYLES.locks,
  },
  {
    ...SLIGHT,
    flesh: '#9c6c4c',
    hair: '#201a1c',
    iris: '#50301c',
    lips: '#7c4838',
    style: HAIRSTYLES.bun,
  },
].map((look) => ({ head: headOf(look), parts: bodyOf(look) }));

export const figure: FigureSource = {
  cell: 0.0035,
  finish: 'flesh',
  skin: {
    back: LIDS,
    flank: LIDS,
    belly: LIDS,
    marks: LIDS,
    stripesPerMetre: 0,
    spots: 0,
    grain: 0.03,
    sockHeight: 1,
  },
  bones: [
    ['hips', null, [0, 0.97, 0]],
    ['spine', 'hips', [0, 1.08, 0]],
    ['chest', 'spine', [0, 1.25, 0]],
    ['neck1', 'chest', [0, 1.49, -0.015]],
    ['head', 'neck1', [0, 1.58, -0.005]],
    ['tail1', 'head', [0, 1.73, -0.135]],
    ['thigh', 'hips', [0.095, 0.93, 0]],
    ['shin', 'thigh', [0.105, 0.51, 0.03]],
    ['foot', 'shin', [0.11, 0.095, -0.015]],
    ['toe', 'foot', [0.115, 0.025, 0.115]],
    ['arm', 'chest', [0.195, 1.42, -0.01]],
    ['forearm', 'arm', [0.235, 1.15, -0.035]],
    ['hand', 'forearm', [0.255, 0.9, 0]],
    ['fingers', 'hand', [0.262, 0.81, 0]],
    ['fingertips', 'fingers', [0.261, 0.765, 0]],
    ['grip-right', 'hand', [-0.228, 0.828, 0.002]],
  ],
  ...looks[0],
  otherLooks: looks.slice(1),
  gear,
  motion: {
    kind: 'person',
    walk: { speed: 1.5, stride: 1.45, contact: 0.58, lift: 0.07 },
    jog: { speed: 3.6, stride: 2.55, contact: 0.33, lift: 0.24 },
    sprint: { speed: 6.5, stride: 3.8, contact: 0.23, lift: 0.4 },
    sneak: { speed: 1.8, stride: 1.6, contact: 0.52, lift: 0.1 },
  },
};
