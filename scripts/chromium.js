import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, installPackages, isDebian, unpackProgram } from './debian.js';
import { ROOT, run } from './run.js';

/** Mesa draws WebGL about twice as fast as Chromium's own software renderer. */
const DEBIAN_PACKAGES = 'chromium libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri fonts-dejavu-core';
const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** @returns {string[]} */
function usualPlaces() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const onWindows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) =>
    folder ? ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe')) : [],
  );
  const onMacOs = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
  );
  return [...onWindows, ...onMacOs, '/usr/bin/chromium', '/opt/google/chrome/chrome'];
}

/** @returns {string} Where Playwright keeps its own download. */
function playwrightPlace() {
  const question = 'require("playwright-core").chromium.executablePath()';
  return execFileSync(process.execPath, ['--print', question], { cwd: ROOT, encoding: 'utf8' }).trim();
}

/** @returns {string | undefined} */
export function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  }
  const installed = PROGRAM_NAMES.map(findProgram).find(Boolean) ?? usualPlaces().find(existsSync);
  return installed ?? [playwrightPlace()].find(existsSync);
}

export function ensureChromium() {
  if (findChromium()) return;
  console.log('Getting a Chromium for the browser tests');
  if (!isDebian()) run('playwright-core install --no-shell chromium');
  else if (process.getuid?.() === 0) installPackages(DEBIAN_PACKAGES);
  else unpackProgram('usr/lib/chromium/chromium', DEBIAN_PACKAGES);
}
