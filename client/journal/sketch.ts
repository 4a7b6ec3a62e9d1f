import type { Species } from '#common/space/content.ts';
import { svgElement } from '../ui/dom.ts';

const PERSON = {
  height: 1.8,
  width: 0.6,
  path: 'M0 -1.65v.01M0 -1.4V-.85L-.14 0M0 -.85 .14 0M-.22 -.85 0 -1.4l.22 .55',
};
/** Limbs, as shares of the body's half-width. */
const BONE_WIDTH = 0.3;
const MARGIN_METRES = 0.2;

/** A side view, drawn from the parts that a weapon can hit and the figure's bones, with a person for scale. */
export function sketchOf({ life: { body }, figure: { bones } }: Species): SVGElement {
  const stroke = (from: readonly number[], to: readonly number[], width: number): SVGElement =>
    svgElement('path', { d: `M${from[0]} ${-from[1]}L${to[0]} ${-to[1]}`, 'stroke-width': width });
  const sideOf = ({ at: [, up, ahead] }: (typeof bones)[number]): number[] => [ahead, up];
  const limbs = bones
    .slice(1)
    .map((bone) => stroke(sideOf(bones[bone.parent]), sideOf(bone), body.radius * BONE_WIDTH));
  const flesh = body.capsules.map(({ from, to, radius }) => stroke(from, to, 2 * radius));
  const personAt = body.front + PERSON.width;
  const person = svgElement('path', { d: PERSON.path, class: 'person', transform: `translate(${personAt})` });
  const top = Math.max(
    PERSON.height,
    ...body.capsules.map(({ from, to, radius }) => Math.max(from[1], to[1]) + radius),
  );
  const left = -body.back - MARGIN_METRES;
  const viewBox = [left, -top - MARGIN_METRES, personAt + PERSON.width - left, top + 2 * MARGIN_METRES].join(
    ' ',
  );
  return svgElement('svg', { class: 'sketch', viewBox, 'aria-hidden': true }, [...limbs, ...flesh, person]);
}
