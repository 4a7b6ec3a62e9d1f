import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type RunningServer, startServer } from '#server/start-server.ts';
import { watchForFaults } from './faults.ts';
import { launchChromium } from './launch.ts';
import { keepWebRtcOnLoopback } from './loopback-webrtc.ts';
import { PATIENCE_MS, type Player, playerAt } from './player.ts';

export const SITE_FOLDER = process.env.FERNWILD_SITE ?? 'dist';
const VIEWPORT = { width: 640, height: 360 };
const FAILURE_SCREENSHOT_MS = 10_000;

export interface OpenOptions {
  /** For a new browser profile: viewport, hasTouch, isMobile, reducedMotion and so on. */
  device?: BrowserContextOptions;
  /** Opens another tab in this player's profile, with the same storage, even if their own tab is closed. */
  sameProfileAs?: Player;
  /** Runs before the page loads, for init scripts and routes. */
  prepare?(page: Page): Promise<unknown>;
}

export interface Harness {
  /** Such as http://127.0.0.1:41234 */
  origin(): string;
  /** Opens a whole address, or one relative to the site, exactly as given. */
  open(address: string, options?: OpenOptions): Promise<Player>;
  /** Adds `debug` and, unless given, `quality=minimal` to the address, and waits until the game is playable. */
  play(address: string, options?: OpenOptions): Promise<Player>;
  /** Lets the current test cause faults that match. Any other fault fails it. */
  allowFaults(pattern: RegExp): void;
  /** The faults so far, which then no longer fail the test. */
  takeFaults(): string[];
}

/** Call it at the top of a test file. The file gets a server and a browser, and each test gets fresh pages. */
export function useHarness(getSite: () => string | Promise<string> = () => SITE_FOLDER): Harness {
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];
  const allowed: RegExp[] = [];
  let server: RunningServer;
  let browser: Browser;

  beforeAll(async () => {
    const siteFolder = await getSite();
    if (!existsSync(join(siteFolder, 'index.html')))
      throw new Error(`${siteFolder} holds no site. Run: npm run build`);
    server = await startServer({ siteFolder, host: '127.0.0.1', port: 0 });
    browser = await launchChromium();
  });

  afterEach(async ({ task }) => {
    const unexpected = faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)));
    if (task.result?.state === 'fail') await photographPages(task.name);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    faults.length = 0;
    allowed.length = 0;
    expect(unexpected, 'faults in the pages').toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  async function photographPages(testName: string) {
    const pages = contexts.flatMap((context) => context.pages());
    const pathOf = (index: number) =>
      join('test-results', `failed-${testName.replaceAll(/\W+/g, '-')}-${index}.png`);
    await Promise.allSettled(
      pages.map((page, index) => page.screenshot({ path: pathOf(index), timeout: FAILURE_SCREENSHOT_MS })),
    );
  }

  async function createProfile(device?: BrowserContextOptions) {
    // A service worker would download the whole site for each test, and hide requests from routes.
    const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block', ...device });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    watchForFaults(context, (fault) => faults.push(fault));
    await context.addInitScript(keepWebRtcOnLoopback);
    return context;
  }

  async function open(address: string, { device, sameProfileAs, prepare }: OpenOptions = {}) {
    const context = sameProfileAs?.page.context() ?? (await createProfile(device));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(new URL(address, server.origins.local).href);
    return playerAt(page);
  }

  return {
    origin: () => server.origins.local,
    open,
    async play(address, options) {
      const url = new URL(address, server.origins.local);
      url.searchParams.set('debug', '');
      url.searchParams.set('quality', url.searchParams.get('quality') ?? 'minimal');
      const player = await open(url.href, options);
      await player.waitUntilPlayable();
      return player;
    },
    allowFaults: (pattern) => void allowed.push(pattern),
    takeFaults: () => faults.splice(0),
  };
}
