import { type Piece, piecesNear } from '#common/building/piece.ts';
import { groundDistance } from '#common/math/point.ts';
import { canHandle } from '#common/rules/checks.ts';
import { inscriptionOf, showingOf } from '#common/space/surface.ts';
import { loadCode } from '../page.ts';
import type { FrameParts } from '../play/frame.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import type { Inscribe, Showroom } from './showroom.ts';

const NOTICED_METRES = 120;
const LOOK_ROUND_FRAMES = 30;

/** Signs, frames and screens. The code that shows them is fetched once one is near. */
export interface Surfaces {
  /** Each frame. */
  follow(): void;
  withShowroom(use: (showroom: Showroom) => void): void;
  /** Puts it on the nearest surface that the player can reach. */
  takeDrop(dropped: File | string): void;
}

export function startSurfaces(parts: FrameParts, until: AbortSignal): Surfaces {
  const { page, replica, hands } = parts;
  const { known } = replica;
  let showroom: Promise<Showroom | null> | null = null;
  let frames = 0;

  function withShowroom(use: (showroom: Showroom) => void): void {
    showroom ??= loadCode(import('./showroom.ts')).then(({ createShowroom }) =>
      until.aborted ? null : createShowroom(parts),
    );
    void showroom.then((ready) => ready && use(ready));
  }

  function surfacesNear(): Piece[] {
    const { body } = known.self;
    return piecesNear(known.pieces, known.terrain.land.grid, body.x, body.z, NOTICED_METRES)
      .filter(({ kind }) => kind.surface)
      .toSorted((a, b) => groundDistance(a, body) - groundDistance(b, body));
  }

  const inscriberOf =
    ({ id }: Piece): Inscribe =>
    (showing) =>
      replica.intend({ kind: 'inscribe', piece: id, inscription: inscriptionOf(showing) });

  return {
    withShowroom,
    follow() {
      if (!showroom && frames++ % LOOK_ROUND_FRAMES === 0 && surfacesNear().length > 0)
        withShowroom(() => {});
      const piece = hands.opened;
      if (!piece?.kind.surface) return;
      hands.opened = null;
      withShowroom(({ openScreen }) =>
        openScreen(piece.kind.title, showingOf(piece.inscription), piece.isFixed ? null : inscriberOf(piece)),
      );
    },
    takeDrop(dropped) {
      const piece = surfacesNear().find((near) => !near.isFixed && !canHandle(known, known.self, near));
      if (piece) withShowroom(({ putUp }) => putUp(dropped, inscriberOf(piece)));
      else page.ui.warn(SURFACE_TEXT.nowhere);
    },
  };
}
