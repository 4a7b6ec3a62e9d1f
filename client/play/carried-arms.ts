import { Matrix4, Vector3 } from 'three';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Scenery } from './scenery.ts';

/** From the left wrist: a shield's face is on the back of the hand, and its top towards the thumb. */
const ON_FOREARM = new Matrix4()
  .makeBasis(new Vector3(0, 1, 0), new Vector3(0, 0, 1), new Vector3(1, 0, 0))
  .setPosition(0.02, 0.03, 0);
/** Metres from a bow's grip to the middle of its arrow, at rest and at full draw. */
const NOCKED = { rest: 0.22, drawn: -0.2 };
const DRAWING_SECONDS = 0.7;

const matrix = new Matrix4();
const wrist = new Matrix4();

/** Draws the shield among what a hunter wears, unless their left hand is needed. */
export function placeShield(
  { figures, objects, content }: Scenery,
  hunter: SeenHunter,
  figureId: number,
  worn: readonly string[],
): void {
  const isBusy = hunter.mode === 'swim' || hunter.mode === 'climb' || hunter.held?.use?.kind === 'shoot';
  if (hunter.dead || hunter.held?.shield || (isBusy && hunter.gesture !== 'block')) return;
  for (const name of worn) {
    const { shield, held } = content.items.named(name);
    if (shield && held && figures.offHandMatrix(figureId, wrist))
      objects.place(held.model, wrist.multiply(ON_FOREARM));
  }
}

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
