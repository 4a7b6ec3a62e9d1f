import { tidyLine } from '#common/protocol/greeting.ts';
import { MAX_CHAT_LENGTH } from '#common/protocol/together.ts';
import type { Replica } from '../replica/replica.ts';

const KEPT_LINES = 100;
/** A bubble stays for long enough to notice, and then to read. */
const BUBBLE_SECONDS = { least: 4, perCharacter: 0.05 };

export interface Line {
  /** Null for the game's own remarks. */
  readonly speaker: string | null;
  readonly words: string;
}

/** What has been said, less what the player has chosen not to hear. */
export interface Conversation {
  /** A new array whenever it changes. */
  readonly lines: readonly Line[];
  /** Set by whoever shows lines as they come. */
  onLine(line: Line): void;
  say(words: string): void;
  hear(player: number, words: string): void;
  remark(words: string): void;
  bubbleOf(player: number): string;
  isMuted(player: number): boolean;
  setMuted(player: number, isMuted: boolean): void;
  /** Keeps muted players muted through a change of name. */
  followRoster(): void;
}

export function createConversation(replica: Replica, now: () => number): Conversation {
  const { known } = replica;
  const bubbles = new Map<number, { words: string; until: number }>();
  // By name, since an id lasts only as long as a link.
  const muted = new Set<string | undefined>();
  const nameOf = (player: number): string | undefined =>
    (known.roster.get(player) ?? known.elsewhere.find(({ id }) => id === player))?.name;
  let { roster } = known;

  function add(line: Line): void {
    conversation.lines = [...conversation.lines, line].slice(-KEPT_LINES);
    conversation.onLine(line);
  }

  const conversation = {
    lines: [] as Line[],
    onLine(_line: Line): void {},
    say: (words: string) => replica.request({ kind: 'say', words: tidyLine(words, MAX_CHAT_LENGTH) }),
    hear(player: number, line: string): void {
      const speaker = nameOf(player);
      if (speaker === undefined || conversation.isMuted(player)) return;
      const words = tidyLine(line, MAX_CHAT_LENGTH);
      const seconds = BUBBLE_SECONDS.least + words.length * BUBBLE_SECONDS.perCharacter;
      bubbles.set(player, { words, until: now() + seconds });
      add({ speaker, words });
    },
    remark: (words: string) => add({ speaker: null, words }),
    bubbleOf(player: number): string {
      const bubble = bubbles.get(player);
      return bubble && now() < bubble.until ? bubble.words : '';
    },
    isMuted: (player: number) => player !== replica.playerId && muted.has(nameOf(player)),
    setMuted(player: number, isMuted: boolean): void {
      if (isMuted) muted.add(nameOf(player));
      else muted.delete(nameOf(player));
      bubbles.delete(player);
    },
    followRoster(): void {
      const isSameHost = roster.get(replica.playerId)?.name === nameOf(replica.playerId);
      for (const [id, { name }] of roster) if (isSameHost && muted.has(name)) muted.add(nameOf(id) ?? name);
      for (const id of bubbles.keys()) if (!known.roster.has(id)) bubbles.delete(id);
      roster = known.roster;
    },
  };
  return conversation;
}
