import type { Camera } from 'three';
import { type Placement, toWorld } from '#common/building/piece.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { OPENING_SECONDS } from '#common/quest/places.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import { element, pulse, shownSetter, whenChanged } from '../ui/dom.ts';
import { focusOn } from '../ui/focus.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, dialog, ornament } from '../ui/widgets.ts';
import { secondsSinceOpening } from './monuments.ts';

const TALE_SECONDS = 24;
/** The camera's path, as the gate sees it: seconds, where it is, and the height on the gate that it looks at. */
const SHOTS = [
  { seconds: 0, from: [-5, 1.6, -15], height: 8 },
  { seconds: OPENING_SECONDS, from: [2, 2.4, -23], height: 6.5 },
  { seconds: 16, from: [16, 7, -33], height: 12 },
  { seconds: 34, from: [-26, 20, -58], height: 14 },
];
const STILL_SECONDS = 14;
const CAMERA_CLEARANCE = 1.2;

export function directCamera(camera: Camera, replica: Replica, gate: Placement, isStill: boolean): void {
  const seconds = isStill ? STILL_SECONDS : (secondsSinceOpening(replica) ?? 0);
  const next = SHOTS.find((shot) => shot.seconds > seconds) ?? SHOTS[SHOTS.length - 1];
  const last = SHOTS[SHOTS.indexOf(next) - 1];
  const amount = smoothstep(last.seconds, next.seconds, seconds);
  const { x, y, z } = toWorld(
    gate,
    last.from.map((metres, axis) => lerp(metres, next.from[axis], amount)),
  );
  camera.position.set(x, Math.max(y, replica.known.terrain.land.heightAt(x, z) + CAMERA_CLEARANCE), z);
  camera.lookAt(gate.x, gate.y + lerp(last.height, next.height, amount), gate.z);
}

function creditsOf({ known }: Replica): HTMLElement[] {
  const { content, roster, tames, quest } = known;
  const { alphas = [], gate } = content.space.quest ?? {};
  const { ending } = TAME_TEXT;
  const titleOf = (species: string): string => content.species.named(species).title;
  const rows: [string, string[]][] = [
    [ending.hunters, Array.from(roster.values(), ({ name }) => name)],
    [ending.wardens, alphas.map(({ species }) => titleOf(species))],
    [ending.tames, [...tames.all.values()].filter(({ isOwn }) => isOwn).map(({ name }) => name)],
  ];
  return [
    element('h2', '', [ending.opened(gate?.title ?? '')]),
    element('p', '', [ending.days(Math.floor((quest.openedTick ?? 0) / TICKS_PER_DAY) + 1)]),
    ornament(),
    ...rows
      .filter(([, names]) => names.length > 0)
      .map(([heading, names]) => element('div', '', [element('h3', '', [heading]), names.join(' · ')])),
    element('p', '', [gate ? ending.gift(titleOf(gate.gift)) : '']),
  ];
}

/** The tale, told over the opening of the gate, and then who did it. */
export function createEndingScreen(ui: UiContext, replica: Replica): Screen {
  const { title = '', tale = [] } = replica.known.content.space.quest?.gate ?? {};
  const line = element('p', 'tale', [], { role: 'status' });
  const credits = element('div', 'credits');
  const playOn = button('button primary', [TAME_TEXT.ending.playOn], () => ui.screens.close());
  let isSkipped = false;
  const skip = button('button skip', [TAME_TEXT.ending.skip], () => (isSkipped = true));
  const [setTelling, setSkippable, setTold] = [shownSetter(line), shownSetter(skip), shownSetter(credits)];
  const setLine = whenChanged((index: number) => {
    const isOver = index >= tale.length;
    setTelling(!isOver);
    setSkippable(!isOver);
    setTold(isOver);
    line.textContent = tale.at(index) ?? '';
    pulse(line);
    if (!isOver) return;
    credits.replaceChildren(...creditsOf(replica), playOn);
    focusOn(playOn);
  });
  return {
    name: 'ending',
    element: dialog(title, 'ending', [credits, line, skip]),
    dismissible: true,
    refresh() {
      const share = isSkipped ? 1 : Math.min(1, (secondsSinceOpening(replica) ?? 0) / TALE_SECONDS);
      setLine(Math.floor(share * tale.length));
    },
  };
}
