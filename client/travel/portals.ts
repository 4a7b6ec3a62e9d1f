import { type Piece, piecesNear, toLocal } from '#common/building/piece.ts';
import { groundDistance, length2, type Point } from '#common/math/point.ts';
import type { Card } from '../render/portals/cards.ts';
import type { Veil } from '../render/portals/portals-layer.ts';
import type { KnownWorld } from '../replica/state.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import { type Destination, destinationOf, type SpaceDestination } from './destination.ts';
import type { Previews } from './previews.ts';

const SEEN_METRES = 200;
const READ_METRES = 60;
const APPROACH_METRES = 12;
/** A longer move between two frames is a jump to somewhere else, and passes through nothing. */
const STRIDE_METRES = 6;
const CHEST_HEIGHT = 1;
const UNREAD: Card = { title: '', subtitle: '', picture: null };

export interface PortalEvents {
  onApproach(destination: SpaceDestination): void;
  /** With null, the portal leads nowhere that the game will follow. */
  onEnter(destination: Destination | null, portal: Piece): void;
}

function passesThrough(portal: Piece, from: Readonly<Point>, to: Readonly<Point>): boolean {
  const { opening } = portal.kind;
  const [before, after] = [toLocal(portal, from), toLocal(portal, to)];
  if (!opening || before.z < 0 === after.z < 0 || groundDistance(from, to) > STRIDE_METRES) return false;
  return length2(after.x, after.y + CHEST_HEIGHT - opening.height) < opening.radius;
}

/** Returns what to call each frame with the player's place, and any portals that they alone have. That returns the openings to draw. */
export function watchPortals(
  known: KnownWorld,
  site: URL,
  previews: Previews,
  events: PortalEvents,
): (at: Readonly<Point>, own: readonly Piece[]) => Veil[] {
  const read = new WeakMap<Piece, { destination: Destination | null; card: Card; isNear: boolean }>();
  let last: Point | null = null;

  function readPortal(portal: Piece): NonNullable<ReturnType<typeof read.get>> {
    const destination = destinationOf(portal.inscription, known.content.address, site);
    const card =
      destination?.kind === 'page'
        ? { ...UNREAD, title: destination.url.host, subtitle: TRAVEL_TEXT.page }
        : { ...UNREAD, ...(destination ? { title: TRAVEL_TEXT.back } : TRAVEL_TEXT.blank) };
    const reading = { destination, card, isNear: false };
    read.set(portal, reading);
    return reading;
  }

  function veilOf(portal: Piece, at: Readonly<Point>): Veil {
    const reading = read.get(portal) ?? readPortal(portal);
    const { destination, isNear: wasNear } = reading;
    const metres = groundDistance(portal, at);
    reading.isNear = metres < APPROACH_METRES * (wasNear ? 2 : 1);
    if (destination?.kind === 'space' && reading.isNear && !wasNear) events.onApproach(destination);
    if (last && passesThrough(portal, last, at)) events.onEnter(destination, portal);
    const { height = 0, radius = 0 } = portal.kind.opening ?? {};
    const spaceCard =
      destination?.kind === 'space' && (metres < READ_METRES ? previews.cardOf(destination) : UNREAD);
    return {
      x: portal.x,
      y: portal.y + height,
      z: portal.z,
      yaw: portal.yaw,
      radius,
      card: spaceCard || reading.card,
    };
  }

  return (at, own) => {
    const veils = piecesNear(known.pieces, known.terrain.land.grid, at.x, at.z, SEEN_METRES)
      .filter(({ kind }) => kind.opening)
      .concat(own)
      .toSorted((a, b) => groundDistance(a, at) - groundDistance(b, at))
      .map((portal) => veilOf(portal, at));
    last = { x: at.x, y: at.y, z: at.z };
    return veils;
  };
}
