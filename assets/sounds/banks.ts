import type { BankSource } from '#common/space/sound-source.ts';
import { below } from './below.ts';
import { camp } from './camp.ts';
import { cues } from './cues.ts';
import { elements } from './elements.ts';
import { fighting } from './fighting.ts';
import { handiwork } from './handiwork.ts';
import { hunter } from './hunter.ts';
import { legends } from './legends.ts';
import { movement } from './movement.ts';
import { music } from './music.ts';
import { rain } from './rain.ts';
import { smallLife } from './small-life.ts';
import { steps } from './steps.ts';
import { tools } from './tools.ts';

/** Whatever answers a button has to be there the first time. */
const essentials: BankSource = {
  name: 'essentials',
  essential: true,
  fidelity: 'middle',
  sounds: { ...steps, ...movement, ...handiwork, ...hunter, ...cues },
};

/** Each becomes one sprite. A species brings its own, as its `voice`. */
export const soundBanks: readonly BankSource[] = [
  essentials,
  music,
  camp,
  tools,
  fighting,
  elements,
  rain,
  below,
  smallLife,
  legends,
];
