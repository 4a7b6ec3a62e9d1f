import { SERVICE_WORKER_FILE } from '#common/site-release.ts';
import type { Page } from '../page.ts';
import { TEXT } from '../ui/text.ts';

/** The first seconds of play still load the land around. */
const SETTLING_MS = 4000;

/** Has the rest of the game downloaded in the background, and says when it has, or when an update has. */
export async function keepOffline({ address, ui }: Page): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  const { serviceWorker } = navigator;
  const wasDownloaded = serviceWorker.controller !== null;
  // A private window or a framed page may refuse. The game then simply needs the network.
  const registration = await serviceWorker
    .register(new URL(SERVICE_WORKER_FILE, address.site))
    .catch(() => {});
  if (!registration) return;

  function announceUpdate(): void {
    if (registration?.waiting && registration.active) ui.notify({ kind: 'told', text: TEXT.offline.update });
  }

  function watchDownload(): void {
    registration?.installing?.addEventListener('statechange', announceUpdate);
  }

  registration.addEventListener('updatefound', watchDownload);
  watchDownload();
  announceUpdate();
  if (wasDownloaded) return;
  await serviceWorker.ready;
  ui.notify({ kind: 'told', text: TEXT.offline.ready });
}
