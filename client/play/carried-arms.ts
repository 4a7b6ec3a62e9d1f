import { Matrix4 } from 'three';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Scenery } from './scenery.ts';

/** Metres from a bow's grip to the middle of its arrow, at rest and at full draw. */
const NOCKED = { rest: 0.22, drawn: -0.2 };
const DRAWING_SECONDS = 0.7;

const matrix = new Matrix4();

/** Draws an arrow on a bow that is being drawn in `hand`. */
export function placeNockedArrow({ objects, content }: Scenery, hunter: SeenHunter, hand: Matrix4): void {
  const use = hunter.held?.use;
  if (hunter.gesture !== 'draw' || use?.kind !== 'shoot') return;
  const arrow = content.items.all.find(({ ammunition }) => ammunition?.kind === use.bow.ammunition)?.held;
  const ahead = lerp(NOCKED.rest, NOCKED.drawn, smoothstep(0, DRAWING_SECONDS, hunter.gestureSeconds));
  if (arrow)
    objects.place(
      arrow.model,
      matrix
        .makeRotationX(Math.PI / 2)
        .setPosition(0.02, 0.05, ahead)
        .premultiply(hand),
    );
}
