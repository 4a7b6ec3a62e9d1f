import { piecesNear } from '#common/building/piece.ts';
import { encloses } from '#common/building/walls.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { MAX_PIECE_RADIUS } from '#common/space/piece.ts';
import { findRoom, putOnStage } from '../creatures/casting.ts';
import { GOLDEN_ANGLE } from '../pathing/free-spot.ts';
import type { SpaceState } from '../world.ts';
import type { Tame } from './tames.ts';

/** The spiral widens by `stepMetres` a try, and room is sought within `roomMetres` of each. */
const SEARCH = { stepMetres: 0.3, metres: 80, roomMetres: 2 };
/** Any higher above the land, and it is flying over. */
const STANDING_METRES = 0.5;

/** Creatures cannot stand on floors, so a tame that was built around or left on one moves to open land. */
export function stepOutOfFloors({ creatures, pieces, land }: SpaceState, tame: Tame): void {
  const { place, post, species } = tame;
  const { stepOver } = creatures.kinds[species.index].walker;
  const isBuiltOver = (spot: Readonly<GroundPoint>): boolean =>
    piecesNear(pieces, land.grid, spot.x, spot.z, MAX_PIECE_RADIUS).some((piece) =>
      encloses(piece, land, spot, stepOver),
    );
  if (place.y > land.heightAt(place.x, place.z) + STANDING_METRES || !isBuiltOver(place)) return;
  for (let step = 1; step * SEARCH.stepMetres < SEARCH.metres; step++) {
    const metres = step * SEARCH.stepMetres;
    const spot = {
      x: place.x + metres * Math.cos(step * GOLDEN_ANGLE),
      z: place.z + metres * Math.sin(step * GOLDEN_ANGLE),
    };
    const room = !isBuiltOver(spot) && findRoom(creatures, species.index, spot, SEARCH.roomMetres);
    if (!room) continue;
    if (isBuiltOver(post)) Object.assign(post, room);
    putOnStage(creatures, tame.id, room, place.yaw);
    return;
  }
}
