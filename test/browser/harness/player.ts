import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { vi } from 'vitest';

/** Long enough for software rendering on a crowded machine. It only ends a test that has already failed. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 50;

interface Position {
  x: number;
  y: number;
  z: number;
}

/** The documented result of `window.fernwild.status()`, written out here so that tests hold the game to it. */
export interface Status {
  role: 'solo' | 'host' | 'guest';
  invite: string | null;
  link: 'local' | 'webrtc' | 'relay';
  space: string;
  screen: string | null;
  tick: number;
  player: Position & { yaw: number; health: number; inventory: Record<string, number> };
  others: (Position & { name: string })[];
  creatures: { alive: number; near: (Position & { species: string; health: number })[] };
}

/** One tab with the game in it. */
export interface Player {
  page: Page;
  status(): Promise<Status>;
  /** Runs a line of the game's console. */
  run(line: string): Promise<string>;
  /** Resolves to the first status that meets the condition. A failure shows the last one. */
  waitFor(condition: (status: Status) => unknown, timeoutMs?: number): Promise<Status>;
  /** Waits for the `settled` mark, which follows `playable` once the picture is whole. For a page opened with `&debug`. */
  waitUntilPlayable(): Promise<void>;
  /** Writes test-results/NAME.png. */
  screenshot(name: string): Promise<Buffer>;
}

const shortenLists = (_key: string, value: unknown) => (Array.isArray(value) ? value.slice(0, 3) : value);

export function playerAt(page: Page): Player {
  const status = () => page.evaluate<Status>('window.fernwild.status()');
  return {
    page,
    status,
    run: (line) => page.evaluate<string>(`window.fernwild.run(${JSON.stringify(line)})`),
    waitFor: (condition, timeoutMs = PATIENCE_MS / 2) =>
      vi.waitFor(
        async () => {
          const latest = await status();
          if (condition(latest)) return latest;
          throw new Error(`Never met: ${String(condition)}\nLast: ${JSON.stringify(latest, shortenLists)}`);
        },
        { timeout: timeoutMs, interval: POLL_MS },
      ),
    async waitUntilPlayable() {
      await page.waitForFunction(() => performance.getEntriesByName('settled').length > 0, null, {
        polling: POLL_MS,
      });
    },
    screenshot: (name) => page.screenshot({ path: join('test-results', `${name}.png`) }),
  };
}
