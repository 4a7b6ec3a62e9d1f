import { classSetter, variableSetter } from '../ui/dom.ts';
import type { Spot } from './party.ts';

const POSITION_STEP = 1 / 4096;

/** Returns what keeps an element of the class `mark` over a point of the picture. */
export function placerOf(node: HTMLElement): (spot: Spot) => void {
  const setX = variableSetter(node, '--x', POSITION_STEP);
  const setY = variableSetter(node, '--y', POSITION_STEP);
  const setOutOfView = classSetter(node, 'out-of-view');
  return ({ x, y, isInView }) => {
    setX(x);
    setY(y);
    setOutOfView(!isInView);
  };
}
