import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import { buildFixtureSite } from '../harness/fixture-site.ts';
import { useHarness } from '../harness/harness.ts';
import type { Net } from './page.ts';

type Remote = {
  [Name in keyof Net]: (...values: Parameters<Net[Name]>) => Promise<Awaited<ReturnType<Net[Name]>>>;
};

/** The harness, with pages that hold client/net alone. */
export async function useNetPages() {
  const site = await buildFixtureSite('test/browser/net-page');
  const harness = useHarness(() => site);

  async function openPeer(initScript?: () => void, address = '/'): Promise<{ page: Page; net: Remote }> {
    const { page } = await harness.open(address, {
      prepare: async (tab) => initScript && tab.addInitScript(initScript),
    });
    const call = (name, values) => page.evaluate(`net.${name}(...${JSON.stringify(values)})`);
    return {
      page,
      net: new Proxy({} as Remote, {
        get:
          (_, name) =>
          (...values) =>
            call(name, values),
      }),
    };
  }

  async function connectPair(scripts: { host?: () => void; guest?: () => void } = {}, address = '/') {
    const [host, guest] = await Promise.all([
      openPeer(scripts.host, address),
      openPeer(scripts.guest, address),
    ]);
    const code = createInviteCode();
    await host.net.host(code);
    const carrier = await guest.net.join(code);
    await expect.poll(() => host.net.linkCount()).toBe(1);
    return { host, guest, code, carrier };
  }

  return { site, harness, openPeer, connectPair };
}
