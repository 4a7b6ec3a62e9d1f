import { IMPORT_LIMITS } from '#common/space/import.ts';
import type { WrittenManifest } from '#common/space/manifest.ts';
import { SPACE_FORMAT } from '#common/space/space.ts';
import type { FetchGate } from '../fetch-gate.ts';
import { importModel } from './maker.ts';

/** The one that the player is in, and the one whose portal they stand at. */
const SCENES_KEPT = 2;

type Files = ReadonlyMap<string, Uint8Array>;

const scenes = new Map<string, Promise<Files>>();

async function openScene(gate: FetchGate, url: URL): Promise<Files> {
  const source = {
    fileName: decodeURIComponent(url.pathname.split('/').at(-1) ?? ''),
    read: () => gate.tryDownload(url, IMPORT_LIMITS.bytes),
    readBeside: (reference: string) => gate.tryDownload(new URL(reference, url), IMPORT_LIMITS.bytes),
  };
  const { spec, files, alone } = await importModel(source, { isAlone: true, isKept: false });
  const manifest: Partial<WrittenManifest> = {
    format: SPACE_FORMAT,
    title: spec.title,
    uses: 'fernwild:island',
    play: 'visit',
    sky: { hour: 11, weather: 'clear' },
    imports: [spec],
    ...alone,
  };
  return files.set('', new TextEncoder().encode(JSON.stringify(manifest)));
}

/** A scene's own address gives the manifest of a space that holds it. That names its files by what follows a #. */
export async function readSceneFile(gate: FetchGate, url: URL): Promise<Uint8Array> {
  const [address] = url.href.split('#');
  const scene = scenes.get(address) ?? openScene(gate, new URL(address));
  scenes.delete(address);
  scenes.set(address, scene);
  for (const old of [...scenes.keys()].slice(0, -SCENES_KEPT)) scenes.delete(old);
  scene.catch(() => scenes.delete(address));
  const file = (await scene).get(url.hash);
  if (!file) throw new Error(`${address} has changed since it was opened.`);
  return file.slice();
}
