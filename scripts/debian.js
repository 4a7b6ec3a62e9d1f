import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { ROOT, run } from './run.js';

const INSTALL = 'install --yes --quiet --no-install-recommends';

/** Points a program at the libraries, drivers and fonts that were unpacked beside it. */
const LAUNCHER = `#!/bin/sh
files="$(dirname "$0")/files"
for libraries in /usr/lib/*-linux-gnu* "$files"/lib/*-linux-gnu* "$files"/usr/lib/*-linux-gnu*; do
  export LD_LIBRARY_PATH="$libraries:$libraries/pulseaudio\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  export LIBGL_DRIVERS_PATH="$libraries/dri\${LIBGL_DRIVERS_PATH:+:$LIBGL_DRIVERS_PATH}"
done
export __EGL_VENDOR_LIBRARY_DIRS="$files/usr/share/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d"
export XDG_DATA_HOME="$files/usr/share"
[ -f /etc/fonts/fonts.conf ] || export FONTCONFIG_PATH="$files/etc/fonts"
`;

/** @returns {boolean} False on Ubuntu, whose chromium package only installs a snap. */
export function isDebian() {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

/**
 * @param {string} name
 * @returns {string | undefined} The program on the PATH, or else its unpacked copy.
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(ROOT, '.cache', 'programs', name)];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** @param {string} packages */
export function installPackages(packages) {
  run(`apt-get update --quiet && DEBIAN_FRONTEND=noninteractive apt-get ${INSTALL} ${packages}`);
}

/**
 * Has apt download what the machine lacks, with lists and a cache of its own, and unpacks that for
 * `findProgram`. It needs no root and starts no service.
 * @param {string} program Its path within the packages.
 * @param {string} packages
 */
export function unpackProgram(program, packages) {
  const folder = join(ROOT, '.cache', 'programs', basename(program));
  const downloads = join(folder, 'apt');
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['lists', 'archives']) mkdirSync(join(downloads, part, 'partial'), { recursive: true });
  const apt = 'apt-get -o Debug::NoLocking=1 -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD"';
  run(`${apt} update --quiet`, { cwd: downloads });
  run(`${apt} --download-only ${INSTALL} ${packages}`, { cwd: downloads });
  for (const file of readdirSync(join(downloads, 'archives'))) {
    if (file.endsWith('.deb')) run(`dpkg-deb --extract 'archives/${file}' ../files`, { cwd: downloads });
  }
  rmSync(downloads, { recursive: true });
  writeFileSync(join(folder, basename(program)), `${LAUNCHER}exec "$files/${program}" "$@"\n`, {
    mode: 0o755,
  });
}
