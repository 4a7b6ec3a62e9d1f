import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type LaunchOptions,
} from 'playwright-core';
import { findChromium } from '../../../scripts/chromium.js';
import { loopbackWebRtcFlags } from './loopback-webrtc.ts';

/** A name for loopback that is no secure context, as a phone on the LAN finds the game. */
export const LAN_NAME = 'fernwild.test';

/** This list replaces Playwright's, so it repeats what matters there. */
const DISABLED_FEATURES = [
  'WebRtcHideLocalIpsWithMdns',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'DestroyProfileOnBrowserClose',
];
const STAY_ON_THIS_MACHINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];
const MESA = ['--use-angle=gl-egl', '--ignore-gpu-blocklist'];
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

async function hasWebGl(browser: Browser | BrowserContext): Promise<boolean> {
  const page = await browser.newPage();
  const works = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  await page.close();
  return works;
}

function optionsFor(graphics: string[]) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('No Chromium was found. Run `npm test`, which gets one, or set CHROME_PATH.');
  return { executablePath, args: [...STAY_ON_THIS_MACHINE, ...loopbackWebRtcFlags(), ...graphics] };
}

/** Draws with Mesa where that works, since it is about twice as fast as SwiftShader. */
async function withBestGraphics<Launched extends Browser | BrowserContext>(
  launch: (options: LaunchOptions) => Promise<Launched>,
) {
  if (process.platform === 'linux') {
    const launched = await launch(optionsFor(MESA));
    if (await hasWebGl(launched)) return launched;
    await launched.close();
  }
  return launch(optionsFor(SWIFTSHADER));
}

export function launchChromium(change = (options: LaunchOptions) => options): Promise<Browser> {
  return withBestGraphics((options) => chromium.launch(change(options)));
}

/** A browser whose storage lies in `folder`, and so outlives it. */
export function launchProfile(folder: string, device: BrowserContextOptions): Promise<BrowserContext> {
  return withBestGraphics((options) => chromium.launchPersistentContext(folder, { ...options, ...device }));
}
