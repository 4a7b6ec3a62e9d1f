import type { BrowserContext } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { launchProfile } from '../harness/launch.ts';
import { keepWebRtcOnLoopback } from '../harness/loopback-webrtc.ts';
import { PATIENCE_MS, playerAt } from '../harness/player.ts';
import { SMALL } from './steps.ts';

async function processesOf(context: BrowserContext): Promise<number[]> {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.map(({ id }) => id);
}

/** Plays in a browser of its own, whose storage is in `folder`, and which the test can kill outright. */
export async function playInOwnBrowser(folder: string, address: string) {
  const context = await launchProfile(folder, { ...SMALL.device, serviceWorkers: 'block' });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(keepWebRtcOnLoopback);
  const player = playerAt(await context.newPage());
  await player.page.goto(`${address}&debug&quality=minimal`);
  await player.waitUntilPlayable();
  const processes = await processesOf(context);
  return {
    ...player,
    async kill() {
      const closed = context.waitForEvent('close');
      for (const id of processes) {
        try {
          process.kill(id, 'SIGKILL');
        } catch {
          // It has ended with its parent.
        }
      }
      await closed;
    },
  };
}
