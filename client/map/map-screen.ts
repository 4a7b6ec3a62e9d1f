import { groundDistance } from '#common/math/point.ts';
import { clamp, damp } from '#common/math/scalar.ts';
import { type Child, element, textSetter, variableSetter, whenChanged } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import type { Marker, PlayCommands, PlayView } from '../ui/play-view.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';
import type { Chart } from './chart.ts';
import { createMapCanvas } from './map-canvas.ts';
import { listenForGestures } from './map-gestures.ts';
import { createPinScreen } from './pin-screen.ts';

// A span is the metres across the shorter side of the map.
const NEAREST_SPAN = 250;
const FIRST_SPAN = 1000;
const ZOOM_STEP = 2;
const SPANS_PER_KEY = 0.06;
const SPANS_PER_SECOND = 0.7;
/** A marker this near the middle is the one that the player means. */
const PICKING_SPANS = 0.045;
const EASING_PER_SECOND = 14;
const LONGEST_FRAME_SECONDS = 0.25;
const RULER_METRES = [20, 50, 100, 200, 500, 1000, 2000];
const RULER_SPANS = 0.25;

function distanceText(metres: number): string {
  return metres < 1000 ? TEXT.metres(Math.round(metres)) : TEXT.map.kilometres(metres / 1000);
}

function toolButton(label: string, children: readonly Child[], onPress: () => void): HTMLElement {
  const node = button('button', children, onPress);
  node.setAttribute('aria-label', label);
  return node;
}

/** The land slides under a fixed crosshair, so that every device places and picks pins the same way. */
export function createMapScreen(ui: UiContext, view: PlayView, commands: PlayCommands, chart: Chart): Screen {
  const canvas = createMapCanvas(chart, view, false);
  const wanted = { x: 0, z: 0, span: FIRST_SPAN };
  const shown = { ...wanted };
  const pinScreen = createPinScreen(ui, (label) => commands.addPin(wanted.x, wanted.z, label));
  let lastFrame = 0;
  let isNamingPin = false;

  function moveTo(x: number, z: number, span = wanted.span): void {
    wanted.x = clamp(x, -chart.size / 2, chart.size / 2);
    wanted.z = clamp(z, -chart.size / 2, chart.size / 2);
    wanted.span = clamp(span, NEAREST_SPAN, Math.max(NEAREST_SPAN, chart.size));
  }
  const pan = (right: number, down: number): void =>
    moveTo(wanted.x + right * wanted.span, wanted.z + down * wanted.span);
  const panPixels = (right: number, down: number): void =>
    pan(right / canvas.shortSide, down / canvas.shortSide);
  const zoom = (factor: number): void => moveTo(wanted.x, wanted.z, wanted.span / factor);
  const findMe = (): void => moveTo(view.map.x, view.map.z);
  const catchUp = (): void => void Object.assign(shown, wanted);

  function pickedMarker(): Marker | undefined {
    let picked: Marker | undefined;
    for (const marker of view.map.markers) {
      const toBeat = picked ? groundDistance(picked, wanted) : wanted.span * PICKING_SPANS;
      if (groundDistance(marker, wanted) < toBeat) picked = marker;
    }
    return picked;
  }

  function addOrRemovePin(): void {
    const marker = pickedMarker();
    if (marker?.kind === 'pin') return commands.removePin(marker);
    isNamingPin = true;
    ui.screens.open(pinScreen);
  }

  const place = element('p', 'map-place');
  const ruler = element('p', 'map-ruler');
  const surface = element('div', 'map-surface', [
    canvas.element,
    element('div', 'map-crosshair'),
    place,
    ruler,
  ]);
  canvas.element.setAttribute('role', 'img');
  canvas.element.setAttribute('aria-label', TEXT.map.picture);
  listenForGestures(surface, {
    drag(right, down) {
      panPixels(-right, -down);
      catchUp();
    },
    zoom(factor, right, down) {
      panPixels(right, down);
      zoom(factor);
      panPixels(-right, -down);
      catchUp();
    },
    tap: panPixels,
  });

  const pinLabel = element('span');
  const pinButton = button(
    'button primary',
    [ui.hints.padChip('south'), glyph('pin'), pinLabel],
    addOrRemovePin,
  );
  const tools = element('div', 'map-tools', [
    toolButton(TEXT.map.zoomOut, [ui.hints.padChip('leftBumper'), glyph('minus')], () => zoom(1 / ZOOM_STEP)),
    toolButton(TEXT.map.zoomIn, [ui.hints.padChip('rightBumper'), glyph('plus')], () => zoom(ZOOM_STEP)),
    toolButton(TEXT.map.findMe, [glyph('arrow')], findMe),
    pinButton,
  ]);

  const setPinLabel = textSetter(pinLabel);
  const setPlace = textSetter(place);
  const setRulerPixels = variableSetter(ruler, '--pixels', 1);
  const setRulerMetres = whenChanged((metres: number) => (ruler.textContent = distanceText(metres)));

  function showReadings(): void {
    const marker = pickedMarker();
    const metresAway = groundDistance(marker ?? wanted, view.map);
    const away = distanceText(metresAway);
    setPinLabel(marker?.kind === 'pin' ? TEXT.map.removePin : TEXT.map.addPin);
    if (marker) setPlace(TEXT.map.markerAway(marker.label || TEXT.map.markers[marker.kind], away));
    else setPlace(metresAway < 1 ? TEXT.map.here : TEXT.map.away(away));
    const metres = RULER_METRES.findLast((length) => length <= shown.span * RULER_SPANS) ?? RULER_METRES[0];
    setRulerMetres(metres);
    setRulerPixels((metres / shown.span) * canvas.shortSide);
  }

  return {
    name: 'map',
    element: panel(ui, TEXT.actions.map, 'map', [surface, tools]),
    dismissible: true,
    enter() {
      if (!isNamingPin) findMe();
      isNamingPin = false;
      catchUp();
      showReadings();
      return pinButton;
    },
    refresh() {
      const seconds = Math.min((performance.now() - lastFrame) / 1000, LONGEST_FRAME_SECONDS);
      lastFrame = performance.now();
      const { x, y } = ui.actions.padTilt;
      pan(x * SPANS_PER_SECOND * seconds, y * SPANS_PER_SECOND * seconds);
      if (ui.settings.current.reducedMotion) catchUp();
      shown.x = damp(shown.x, wanted.x, EASING_PER_SECOND, seconds);
      shown.z = damp(shown.z, wanted.z, EASING_PER_SECOND, seconds);
      shown.span = damp(shown.span, wanted.span, EASING_PER_SECOND, seconds);
      canvas.refresh(shown.x, shown.z, shown.span);
      showReadings();
    },
    navigate(navigation) {
      if (navigation.kind === 'page') zoom(ZOOM_STEP ** navigation.step);
      // A pad's stick pans smoothly in `refresh`, and leaves its d-pad to reach the buttons.
      else if (navigation.kind === 'move' && ui.actions.device === 'keyboard')
        pan(navigation.x * SPANS_PER_KEY, navigation.y * SPANS_PER_KEY);
      else return navigation.kind === 'move' && (ui.actions.padTilt.x !== 0 || ui.actions.padTilt.y !== 0);
      return true;
    },
  };
}
