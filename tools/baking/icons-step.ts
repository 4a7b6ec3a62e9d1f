import { readFileSync } from 'node:fs';
import { items } from '#assets/items.ts';
import { pieces } from '#assets/pieces.ts';
import type { Space } from '#common/space/space.ts';
import type { BakeStep } from './cache.ts';

const names = [...items.map(({ name }) => name), ...pieces.flatMap(({ menu }) => menu?.icon ?? [])];
const drawings = Object.fromEntries(
  names.map((name) => [
    name,
    readFileSync(new URL(`../../assets/icons/${name}.svg`, import.meta.url), 'utf8'),
  ]),
);

/** The items and pieces, each with the file of its drawing. */
export const iconsStep: BakeStep<Pick<Space, 'items' | 'pieces'>> = {
  name: 'icons',
  module: import.meta.url,
  input: drawings,
  run(emit) {
    const fileOf = (name: string): string =>
      emit(`icons/${name}.svg`, new TextEncoder().encode(drawings[name]));
    return {
      items: items.map((item) => ({ ...item, icon: fileOf(item.name) })),
      pieces: pieces.map((piece) => ({
        ...piece,
        menu: piece.menu && { ...piece.menu, icon: fileOf(piece.menu.icon) },
      })),
    };
  },
};
