import type { BankSource } from '#common/space/sound-source.ts';
import { below } from './below.ts';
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
import { tools } from './tools.ts';
import { ankylosaurus } from './voices/ankylosaurus.ts';
import { brachiosaurus } from './voices/brachiosaurus.ts';
import { carnotaurus } from './voices/carnotaurus.ts';
import { compsognathus } from './voices/compsognathus.ts';
import { dilophosaurus } from './voices/dilophosaurus.ts';
import { gallimimus } from './voices/gallimimus.ts';
import { parasaurolophus } from './voices/parasaurolophus.ts';
import { plesiosaur } from './voices/plesiosaur.ts';
import { pteranodon } from './voices/pteranodon.ts';
import { raptor } from './voices/raptor.ts';
import { spinosaurus } from './voices/spinosaurus.ts';
import { stegosaurus } from './voices/stegosaurus.ts';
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
  music,
  camp,
  tools,
  elements,
  rain,
  below,
  smallLife,
  ankylosaurus,
  brachiosaurus,
  carnotaurus,
  compsognathus,
  dilophosaurus,
  gallimimus,
  parasaurolophus,
  plesiosaur,
  pteranodon,
  raptor,
  spinosaurus,
  stegosaurus,
  triceratops,
  tyrannosaurus,
];
