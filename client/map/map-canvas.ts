import { groundDistance } from '#common/math/point.ts';
import { element, whenChanged } from '../ui/dom.ts';
import { GLYPH_PATHS } from '../ui/glyphs.ts';
import type { MapView, PlayView } from '../ui/play-view.ts';
import type { Chart, Viewpoint } from './chart.ts';

/** A picture of the chart, with the player, their friends and their markers on it. */
export interface MapCanvas {
  readonly element: HTMLCanvasElement;
  /** Its shorter side in CSS pixels, or 0 while it is out of the page. */
  readonly shortSide: number;
  /** `span` is the metres across the shorter side. It draws only if something has visibly changed. */
  refresh(x: number, z: number, span: number): void;
}

type MapSymbol = keyof typeof COLOURS;

const COLOURS = {
  pin: '#f59a3e',
  bed: '#f4e9d2',
  grave: '#ff8f73',
  goal: '#ffc77d',
  friend: '#84dcd0',
  tames: '#b2cf72',
  claws: '#ff5540',
  lair: '#ff7a5c',
  key: '#ffc77d',
  gate: '#ffe6a0',
  arrow: '#ff5d33',
} as const;
const KEPT_AT_RIM = new Set<MapSymbol>(['friend', 'grave', 'goal', 'bed']);
const OUTLINE = '#1c120b';
const PLAYER_OUTLINE = '#fff6e4';
/** Beyond this the browser stretches the canvas, which bounds the tiles that one view needs. */
const MAX_CANVAS_PIXELS = 1400;
const GLYPH_UNITS = 24;
const YAW_STEP = 0.05;

/** A `round` one has no labels, and keeps some symbols at its rim when they lie beyond. */
export function createMapCanvas(chart: Chart, view: PlayView, round: boolean): MapCanvas {
  const canvas = element('canvas', 'map-canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const viewpoint: Viewpoint = { x: 0, z: 0, metresPerPixel: 1 };
  const watched: number[] = [];
  let shortSide = 0;
  let symbolPixels = 0;
  let isStale = true;

  new ResizeObserver(([{ contentRect: box }]) => {
    shortSide = Math.min(box.width, box.height);
    if (shortSide === 0) return;
    const scale = Math.min(devicePixelRatio, MAX_CANVAS_PIXELS / Math.max(box.width, box.height));
    canvas.width = Math.round(box.width * scale);
    canvas.height = Math.round(box.height * scale);
    symbolPixels = Number.parseFloat(getComputedStyle(canvas).fontSize) * scale;
    isStale = true;
  }).observe(canvas);

  function drawSymbol(symbol: MapSymbol, x: number, z: number, label: string, turn = 0): void {
    let across = (x - viewpoint.x) / viewpoint.metresPerPixel;
    let down = (z - viewpoint.z) / viewpoint.metresPerPixel;
    if (round && KEPT_AT_RIM.has(symbol)) {
      const beyondRim = Math.max(1, Math.hypot(across, down) / ((canvas.width - symbolPixels) / 2));
      across /= beyondRim;
      down /= beyondRim;
    }
    const scale = symbolPixels / GLYPH_UNITS;
    const path = new Path2D(GLYPH_PATHS[symbol === 'goal' ? 'footprint' : symbol]);
    context.setTransform(scale, 0, 0, scale, canvas.width / 2 + across, canvas.height / 2 + down);
    context.rotate(turn);
    // A pin marks the spot with its point.
    context.translate(-GLYPH_UNITS / 2, symbol === 'pin' ? -GLYPH_UNITS : -GLYPH_UNITS / 2);
    context.fillStyle = COLOURS[symbol];
    context.strokeStyle = symbol === 'arrow' ? PLAYER_OUTLINE : OUTLINE;
    context.stroke(path);
    context.fill(path, 'evenodd');
    if (round) return;
    context.strokeText(label, GLYPH_UNITS / 2, GLYPH_UNITS + 2);
    context.fillText(label, GLYPH_UNITS / 2, GLYPH_UNITS + 2);
  }

  function draw(): void {
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    chart.draw(context, viewpoint, view.map);
    Object.assign(context, { lineWidth: 4, lineJoin: 'round' });
    Object.assign(context, {
      font: '600 14px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'top',
    });
    // A rim crowded with every bed would not show the way home.
    const home = view.map.markers
      .filter(({ kind }) => kind === 'bed')
      .toSorted((a, b) => groundDistance(a, view.map) - groundDistance(b, view.map))
      .at(0);
    for (const marker of view.map.markers) {
      const { kind, x, z, label } = marker;
      if (!round || kind !== 'bed' || marker === home) drawSymbol(kind, x, z, label);
    }
    for (const { x, z, name } of view.friends) drawSymbol('friend', x, z, name);
    drawSymbol('arrow', view.map.x, view.map.z, '', -view.yaw);
  }

  function watch(slot: number, value: number): void {
    if (watched[slot] !== Math.round(value)) isStale = true;
    watched[slot] = Math.round(value);
  }

  const watchMarkers = whenChanged<MapView['markers']>(() => (isStale = true));

  return {
    element: canvas,
    get shortSide() {
      return shortSide;
    },
    refresh(x, z, span) {
      if (shortSide === 0) return;
      const metresPerPixel = span / Math.min(canvas.width, canvas.height);
      let slot = 0;
      watch(slot++, chart.revision + view.map.revision);
      watch(slot++, span);
      watch(slot++, view.yaw / YAW_STEP);
      watch(slot++, x / metresPerPixel);
      watch(slot++, z / metresPerPixel);
      watch(slot++, view.map.x / metresPerPixel);
      watch(slot++, view.map.z / metresPerPixel);
      watch(slot++, view.friends.length);
      for (const friend of view.friends) {
        watch(slot++, friend.x / metresPerPixel);
        watch(slot++, friend.z / metresPerPixel);
      }
      watchMarkers(view.map.markers);
      if (!isStale) return;
      isStale = false;
      Object.assign(viewpoint, { x, z, metresPerPixel });
      draw();
    },
  };
}
