import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CACHE_FOLDER } from '../cli/paths.ts';

const VERSIONS = { 'recast-navigation': '0.44.0', 'three-mesh-bvh': '0.10.0' };
type PeerName = keyof typeof VERSIONS;

export function peerTitle(name: PeerName): string {
  return `${name} ${VERSIONS[name]}`;
}

/** Installs a peer in the cache, outside the game's own packages, and imports these entry points as one. */
export async function loadPeer<Exports>(name: PeerName, entryPoints: string[] = [name]): Promise<Exports> {
  const folder = join(CACHE_FOLDER, 'peers', `${name}-${VERSIONS[name]}`);
  const entry = join(folder, 'entry.mjs');
  if (!existsSync(entry)) {
    console.error(`Installing ${peerTitle(name)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { [name]: VERSIONS[name] } }));
    // Leaving out peer dependencies makes it find the game's own copy of three.
    execSync('npm install --legacy-peer-deps --ignore-scripts --no-audit --no-fund', { cwd: folder });
  }
  writeFileSync(entry, entryPoints.map((path) => `export * from '${path}';\n`).join(''));
  return (await import(pathToFileURL(entry).href)) as Exports;
}
