import { VOICE_METRES } from '#common/protocol/together.ts';
import { createHearing, hear, type Listener } from '../../audio/hearing.ts';
import type { Page } from '../../page.ts';
import type { Replica } from '../../replica/replica.ts';
import { WORDS } from '../../ui/text/together.ts';
import { openMicrophone } from './microphone.ts';
import { createSpeaker, type Speaker } from './speaker.ts';

export const VOICE_MODES = ['off', 'listen', 'push', 'open'] as const;
export type VoiceMode = (typeof VOICE_MODES)[number];

/** An open microphone sends from a sample this loud, until this long after the last one. */
const SPEECH = { peak: 0.03, lingerMs: 500 };
/** Letting go of the button does not cut off the last word. */
const RELEASE_MS = 150;

/** Positional voice. It starts off on every visit, and holds the microphone only in a mode that needs it. */
export interface Voice {
  readonly mode: VoiceMode;
  /** Why the last choice of mode could not be had. */
  readonly trouble: string | null;
  readonly isSending: boolean;
  setMode(mode: VoiceMode): void;
  /** Tells the host whether to pass voices on. */
  announce(): void;
  hear(player: number, packets: readonly Uint8Array[]): void;
  isSpeaking(player: number): boolean;
}

function obstacle(): string | null {
  if (!isSecureContext) return WORDS.voice.insecure;
  return 'AudioEncoder' in window ? null : WORDS.voice.unsupported;
}

export function createVoice(
  page: Page,
  replica: Replica,
  listener: Readonly<Listener>,
  until: AbortSignal,
): Voice {
  const speakers = new Map<number, Speaker>();
  const hearing = createHearing();
  let context: AudioContext | null = null;
  let microphone: Promise<(() => void) | null> | null = null;
  let sendsUntil = 0;

  function isWanted(peak: number): boolean {
    if (page.actions.isHeld('talk')) sendsUntil = performance.now() + RELEASE_MS;
    else if (voice.mode === 'open' && peak > SPEECH.peak) sendsUntil = performance.now() + SPEECH.lingerMs;
    return voice.isSending;
  }

  function loseMicrophone(): null {
    if (microphone) voice.setMode('listen');
    voice.trouble = WORDS.voice.noMicrophone;
    return null;
  }

  function useMicrophone(on: AudioContext | null): void {
    const send = (packets: Uint8Array[]): void => replica.request({ kind: 'speak', packets });
    if (on)
      microphone ??= openMicrophone(on, { isWanted, send, onLost: loseMicrophone }).catch(loseMicrophone);
    else {
      void microphone?.then((close) => close?.());
      microphone = null;
    }
  }

  function dropSpeakers(isDropped: (player: number) => boolean): void {
    for (const [player, speaker] of speakers)
      if (isDropped(player) && speakers.delete(player)) speaker.close();
  }

  const voice = {
    mode: 'off' as VoiceMode,
    trouble: null as string | null,
    get isSending() {
      return microphone !== null && performance.now() < sendsUntil;
    },
    setMode(mode: VoiceMode): void {
      voice.trouble = mode === 'off' ? null : obstacle();
      voice.mode = voice.trouble ? 'off' : mode;
      // It has a context of its own, since the game's falls silent in a hidden tab and a conversation should not.
      if (voice.mode !== 'off') void (context ??= new AudioContext()).resume();
      else dropSpeakers(() => true);
      useMicrophone(voice.mode === 'push' || voice.mode === 'open' ? context : null);
      voice.announce();
    },
    announce: () => replica.request({ kind: 'listen', isListening: voice.mode !== 'off' }),
    hear(player: number, packets: readonly Uint8Array[]): void {
      const friend = replica.friends.get(player);
      if (!friend || !context || voice.mode === 'off') return;
      dropSpeakers((id) => !replica.friends.has(id));
      const speaker = speakers.get(player) ?? createSpeaker(context);
      speakers.set(player, speaker);
      hear(listener, friend, VOICE_METRES, hearing).gain *= page.settings.current.masterVolume ** 2;
      speaker.play(packets, hearing);
    },
    isSpeaking: (player: number) => speakers.get(player)?.isSpeaking ?? false,
  };
  until.addEventListener('abort', () => {
    useMicrophone(null);
    void context?.close();
  });
  return voice;
}
