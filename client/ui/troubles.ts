import type { Notice, TroubleTopic } from './play-view.ts';

type Trouble = Extract<Notice, { kind: 'trouble' }>;

/** A warning that play can go on without leaves by itself. The others stay for as long as their cause. */
const SHOWN_SECONDS: Partial<Record<TroubleTopic, number>> = {
  backup: 45,
  world: 45,
  invite: 45,
  sound: 10,
  speed: 10,
};

/** The standing warnings, which outlast the HUD of any one space. */
export interface Troubles {
  post(trouble: Trouble): void;
  showAgain(): void;
}

/** `show` says whether there was a HUD to show it on. */
export function createTroubles(show: (trouble: Trouble) => boolean): Troubles {
  const standing = new Map<TroubleTopic, { trouble: Trouble; timer?: number }>();

  function post(trouble: Trouble): void {
    clearTimeout(standing.get(trouble.topic)?.timer);
    const seconds = show(trouble) && trouble.text !== null && SHOWN_SECONDS[trouble.topic];
    const takeDown = (): void => post({ ...trouble, text: null });
    standing.set(trouble.topic, {
      trouble,
      timer: seconds ? window.setTimeout(takeDown, seconds * 1000) : undefined,
    });
  }

  return {
    post,
    showAgain() {
      for (const { trouble } of standing.values()) post(trouble);
    },
  };
}
