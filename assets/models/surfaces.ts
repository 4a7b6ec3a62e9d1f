import type { ModelSource, Triple } from '#common/space/model.ts';
import { FACE_OFFSET, surfaces } from '../pieces/surfaces.ts';
import { asTrim, BARK, PEELED_WOOD, RAWHIDE, rectangle, rod } from './parts.ts';

const SUNK_METRES = 0.4;

/** A board between two posts, with a pole lashed along its top and its bottom. */
function stand([, middle]: Triple, width: number, height: number): ModelSource {
  const pole = 0.035 + width * 0.012;
  const [side, bottom, top] = [
    width / 2 + pole * 0.7,
    middle - height / 2 - pole * 0.7,
    middle + height / 2 + pole * 0.7,
  ];
  const outline = rectangle(-side, bottom, side, top);
  return [
    {
      shape: 'slab',
      colour: PEELED_WOOD,
      outline,
      thickness: 1.5 * FACE_OFFSET,
      grain: 0.6,
      courses: { length: width, width: 0.22 },
    },
    ...[-side, side].map((x) => rod([x, -SUNK_METRES, 0], [x, top + 4 * pole, 0], [pole * 1.3, pole], BARK)),
    ...[bottom, top].map((y) =>
      rod([-side - 3 * pole, y, pole * 0.6], [side + 3 * pole, y, pole * 0.6], pole * 0.8, BARK),
    ),
    ...asTrim(
      ...[-side, side].flatMap((x) =>
        [bottom, top].map((y) =>
          rod(
            [x - pole * 0.5, y - pole * 0.5, pole * 0.3],
            [x + pole * 0.5, y + pole * 0.5, pole * 0.3],
            pole * 1.45,
            RAWHIDE,
          ),
        ),
      ),
    ),
  ];
}

export const surfaceModels: Record<string, ModelSource> = Object.fromEntries(
  surfaces.flatMap(({ model, surface }) =>
    surface ? [[model, stand(surface.at, surface.width, surface.height)]] : [],
  ),
);
