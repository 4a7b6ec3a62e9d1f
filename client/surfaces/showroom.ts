import './surfaces.css';
import type { Showing } from '#common/space/surface.ts';
import type { FrameParts } from '../play/frame.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import { showingOfFile, showingOfText } from './bring-in.ts';
import { allow, isAllowed, urlOf } from './consent.ts';
import { createFacesLayer } from './faces-layer.ts';
import { createSurfaceScreen, type SurfaceOffer } from './surface-screen.ts';

/** Changes what one surface shows. */
export type Inscribe = (showing: Showing | null) => void;

/** Draws what is on surfaces, and lets the player change it. */
export interface Showroom {
  /** With no `inscribe`, the player may only look. */
  openScreen(title: string, showing: Showing | null, inscribe: Inscribe | null): void;
  /** A file, or else words or an address. */
  putUp(dropped: File | string, inscribe: Inscribe): void;
}

export function createShowroom(parts: FrameParts): Showroom {
  const { page, replica, scenery } = parts;
  const layer = createFacesLayer(parts);
  const report = page.ui.warn;
  scenery.stage.add(layer);

  async function bringIn(dropped: File | string, inscribe: Inscribe, kind?: Showing['kind']): Promise<void> {
    if (dropped instanceof File) page.ui.notify({ kind: 'told', text: SURFACE_TEXT.sending(dropped.name) });
    const showing =
      dropped instanceof File ? await showingOfFile(dropped, replica) : showingOfText(dropped, kind);
    const isBlank = showing.source === '' && showing.kind !== 'map';
    const url = isBlank ? null : urlOf(page, scenery.content.address, showing);
    // To give an address is to agree to it.
    if (url) allow(page, showing, url);
    inscribe(isBlank ? null : showing);
  }

  function originOf(showing: Showing | null): SurfaceOffer['origin'] {
    let url: URL | null;
    try {
      url = showing && urlOf(page, scenery.content.address, showing);
    } catch {
      // Its face says what is wrong with it.
      return null;
    }
    if (!showing || !url) return null;
    return {
      url,
      isAllowed: isAllowed(page, showing, url),
      allow() {
        allow(page, showing, url);
        layer.reopen();
      },
    };
  }

  return {
    putUp: (dropped, inscribe) => void bringIn(dropped, inscribe).catch(report),
    openScreen(title, showing, inscribe) {
      const change: SurfaceOffer['change'] = inscribe && {
        toWords: (words, kind) => void bringIn(words, inscribe, kind).catch(report),
        toFile: (file) => void bringIn(file, inscribe).catch(report),
        clear: () => inscribe(null),
      };
      page.ui.showScreen((ui) =>
        createSurfaceScreen(ui, { title, showing, origin: originOf(showing), change }),
      );
    },
  };
}
