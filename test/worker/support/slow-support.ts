import { supportAmong } from '#common/building/support.ts';

/** Every structure's support, worked out afresh from the ground up until nothing changes. */
export function supportsOf(land, pieces) {
  const structures = pieces.filter(({ kind }) => kind.structure);
  let guesses = structures.map((piece) => ({ ...piece, support: 0 }));
  for (let isSettled = false; !isSettled; ) {
    const before = guesses;
    guesses = before.map((piece) => ({ ...piece, support: supportAmong(land, before, piece.kind, piece) }));
    isSettled = guesses.every(({ support }, index) => support === before[index].support);
  }
  return new Map(structures.map((piece, index) => [piece, guesses[index].support]));
}
