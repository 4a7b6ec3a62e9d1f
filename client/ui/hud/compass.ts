import { wrapAngle, yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { clamp, TAU } from '#common/math/scalar.ts';
import { element, shownSetter, textSetter, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart } from '../ui-context.ts';

/** The strip shows half a turn. Friends beyond it wait at its ends. */
const SPAN = Math.PI;
const TICKS_PER_POINT = 3;
const POSITION_STEPS = 1000;
const DAY = { from: 6, to: 19 };
const CLOCK_STEP_MINUTES = 10;
/** Beyond two of these, the distance to the goal is rounded to them, so that it does not flicker. */
const LEAD_STEP_METRES = 10;
/** The goal's mark is wide, and stops short of the ends to keep clear of what is beside the strip. */
const LEAD_TRAVEL = 0.38;

/** Slides a full-width element so that its middle sits `offset` strip-widths from the centre. */
function slider(node: HTMLElement): (offset: number) => void {
  const setSteps = whenChanged((steps: number) => {
    node.style.translate = `${(steps / POSITION_STEPS) * 100}%`;
  });
  return (offset) => setSteps(Math.round(offset * POSITION_STEPS));
}

/** One and a half turns of marks, so that sliding it by the yaw never shows an end. */
function createTape(): HTMLElement {
  const points = TEXT.hud.compass;
  const marksPerTurn = points.length * TICKS_PER_POINT;
  const reach = marksPerTurn * (0.5 + SPAN / TAU / 2);
  const tape = element('div', 'compass-tape');
  for (let mark = -reach; mark <= reach; mark++) {
    const point = mark % TICKS_PER_POINT === 0 ? (points.at(mark / TICKS_PER_POINT) ?? '') : '';
    const kind = point === points[0] ? 'north' : ['tick', 'cardinal', 'between'][point.length];
    const node = element('span', kind, [point]);
    node.style.left = `${50 - ((mark / marksPerTurn) * TAU * 100) / SPAN}%`;
    tape.append(node);
  }
  return tape;
}

function createClock(view: PlayView): LivePart {
  const clock = element('div', 'clock');
  const show = whenChanged((minutes: number) => {
    const hour = Math.floor(minutes / 60);
    clock.replaceChildren(
      glyph(hour >= DAY.from && hour < DAY.to ? 'sun' : 'moon'),
      TEXT.clock(hour, minutes % 60),
    );
  });
  return {
    element: clock,
    refresh: () => show(Math.floor((view.hour * 60) / CLOCK_STEP_MINUTES) * CLOCK_STEP_MINUTES),
  };
}

function offsetOf(bearing: number, { yaw }: PlayView): number {
  return clamp(wrapAngle(yaw - bearing) / SPAN, -0.5, 0.5);
}

/** Where the present goal can be met, and how far off. */
function createLead(view: PlayView): LivePart {
  const distance = element('span');
  const node = element('div', 'compass-lead', [element('p', '', [glyph('footprint'), distance])]);
  const [slide, setShown] = [slider(node), shownSetter(node)];
  const setMetres = whenChanged((metres: number) => {
    distance.textContent = TEXT.metres(metres);
  });
  return {
    element: node,
    refresh() {
      const { map } = view;
      const lead = map.markers.find(({ kind }) => kind === 'goal');
      setShown(lead !== undefined);
      if (!lead) return;
      slide(clamp(offsetOf(yawTowards(lead.x - map.x, lead.z - map.z), view), -LEAD_TRAVEL, LEAD_TRAVEL));
      const metres = groundDistance(lead, map);
      const step = metres > 2 * LEAD_STEP_METRES ? LEAD_STEP_METRES : 1;
      setMetres(Math.round(metres / step) * step);
    },
  };
}

export function createCompass(view: PlayView): LivePart {
  const tape = createTape();
  const slideTape = slider(tape);
  const [clock, lead] = [createClock(view), createLead(view)];
  const compass = element(
    'div',
    'compass',
    [element('div', 'compass-window', [tape]), clock.element, lead.element],
    {
      'aria-hidden': true,
    },
  );
  const markers: {
    node: HTMLElement;
    slide: (offset: number) => void;
    setInitial: (name: string) => void;
  }[] = [];

  function addMarker(): void {
    const badge = element('span');
    const node = element('div', 'compass-friend', [badge]);
    const setText = textSetter(badge);
    markers.push({
      node,
      slide: slider(node),
      setInitial: whenChanged((name) => setText(Array.from(name).at(0) ?? '')),
    });
    compass.append(node);
  }

  return {
    element: compass,
    refresh() {
      slideTape(wrapAngle(view.yaw) / SPAN);
      clock.refresh();
      lead.refresh();
      while (markers.length < view.friends.length) addMarker();
      while (markers.length > view.friends.length) markers.pop()?.node.remove();
      for (let index = 0; index < markers.length; index++) {
        const friend = view.friends[index];
        markers[index].slide(offsetOf(friend.bearing, view));
        markers[index].setInitial(friend.name);
      }
    },
  };
}
