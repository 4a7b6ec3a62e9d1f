import type { News } from '#common/protocol/from-host.ts';

/** Words that would otherwise be lost while the page loads, such as a message at the spawn point. */
const KEPT_KINDS = new Set<News['kind']>(['triggered', 'said']);
const MOST_KEPT = 16;

type Hearer = (news: News) => void;

/** The parts that hear the news. They join as their code arrives. */
export interface Audience {
  readonly tell: Hearer;
  /** A part that joins first hears the words that it missed. */
  join(...hearers: Hearer[]): void;
}

export function createAudience(): Audience {
  const hearers: Hearer[] = [];
  let kept: News[] = [];
  return {
    tell(news) {
      if (KEPT_KINDS.has(news.kind)) kept = [...kept, news].slice(-MOST_KEPT);
      for (const hear of hearers) hear(news);
    },
    join(...late) {
      for (const hear of late) for (const news of kept) hear(news);
      hearers.push(...late);
    },
  };
}
