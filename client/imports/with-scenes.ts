import { isScene } from '#common/space/address.ts';
import type { FetchGate } from '../fetch-gate.ts';
import { loadCode } from '../load-code.ts';

/** A gate through which a glTF scene reads as a space. Each player's own game imports it. */
export function withScenes(gate: FetchGate): FetchGate {
  const readScene = async (url: URL): Promise<Uint8Array> =>
    (await loadCode(import('./scene-files.ts'))).readSceneFile(gate, url);
  return {
    ...gate,
    download: (url, maxBytes) => (isScene(url) ? readScene(url) : gate.download(url, maxBytes)),
    tryDownload: (url, maxBytes) => (isScene(url) ? readScene(url) : gate.tryDownload(url, maxBytes)),
  };
}
