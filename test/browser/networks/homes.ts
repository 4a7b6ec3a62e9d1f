import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '#server/start-server.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { SITE_FOLDER } from '../harness/harness.ts';
import { launchChromium } from '../harness/launch.ts';
import { PATIENCE_MS, playerAt } from '../harness/player.ts';
import { shell } from './isolation.ts';

// A small internet, for use within `inOwnNetwork` alone. Its addresses are those set aside for documentation.

const SERVER = '203.0.113.1';
const HARNESS_ONLY = /^--(host-resolver-rules|webrtc-ip-handling-policy|allow-loopback-in-peer)/;
let routers = 0;

export function buildInternet() {
  shell(
    `ip link add internet type bridge; ip address add ${SERVER}/24 dev internet; ip link set internet up`,
  );
}

export async function serveGame(siteFolder = SITE_FOLDER) {
  const server = await startServer({ siteFolder, host: SERVER, port: 0 });
  onTestFinished(server.stop);
  return server.origins.local;
}

/**
 * Plugs a home into a new router, which drops all that the home did not ask for. A strict one also gives each
 * destination a port of its own, as mobile networks do, so that STUN's answer is of no use.
 */
export function plugIn(home: string, { isStrict = false } = {}) {
  const number = ++routers;
  const [router, lan] = [`router${number}`, `192.168.${number}`];
  const rules = `table ip home {
    chain out { type nat hook postrouting priority 100; oifname wan masquerade ${isStrict ? 'fully-random' : ''}; }
    chain in { type filter hook input priority 0; iifname wan drop; }
    chain through { type filter hook forward priority 0; iifname wan ct state new drop; }
  }`;
  shell(`ip netns add ${router}
    ip link add port${number} master internet up type veth peer name wan netns ${router}
    ip -n ${router} link add lan type veth peer name wire netns ${home}
    ip -n ${router} address add 203.0.113.${10 + number}/24 dev wan; ip -n ${router} link set wan up
    ip -n ${router} address add ${lan}.1/24 dev lan; ip -n ${router} link set lan up
    ip netns exec ${router} sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'
    echo '${rules}' > /run/rules; ip netns exec ${router} nft -f /run/rules
    ip -n ${home} address add ${lan}.2/24 dev wire; ip -n ${home} link set wire up
    ip -n ${home} route add default via ${lan}.1`);
}

export function unplug(home: string) {
  shell(`ip -n ${home} link delete wire`);
}

/** Opens a page in a Chromium of its own, which runs in a home if one is named. */
async function openBrowser(home: string | null) {
  const browser = await launchChromium(({ args = [], executablePath, ...options }) => {
    const launcher = join(temporaryFolder(), 'chromium');
    const enter = home ? `nsenter --net=/run/netns/${home}` : '';
    writeFileSync(launcher, `#!/bin/sh\nexec ${enter} '${executablePath}' "$@"\n`, { mode: 0o755 });
    return { ...options, executablePath: launcher, args: args.filter((flag) => !HARNESS_ONLY.test(flag)) };
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  page.setDefaultTimeout(PATIENCE_MS);
  return playerAt(page);
}

/** A browser behind a router of its own. */
export function moveIn(home: string, router = {}) {
  shell(`ip netns add ${home}; ip -n ${home} link set lo up`);
  plugIn(home, router);
  return openBrowser(home);
}
