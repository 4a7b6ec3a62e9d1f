import { encode } from 'uqr';
import { svgElement } from '../dom.ts';
import { TEXT } from '../text.ts';

/** In modules. Scanners need a blank margin to find the code. */
const QUIET_ZONE = 3;

export function drawQrCode(text: string): SVGElement {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': TEXT.invite.qr };
  return svgElement('svg', attributes, [svgElement('path', { d: squares.join('') })]);
}
