import { statSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { PREVIEW_CHANGES, PREVIEW_FOLDER } from '#common/space/preview.ts';
import { serveFolder } from '#server/serve-folder.ts';
import { startServer } from '#server/start-server.ts';
import { buildSite } from '../cli/build.ts';
import { filesAt } from '../cli/files.ts';
import { SITE_FOLDER } from '../cli/paths.ts';
import type { ListenOptions } from '../cli/serve.ts';
import { manifestPathIn } from './folder.ts';

const LOOK_EVERY_MS = 400;

function describe(folder: string): string {
  try {
    return filesAt(folder)
      .map((path) => `${path} ${statSync(path).mtimeMs}`)
      .join();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    // A file went in the middle of the look. The next look differs, so no page loads yet.
    return 'changing';
  }
}

/** It looks, since on Linux a recursive `fs.watch` loses a file that is replaced, as editors and the commands do. */
function announceChanges(folder: string): RequestListener {
  const pages = new Set<ServerResponse>();
  let announced = describe(folder);
  let latest = announced;
  setInterval(() => {
    const earlier = latest;
    latest = describe(folder);
    // A command writes many files, and the page should load once they are all there.
    if (latest !== earlier || latest === announced) return;
    announced = latest;
    for (const page of pages) page.write('data: changed\n\n');
  }, LOOK_EVERY_MS);
  return (_request, response) => {
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .flushHeaders();
    pages.add(response.on('close', () => pages.delete(response)));
  };
}

/** Plays an author's folder, and loads it again whenever a file in it changes. */
export async function previewSpace(folder: string, options: ListenOptions): Promise<void> {
  manifestPathIn(folder);
  await buildSite({ out: SITE_FOLDER, compress: true });
  const mounts = {
    [PREVIEW_FOLDER]: serveFolder(folder),
    [PREVIEW_CHANGES]: announceChanges(folder),
  };
  const { origins } = await startServer({ ...options, siteFolder: SITE_FOLDER, mounts });
  console.log(`Play the space at ${origins.local}/?space=${PREVIEW_FOLDER}/${MANIFEST_FILE}`);
}
