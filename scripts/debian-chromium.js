import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** Mesa draws WebGL about twice as fast as Chromium's own software renderer. */
const PACKAGES = 'chromium libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri fonts-dejavu-core';
const INSTALL = `install --yes --quiet --no-install-recommends ${PACKAGES}`;
const FOLDER = join(ROOT, '.cache', 'chromium');
export const UNPACKED_CHROMIUM = join(FOLDER, 'chromium');

/** Starts Chromium with the libraries, drivers and fonts that were unpacked beside it. */
const LAUNCHER = `#!/bin/sh
files="$(dirname "$0")/files"
for libraries in "$files"/lib/*-linux-gnu* "$files"/usr/lib/*-linux-gnu*; do
  export LD_LIBRARY_PATH="$libraries:$libraries/pulseaudio\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  export LIBGL_DRIVERS_PATH="$libraries/dri\${LIBGL_DRIVERS_PATH:+:$LIBGL_DRIVERS_PATH}"
done
export LIBGL_DRIVERS_PATH="$LIBGL_DRIVERS_PATH:$(echo /usr/lib/*-linux-gnu*/dri | tr ' ' :)"
export __EGL_VENDOR_LIBRARY_DIRS="$files/usr/share/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d"
export XDG_DATA_HOME="$files/usr/share"
[ -f /etc/fonts/fonts.conf ] || export FONTCONFIG_PATH="$files/etc/fonts"
exec "$files/usr/lib/chromium/chromium" "$@"
`;

/** @returns {boolean} False on Ubuntu, whose chromium package only installs a snap. */
export function isDebian() {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

/** Has apt download what the machine lacks, with lists and a cache of its own, and unpacks that. */
function unpackWithoutRoot() {
  const downloads = join(FOLDER, 'apt');
  rmSync(FOLDER, { recursive: true, force: true });
  for (const folder of ['lists/partial', 'archives/partial'])
    mkdirSync(join(downloads, folder), { recursive: true });
  const apt = 'apt-get -o Debug::NoLocking=1 -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD"';
  run(`${apt} update --quiet`, { cwd: downloads });
  run(`${apt} --download-only ${INSTALL}`, { cwd: downloads });
  for (const file of readdirSync(join(downloads, 'archives'))) {
    if (file.endsWith('.deb')) run(`dpkg-deb --extract 'archives/${file}' ../files`, { cwd: downloads });
  }
  rmSync(downloads, { recursive: true });
  writeFileSync(UNPACKED_CHROMIUM, LAUNCHER, { mode: 0o755 });
}

export function installDebianChromium() {
  if (process.getuid?.() === 0)
    run(`apt-get update --quiet && DEBIAN_FRONTEND=noninteractive apt-get ${INSTALL}`);
  else unpackWithoutRoot();
}
