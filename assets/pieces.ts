import type { PieceSpec } from '#common/space/piece.ts';
import { furniture } from './pieces/furniture.ts';
import { portal } from './pieces/portal.ts';
import { structures } from './pieces/structures.ts';
import { surfaces } from './pieces/surfaces.ts';
import { traps } from './pieces/traps.ts';

/** Here a piece's icon is the name of a drawing in assets/icons. Baking turns it into a file name. */
export const pieces: PieceSpec[] = [...structures, ...furniture, ...traps, portal, ...surfaces];
