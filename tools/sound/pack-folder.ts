import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '#common/errors.ts';
import { MAX_SPRITE_SECONDS, SoundBankSchema } from '#common/space/sound.ts';
import type { BankSource } from '#common/space/sound-source.ts';
import { filesAt } from '../cli/files.ts';
import { loudnessOf, peakOf } from './levels.ts';
import { encodeMp3 } from './mp3.ts';
import { toTake } from './recording.ts';
import { SAMPLE_RATE, scale } from './signal.ts';
import { layOutSprite, type SpriteSound } from './sprite-sheet.ts';
import { PEAK } from './synthesise.ts';
import { readWav } from './wav.ts';

/** macOS leaves a hidden twin of each file on a memory stick or in a zip. */
const WAV_FILE = /^[^.].*\.wave?$/i;
const TAKE_NUMBER = /(?<=[a-z])-?\d+$/;
const LOOP_NAME = /(^|-)loop$/;
const USUAL = { range: 40, priority: 5 };

export interface PackOptions {
  out: string;
  fidelity: BankSource['fidelity'];
}

/** "Porte Fermée_02" becomes "porte-fermee-02". */
function toName(text: string): string {
  const plain = text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[a-z\d]+/g) ?? []).join('-');
}

function readTake(path: string, loops: boolean): Float32Array {
  try {
    const recording = readWav(readFileSync(path));
    if (recording.channels[0].length > MAX_SPRITE_SECONDS * recording.sampleRate)
      throw new Error(`it is longer than ${MAX_SPRITE_SECONDS} seconds`);
    return toTake(recording, loops);
  } catch (error) {
    throw new Error(`${path} cannot be packed: ${messageOf(error)}.`, { cause: error });
  }
}

/** A sound plays as loud as the loudest of its files. */
function readSound(paths: readonly string[], loops: boolean): SpriteSound {
  const takes = paths.map((path) => readTake(path, loops));
  const loudness = 20 * Math.log10(Math.max(...takes.map(loudnessOf)));
  for (const take of takes) scale(take, PEAK / peakOf(take));
  return { ...USUAL, takes, loops, loudness, detune: loops ? 0 : undefined };
}

function readSounds(folder: string): Record<string, SpriteSound> {
  const pathsByName = new Map<string, string[]>();
  for (const path of filesAt(folder).filter((file) => WAV_FILE.test(basename(file)))) {
    const name = toName(parse(path).name).replace(TAKE_NUMBER, '');
    if (!/^[a-z]/.test(name)) throw new Error(`${path} needs a name that starts with a letter from a to z.`);
    pathsByName.set(name, [...(pathsByName.get(name) ?? []), path]);
  }
  if (pathsByName.size === 0) throw new Error(`${folder} holds no WAV files.`);
  return Object.fromEntries(
    [...pathsByName].map(([name, paths]) => [name, readSound(paths, LOOP_NAME.test(name))]),
  );
}

/** Packs the WAV files in and below a folder into one sprite and its index. Returns the two paths. */
export async function packFolder(folder: string, { out, fidelity }: PackOptions): Promise<string[]> {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.`);
  const name = toName(basename(resolve(folder))) || 'sounds';
  const { samples, sounds } = layOutSprite(readSounds(folder));
  const seconds = Math.ceil(samples.length / SAMPLE_RATE);
  if (seconds > MAX_SPRITE_SECONDS)
    throw new Error(
      `These sounds last ${seconds} seconds, and a sprite holds ${MAX_SPRITE_SECONDS}. Split the folder.`,
    );
  const bank = v.safeParse(SoundBankSchema, {
    file: `${name}.mp3`,
    essential: false,
    sounds,
    ambience: [],
    music: [],
  });
  if (!bank.success) throw new Error(`These sounds do not fit in one sprite:\n${v.summarize(bank.issues)}`);
  const paths = [join(out, `${name}.mp3`), join(out, `${name}.json`)];
  mkdirSync(out, { recursive: true });
  writeFileSync(paths[0], await encodeMp3(samples, fidelity));
  writeFileSync(paths[1], `${JSON.stringify(bank.output, null, 2)}\n`);
  return paths;
}
