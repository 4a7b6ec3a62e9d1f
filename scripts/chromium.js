import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installDebianChromium, isDebian, UNPACKED_CHROMIUM } from './debian-chromium.js';
import { ROOT, run } from './run.js';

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
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => PROGRAM_NAMES.map((name) => join(folder, name)));
  const installed = [...onPath, ...usualPlaces(), UNPACKED_CHROMIUM].find(existsSync);
  return installed ?? [playwrightPlace()].find(existsSync);
}

export function ensureChromium() {
  if (findChromium()) return;
  console.log('Getting a Chromium for the browser tests');
  if (isDebian()) installDebianChromium();
  else run('playwright-core install --no-shell chromium');
}
