import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource } from '#common/space/sound-source.ts';

interface SpeciesSource {
  title: string;
  life: Life;
  figure: FigureSource;
  voice: BankSource;
}

const FOLDER = new URL('../../assets/species/', import.meta.url);

/** Every file in assets/species is a species, named after the file. */
export const species = await Promise.all(
  readdirSync(FOLDER)
    .toSorted()
    .map(async (file) => ({
      name: parse(file).name,
      ...((await import(new URL(file, FOLDER).href)) as SpeciesSource),
    })),
);
