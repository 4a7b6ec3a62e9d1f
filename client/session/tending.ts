import { messageOf } from '#common/errors.ts';
import { onFailure, type Page } from '../page.ts';
import { findDiskBackups } from '../storage/disk-backups.ts';
import { fileOf } from '../storage/world-files.ts';
import { writePicture } from '../storage/worlds.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { Session } from './session.ts';

const PICTURE = { width: 384, height: 216, quality: 0.8 };
/** A guest's copy has arrived by the second. */
const EARLY_ROUNDS_MS = [3000, 25_000];
const ROUND_MS = 60_000;

/** The canvas can be read only in the frame that drew it. This callback follows the game's own in that frame. */
function photograph(canvas: HTMLCanvasElement): Promise<Blob | null> {
  const { width, height, quality } = PICTURE;
  const small = Object.assign(document.createElement('canvas'), { width, height });
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const scale = Math.max(width / canvas.width, height / canvas.height);
      const [wide, high] = [canvas.width * scale, canvas.height * scale];
      small.getContext('2d')?.drawImage(canvas, (width - wide) / 2, (height - high) / 2, wide, high);
      small.toBlob(resolve, 'image/jpeg', quality);
    }),
  );
}

/** Keeps a running world's thumbnail and its backup on disk fresh. */
export function tendWorld(page: Page, session: Session): void {
  const finding = findDiskBackups(page.address.site);
  const show = (text: string | null): void => page.ui.notify({ kind: 'trouble', topic: 'backup', text });

  async function takePicture(): Promise<void> {
    const jpeg = document.hidden ? null : await photograph(page.canvas);
    const { entry } = session.custody;
    if (jpeg && entry) await writePicture(entry.id, new Uint8Array(await jpeg.arrayBuffer()));
  }

  async function backUp(): Promise<void> {
    // The port changes when the server restarts. While it is stopped there is none, which solo play does not mind.
    const disk = (await finding) && (await findDiskBackups(page.address.site));
    const { entry, records } = session.custody;
    if (!disk || !entry || records().length === 0) return;
    try {
      await disk.write(entry.id, await fileOf(entry, records()));
      show(null);
    } catch (error) {
      show(TROUBLES.noBackup(messageOf(error)));
    }
  }

  async function tend(): Promise<void> {
    // Storage that refuses a picture refuses the save too, and that has its own warning.
    await Promise.allSettled([takePicture()]);
    await backUp();
  }

  const timers = [
    ...EARLY_ROUNDS_MS.map((delay) => setTimeout(() => void tend(), delay)),
    setInterval(() => void tend(), ROUND_MS),
  ];
  document.addEventListener('visibilitychange', () => document.hidden && void backUp());
  onFailure(page, () => timers.forEach((timer) => clearTimeout(timer)));
  const { leave } = session;
  session.leave = async () => {
    await Promise.allSettled([takePicture()]);
    await leave();
    await backUp();
  };
}
