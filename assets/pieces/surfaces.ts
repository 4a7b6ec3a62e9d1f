import type { PieceSpec } from '#common/space/piece.ts';

/** Metres from a board's middle to the face that is drawn on it. */
export const FACE_OFFSET = 0.045;

function board(
  name: string,
  title: string,
  middle: number,
  [width, height]: [number, number],
  costs: PieceSpec['costs'],
): PieceSpec {
  return {
    name,
    title,
    model: name,
    menu: { group: 'Camp', icon: `piece-${name}` },
    costs,
    radius: width / 2,
    solids: [{ from: [-width / 2, 0, -0.1], to: [width / 2, middle + height / 2, 0.06] }],
    surface: { at: [0, middle, FACE_OFFSET], width, height },
  };
}

export const surfaces: PieceSpec[] = [
  board('sign', 'Sign', 1.35, [1.3, 0.7], { wood: 3 }),
  board('frame', 'Frame', 1.55, [1.6, 1.2], { wood: 5, fibre: 2 }),
  board('screen', 'Screen', 2.05, [4, 2.25], { wood: 10, hide: 4 }),
];
