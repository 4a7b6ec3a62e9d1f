import type { BankSource } from '#common/space/sound-source.ts';
import { camp } from './camp.ts';
import { cues } from './cues.ts';
import { elements } from './elements.ts';
import { handiwork } from './handiwork.ts';
import { hunter } from './hunter.ts';
import { movement } from './movement.ts';
import { music } from './music.ts';
import { rain } from './rain.ts';
import { smallLife } from './small-life.ts';
import { steps } from './steps.ts';
import { brachiosaurus } from './voices/brachiosaurus.ts';
import { compsognathus } from './voices/compsognathus.ts';
import { raptor } from './voices/raptor.ts';
import { triceratops } from './voices/triceratops.ts';
import { tyrannosaurus } from './voices/tyrannosaurus.ts';

/** Whatever answers a button has to be there the first time. */
const essentials: BankSource = {
  name: 'essentials',
  essential: true,
  fidelity: 'bright',
  sounds: { ...steps, ...movement, ...handiwork, ...hunter, ...cues },
};

/** Each becomes one sprite. */
export const soundBanks: readonly BankSource[] = [
  essentials,
  camp,
  elements,
  rain,
  smallLife,
  music,
  compsognathus,
  raptor,
  triceratops,
  tyrannosaurus,
  brachiosaurus,
];
