import * as v from 'valibot';
import type { EmitFile } from '#common/space/files.ts';
import { type MusicTrack, type SoundBank, SoundBankSchema } from '#common/space/sound.ts';
import type { BankSource } from '#common/space/sound-source.ts';
import { loudnessOf } from './levels.ts';
import { encodeMp3 } from './mp3.ts';
import { layOutSprite, synthesiseAll, volumeFor } from './sprite-sheet.ts';
import { synthesise } from './synthesise.ts';

/** This module and its imports are all the code that a baked bank depends on. */
export const BAKE_BANK_MODULE: string = import.meta.url;

async function bakeMusic(source: BankSource, emit: EmitFile): Promise<MusicTrack[]> {
  const tracks: MusicTrack[] = [];
  for (const [name, track] of Object.entries(source.music ?? {})) {
    const samples = synthesise(name, track, 0);
    tracks.push({
      file: emit(`music/${name}.mp3`, await encodeMp3(samples, source.fidelity)),
      volume: volumeFor(loudnessOf(samples), track.loudness),
      danger: track.danger,
      rest: track.rest,
    });
  }
  return tracks;
}

export async function bakeBank(source: BankSource, emit: EmitFile): Promise<SoundBank> {
  const { samples, sounds } = layOutSprite(synthesiseAll(source.sounds));
  const bank = v.safeParse(SoundBankSchema, {
    file: emit(`sounds/${source.name}.mp3`, await encodeMp3(samples, source.fidelity)),
    essential: source.essential ?? false,
    sounds,
    ambience: source.ambience ?? [],
    music: await bakeMusic(source, emit),
  });
  if (!bank.success)
    throw new Error(`The sound bank "${source.name}" is not valid:\n${v.summarize(bank.issues)}`);
  return bank.output;
}
