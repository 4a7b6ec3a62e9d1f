import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CACHE_FOLDER } from '../cli/paths.ts';

const VERSIONS = {
  '@geckos.io/typed-array-buffer-schema': '1.2.1',
  '@three.ez/instanced-mesh': '0.3.15',
  'l1-path-finder': '1.0.0',
  ndarray: '1.1.1',
  'recast-navigation': '0.44.0',
  'three-mesh-bvh': '0.10.0',
};
type PeerName = keyof typeof VERSIONS;

export function peerTitle(name: PeerName): string {
  return `${name} ${VERSIONS[name]}`;
}

type EntryPoints = string[] | 'default';

/** Installs a peer in the cache, outside the game's own packages. Returns a module that exports these entry points. */
export function installPeer(name: PeerName, entryPoints: EntryPoints = [name]): string {
  const folder = join(CACHE_FOLDER, 'peers', `${name}-${VERSIONS[name]}`);
  const entry = join(folder, 'entry.mjs');
  if (!existsSync(entry)) {
    console.error(`Installing ${peerTitle(name)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { [name]: VERSIONS[name] } }));
    // Leaving out peer dependencies makes it find the game's own copy of three.
    execSync('npm install --legacy-peer-deps --ignore-scripts --no-audit --no-fund', { cwd: folder });
  }
  const exports =
    entryPoints === 'default'
      ? [`{ default } from '${name}'`]
      : entryPoints.map((path) => `* from '${path}'`);
  writeFileSync(entry, exports.map((line) => `export ${line};\n`).join(''));
  return entry;
}

export async function loadPeer<Exports>(name: PeerName, entryPoints?: EntryPoints): Promise<Exports> {
  return (await import(pathToFileURL(installPeer(name, entryPoints)).href)) as Exports;
}
