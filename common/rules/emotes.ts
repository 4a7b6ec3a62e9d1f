/** Gestures that say something to friends, and do nothing else. */
export const EMOTES = ['wave', 'beckon', 'point', 'cheer', 'dance'] as const;
export type Emote = (typeof EMOTES)[number];

/** No emote shows for longer. */
export const EMOTE_SECONDS = 2.4;

export function isEmote(gesture: string | null): gesture is Emote {
  return EMOTES.some((emote) => emote === gesture);
}
