import { VideoTexture } from 'three';
import { smoothstep } from '#common/math/scalar.ts';
import type { Settings } from '../settings.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import { cardFace, type Face } from './face.ts';

const HEARD_METRES = { full: 4, silent: 28 };
const PLAYED_METRES = 40;

/** Plays for as long as the player is near, and louder the nearer they are. */
function playNear(media: HTMLMediaElement, settings: Settings): Pick<Required<Face>, 'follow' | 'dispose'> {
  let isStarting = false;
  return {
    follow(metres) {
      const { masterVolume, musicVolume } = settings.current;
      media.volume = masterVolume * musicVolume * smoothstep(HEARD_METRES.silent, HEARD_METRES.full, metres);
      // A browser lets only silent media start before the player has touched the page. iOS ignores the volume.
      media.muted =
        media.volume === 0 || metres > HEARD_METRES.silent || !navigator.userActivation.hasBeenActive;
      if (metres > PLAYED_METRES) media.pause();
      if (metres > PLAYED_METRES || !media.paused || isStarting) return;
      isStarting = true;
      void Promise.allSettled([media.play()]).then(() => (isStarting = false));
    },
    dispose() {
      URL.revokeObjectURL(media.src);
      media.removeAttribute('src');
      media.load();
    },
  };
}

/** With `anonymous`, no cookie goes to another origin. */
async function open<Media extends HTMLMediaElement>(media: Media, src: string): Promise<Media> {
  Object.assign(media, { crossOrigin: 'anonymous', loop: true, playsInline: true, preload: 'auto', src });
  await new Promise((resolve, reject) => {
    media.addEventListener('loadedmetadata', resolve);
    media.addEventListener('error', () => reject(new Error(SURFACE_TEXT.unplayable)));
  });
  return media;
}

export async function videoFace(src: string, settings: Settings): Promise<Face> {
  const video = await open(document.createElement('video'), src);
  const texture = Object.assign(new VideoTexture(video), { flipY: false });
  const { follow, dispose } = playNear(video, settings);
  return {
    texture,
    aspect: video.videoWidth / video.videoHeight || 1,
    follow,
    dispose() {
      texture.dispose();
      dispose();
    },
  };
}

export async function audioFace(
  src: string,
  name: string,
  aspect: number,
  settings: Settings,
): Promise<Face> {
  const { follow, dispose } = playNear(await open(new Audio(), src), settings);
  const card = cardFace(SURFACE_TEXT.playing(name), aspect);
  return {
    ...card,
    follow,
    dispose() {
      card.dispose();
      dispose();
    },
  };
}
