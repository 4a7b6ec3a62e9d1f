import { svgElement } from './dom.ts';

// Paths on a 24-unit square.
const FILLED = {
  health: 'M12 21C5 16 2.5 12.5 2.5 8.8a5 5 0 0 1 9.5-2.3 5 5 0 0 1 9.5 2.3c0 3.7-2.5 7.2-9.5 12.2z',
  stamina: 'M14.5 1.5 4.5 14h6L9 22.5 19.5 9.5h-6.5z',
  food: 'M20 4c3 3 2 8-2 10.5-2 1.2-4.5 1-6.3 1.7l-1-1L8.5 17.5a2.3 2.3 0 1 1-4 2 2.3 2.3 0 1 1 2-4l2.3-2.2-1-1c.7-1.8.5-4.3 1.7-6.3C12 2 17 1 20 4z',
  footprint:
    'M12 .5l1 4c1.3 2 1 6.6.7 10.6 1.3-2 3-5 5-6l3-2.3-1 4c-.4 3-3.4 5.3-5 7.6-.4 3-1.7 5-3.7 5s-3.3-2-3.7-5c-1.6-2.3-4.6-4.6-5-7.6l-1-4 3 2.3c2 1 3.7 4 5 6-.3-4-.6-8.6.7-10.6z',
  claws:
    'M9 2C8 9 5.5 14 2 18 3 12 5 6 9 2zm7-1c-1 9-4.5 16-9.5 22C8 15 11 7 16 1zm6 4c-1 7-3.5 12-8 17 1.5-6 4-12 8-17z',
  pin: 'M12 23C7 16 4.5 13 4.5 9a7.5 7.5 0 0 1 15 0c0 4-2.5 7-7.5 14zm0-17a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  bed: 'M2 5h3v9h17v6h-3v-2.5H5V20H2zm4.5 4h4v4h-4zm5.5-1h6a4 4 0 0 1 4 4v1H12z',
  grave:
    'M12 2a9 9 0 0 1 5 16.5V22H7v-3.5A9 9 0 0 1 12 2zM8.3 9a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6zm7.4 0a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6z',
  friend: 'm12 3 9 9-9 9-9-9z',
  pause: 'M6 4.5h4v15H6zm8 0h4v15h-4z',
  moon: 'M20 15A8.5 8.5 0 1 1 9.5 3.5 7.5 7.5 0 0 0 20 15z',
  arrow: 'M12 3l7 17-7-4-7 4z',
} as const;

const STROKED = {
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4',
  jump: 'M14 2.2a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2zM13 8l-2 5.5 5 .5-1 4.5m-4-5-2 4-4 2M6 10l3-2.5 4 .5 3.5 1.5L20 6.5M9 22.5h7',
  crouch:
    'M15.5 5a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2zM13 10l-5.5 5 6 .5-1.5 5h3m-7.5-5.5 1 5.5h-4M13 10l3 3.5h4',
  view: 'M2 12c2.5-4.5 6-6.5 10-6.5S19.5 7.5 22 12c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  interact:
    'M8 14V5.5a1.5 1.5 0 0 1 3 0V11 3.5a1.5 1.5 0 0 1 3 0V11 5a1.5 1.5 0 0 1 3 0v7-4a1.5 1.5 0 0 1 3 0v7c0 4-2.5 6.5-6.5 6.5C9 21.5 7 18 4 13.5c-1-1.8 1-3 2.2-1.7z',
  use: 'M6 11V7a1.75 1.75 0 0 1 3.5 0v3-4A1.75 1.75 0 0 1 13 6v4-3.5a1.75 1.75 0 0 1 3.5 0V11 8A1.75 1.75 0 0 1 20 8v6l-3 4v3H8v-3l-4-4v-2l1-1h6.5a1.75 1.75 0 0 1 0 3.5H9',
  inventory:
    'M9 6V5a3 3 0 0 1 6 0v1M5 11V9a3 3 0 0 1 3-3h8a3 3 0 0 1 3 3v2l1 7.5a2.3 2.3 0 0 1-2.5 2.5h-11A2.3 2.3 0 0 1 4 18.5zl7 3 7-3m-7 1.5V16',
  invite: 'M9.5 4a3.7 3.7 0 1 0 0 7.4 3.7 3.7 0 0 0 0-7.4zM2.5 20.5c.5-4 3-6 7-6s6.5 2 7 6M19 7v6m-3-3h6',
  friends:
    'M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.5-3.8 2.8-5.5 6.5-5.5s6 1.7 6.5 5.5M15.5 4.8a3.5 3.5 0 0 1 0 6.4m2 3.6c2.3.7 3.6 2.4 4 5.2',
  together: 'M3 4h13v9H9l-3.5 3v-3H3zm16 4h2v9h-2.5v3L15 17h-4v-1',
  chat: 'M3.5 4.5h17v12H11L6.5 20.5v-4h-3zM8 9h8m-8 3.5h5',
  ping: 'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7.5 7.5a6.4 6.4 0 0 0 0 9m9-9a6.4 6.4 0 0 1 0 9M4.7 4.7a10.3 10.3 0 0 0 0 14.6M19.3 4.7a10.3 10.3 0 0 1 0 14.6',
  talk: 'M12 2.5a3 3 0 0 0-3 3V11a3 3 0 0 0 6 0V5.5a3 3 0 0 0-3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5v4m-3.5 0h7',
  lock: 'M5 10.5h14V21H5zm3 0V7a4 4 0 0 1 8 0v3.5m-4 4V17',
  close: 'M5.5 5.5l13 13m0-13-13 13',
  check: 'm4.5 12.5 5 5.5 10-12',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  rotate: 'M19.5 14A7.8 7.8 0 1 1 18 7l2 2.5M20.5 4v5.5H15',
  dismantle: 'M10 4H4v16h5l3-5-4-3 4-4zm5 0h5v16h-6l2.5-5.5L13 12l3.5-4z',
  circle: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z',
  square: 'M6 6h12v12H6z',
  triangle: 'm12 4 7.5 13h-15z',
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5m0 2.7v.1',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  click: 'M12 2.5a6 6 0 0 0-6 6v7a6 6 0 0 0 12 0v-7a6 6 0 0 0-6-6zV11M6 11h12M10.4 4v6M9 4.5V10M7.5 6v4',
  reach: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zc-5 5-5 13 0 18 5-5 5-13 0-18zM3 12h18',
} as const;

export type GlyphName = keyof typeof FILLED | keyof typeof STROKED;
export const GLYPH_PATHS: Record<GlyphName, string> = { ...FILLED, ...STROKED };

/** A small picture in the colour of the text, unseen by screen readers. */
export function glyph(name: GlyphName): SVGElement {
  const attributes = {
    class: name in FILLED ? 'glyph filled' : 'glyph',
    viewBox: '0 0 24 24',
    'aria-hidden': true,
  };
  return svgElement('svg', attributes, [svgElement('path', { d: GLYPH_PATHS[name] })]);
}
