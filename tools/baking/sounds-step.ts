import { soundBanks } from '#assets/sounds/banks.ts';
import type { SoundBank } from '#common/space/sound.ts';
import { BAKE_BANK_MODULE, bakeBank } from '../sound/bake-bank.ts';
import type { BakeStep } from './cache.ts';
import { species } from './species.ts';

export const allBanks = [...soundBanks, ...species.map(({ voice }) => voice)];

/** A step for each bank, so that editing one sound bakes only its own sprite again. */
export const soundSteps: BakeStep<SoundBank>[] = allBanks.map((source) => ({
  name: `sounds: ${source.name}`,
  module: BAKE_BANK_MODULE,
  input: source,
  run: (emit) => bakeBank(source, emit),
}));
