import { messageOf } from '#common/errors.ts';
import { loadCode, onFailure, type Page } from '../page.ts';
import type { FrameParts } from '../play/frame.ts';
import { TEXT } from '../ui/text.ts';

/** A session belongs to the page, and lasts from one space into the next. */
const sessions = new WeakMap<Page, XRSession>();

async function requestSession(page: Page): Promise<void> {
  const session = await navigator.xr?.requestSession('immersive-vr');
  if (!session) return;
  sessions.set(page, session);
  session.addEventListener('end', () => sessions.delete(page));
  // The failure screen is on the page, and no more frames will come.
  onFailure(page, () => void sessions.get(page)?.end());
}

/** Plays in the page's headset, if it is worn, until `until` aborts. Returns what puts it on or takes it off. */
export function offerVr(parts: FrameParts, until: AbortSignal): () => void {
  const { page } = parts;

  /** The headset is asked first, while the press still counts as the player's wish, and the code second. */
  async function wear(asking?: Promise<void>): Promise<void> {
    try {
      await asking;
      const session = sessions.get(page);
      if (session) await (await loadCode(import('./headset.ts'))).wearHeadset(parts, session, until);
    } catch (error) {
      page.ui.warn(TEXT.vr.failed(messageOf(error)));
      await sessions.get(page)?.end();
    }
  }

  void wear();
  return () => void (sessions.get(page)?.end() ?? wear(requestSession(page)));
}
