import { canStand } from '#common/building/can-build.ts';
import { snapPiece } from '#common/building/snap.ts';
import type { Play } from './play.ts';
import { metresTo, onSpiral } from './steering.ts';
import { goTo } from './walking.ts';

export function nearestPiece(play: Play, name: string) {
  const pieces = play.bot.pieces().filter(({ kind }) => kind.name === name);
  return pieces.toSorted((a, b) => metresTo(play, a) - metresTo(play, b)).at(0);
}

/** Where the ghost would snap to, if the piece can stand there. */
export function ghostAt({ known }: Play, name: string, at) {
  const kind = known.content.pieces.named(name);
  const placement = snapPiece(known, kind, { at, yaw: 0, quarterTurns: 0 });
  return typeof canStand(known, kind, placement) === 'number' ? placement : null;
}

/** The first dry spot that suits, in a spiral out from the player. */
export function findSpot(play: Play, suits) {
  const { body, land } = play;
  for (let turn = 0; ; turn++) {
    const { x, z } = onSpiral(body, turn, 3 + turn / 6);
    const spot = { x, y: land.heightAt(x, z), z };
    if (spot.y > land.waterAt(x, z) + 0.3 && suits(spot)) return spot;
  }
}

/** With its materials already in the pack. */
export async function build(play: Play, name: string, placement) {
  const { index } = play.known.content.pieces.named(name);
  await goTo(play, placement, 7);
  await play.hold(play.known.content.items.all.some((item) => item.name === name) ? name : 'hammer');
  await play.send({ kind: 'build', piece: index, ...placement }, 0.7);
}
