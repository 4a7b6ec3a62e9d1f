import { element } from '../ui/dom.ts';
import type { PlayView } from '../ui/play-view.ts';
import { TEXT } from '../ui/text.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';
import type { Chart } from './chart.ts';
import { createMapCanvas } from './map-canvas.ts';

const SPAN_METRES = 320;

/** North up, with the player in the middle. It is also the button that opens the map. */
export function createMinimap({ actions, hints }: UiContext, view: PlayView, chart: Chart): LivePart {
  const canvas = createMapCanvas(chart, view, true);
  const node = element('button', 'minimap', [canvas.element, hints.chip('map')], {
    type: 'button',
    'aria-label': TEXT.actions.map,
  });
  actions.fingers.bindButton(node, 'map');
  return { element: node, refresh: () => canvas.refresh(view.map.x, view.map.z, SPAN_METRES) };
}
