import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Emote } from '#common/rules/emotes.ts';

// The words of playing together. They load with the rest of it, after play has begun.

const EMOTES: Record<Emote, string> = {
  wave: 'Wave',
  beckon: 'Beckon',
  point: 'Point',
  cheer: 'Cheer',
  dance: 'Dance',
};

const VOICE_MODES = {
  off: 'Off',
  listen: 'Listen only',
  push: 'Push to talk',
  open: 'Open mic',
};

const TURNED_AWAY: Record<NewsOf<'turned-away'>['cause'], (name: string) => string> = {
  locked: (name) => `${name || 'Someone'} could not join: the world is locked`,
  full: (name) => `${name || 'Someone'} could not join: the world is full`,
  older: () => 'Someone could not join: their game is older than yours',
  newer: () => 'Someone could not join: your game is older than theirs. Reload to update',
};

export const WORDS = {
  emotes: EMOTES,
  turnedAway: TURNED_AWAY,
  chat: {
    log: 'Chat',
    line: 'Say something',
    send: 'Send',
    nothingYet: 'Nothing has been said yet.',
    hushed: 'Not so fast. Nobody got that one',
    phrases: ['Over here!', 'Follow me', 'Run!', 'Help!', 'Thanks'],
  },
  headings: { phrases: 'Say', emotes: 'Do', voice: 'Voice', banned: 'Banned' },
  ping: { here: 'Here', pinged: (name: string, what: string): string => `${name}: ${what}` },
  rescue: {
    down: (seconds: number): string => `Down, ${seconds} s`,
    fell: (name: string): string => `${name} is down. Reach them to revive them`,
    waiting: (seconds: number): string => `A friend can still revive you, pack and all: ${seconds} s`,
    helped: (helper: string): string => `${helper} is reviving you`,
    helping: (name: string): string => `Reviving ${name}. Stay close`,
    raised: (helper: string, name: string): string => `${helper} revived ${name}`,
  },
  friends: {
    count: (players: number): string => (players === 1 ? 'Just you, so far' : `${players} on the island`),
    away: 'Away',
    speaking: 'Speaking',
    mute: 'Mute',
    unmute: 'Unmute',
    kick: 'Kick',
    ban: 'Ban',
    pardon: 'Unban',
    sure: 'Sure?',
    act: (deed: string, name: string): string => `${deed} ${name}`,
    lock: 'Lock',
    unlock: 'Unlock',
    locked: 'Locked: only those who have played here can come in.',
    unlocked: 'Anyone with the invite can come in.',
  },
  voice: {
    modes: VOICE_MODES,
    about: 'Friends hear you from where you stand. Nothing is recorded.',
    hold: 'Hold to talk',
    insecure: 'Browsers allow voice only on HTTPS or localhost. The host can start the game with --share.',
    unsupported: 'This browser cannot encode or decode voices.',
    noMicrophone: 'The microphone is blocked or missing, so you are only listening.',
  },
} as const;
