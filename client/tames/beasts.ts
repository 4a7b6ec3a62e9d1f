import './tames.css';
import { groundDistance } from '#common/math/point.ts';
import type { News } from '#common/protocol/from-host.ts';
import { OPENING_SECONDS } from '#common/quest/places.ts';
import { toTicks } from '#common/time.ts';
import type { MenuAction } from '../input/action.ts';
import type { Flame } from '../play/flames.ts';
import type { FrameParts } from '../play/frame.ts';
import type { Soundscape } from '../play/soundscape.ts';
import { element, shownSetter } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import type { Extension } from '../ui/play-interface.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { createAnnouncer } from './announcer.ts';
import { createEndingScreen, directCamera } from './ending.ts';
import { createHazardMarks } from './hazard-marks.ts';
import { gateOf, placeMonuments, secondsSinceOpening } from './monuments.ts';
import { createLureHint, createMountBar } from './mount-bar.ts';
import { createTameTags } from './tags.ts';
import { createTamesScreen } from './tames-screen.ts';
import { createThreatBar } from './threat-bar.ts';
import { beastMarkers } from './whereabouts.ts';

const MARKER_TICKS = toTicks(1);
/** Whoever is this near the gate as it opens is shown the ending. */
const WITNESS_METRES = 120;

/** All that tames, raids, the alphas and the gate add to a frame. It loads once play has begun. */
export interface Beasts {
  hear(news: News): void;
  /** Takes over the camera during the ending, and says whether it has. */
  direct(): boolean;
  /** Returns the flames of what it has drawn. */
  place(): readonly Flame[];
}

function createMenuButton({ actions, hints }: UiContext): HTMLElement {
  const label = TEXT.actions.tames;
  const children = [glyph('tames'), element('span', '', [label]), hints.chip('tames')];
  const node = element('button', 'hud-button opens-tames', children, { type: 'button', 'aria-label': label });
  actions.fingers.bindButton(node, 'tames');
  return node;
}

function createBeasts(ui: UiContext, parts: FrameParts, sound: Soundscape): Beasts & Extension {
  const { replica, scenery, hands, hud } = parts;
  const { known, clock } = replica;
  const gate = gateOf(replica);
  const tames = createTamesScreen({ ui, replica, viewOf: hud.viewOf });
  const threats = createThreatBar(replica);
  const announcer = createAnnouncer(ui, parts, sound, threats);
  const marks = createHazardMarks(scenery, sound);
  const live = [
    createTameTags(replica, scenery.stage.camera),
    createMountBar(ui, replica),
    createLureHint(ui, replica),
    threats,
  ];
  const hudButton = createMenuButton(ui);
  const setButtonShown = shownSetter(hudButton);
  const flames: Flame[] = [];
  let hasSeenOpening = false;
  let marked = '';
  let markedTick = -Infinity;

  function openScreens(): void {
    const seconds = secondsSinceOpening(replica);
    if (hands.visitedTame !== null && ui.screens.top === null) {
      tames.choose(hands.visitedTame);
      ui.screens.open(tames);
    }
    hands.visitedTame = null;
    if (seconds === null || hasSeenOpening) return;
    hasSeenOpening = true;
    const isWitness = gate && known.self.health > 0 && groundDistance(gate, known.self.body) < WITNESS_METRES;
    if (isWitness && seconds < OPENING_SECONDS) ui.screens.show(createEndingScreen(ui, replica));
  }

  function mark(): void {
    const markers = beastMarkers(replica);
    markedTick = clock.shownTick;
    if (JSON.stringify(markers) !== marked) hud.addMarkers(markers);
    marked = JSON.stringify(markers);
  }

  return {
    element: element('div', 'beasts', [...live.map((part) => part.element), announcer.element]),
    hudButton,
    screenFor: (action: MenuAction) => (action === 'tames' ? tames : undefined),
    refresh(): void {
      for (const part of live) part.refresh();
      setButtonShown(known.tames.all.size > 0);
      openScreens();
      if (Math.abs(clock.shownTick - markedTick) >= MARKER_TICKS) mark();
    },
    hear(news: News): void {
      if (news.kind === 'taming') announcer.taming(news);
      else if (news.kind === 'raid') announcer.raid(news);
      else if (news.kind === 'alpha-move') announcer.move(news);
      else if (news.kind === 'struck') announcer.struck(news);
      else if (news.kind === 'quest') announcer.quest(news);
      else if (news.kind === 'hazard') marks.add(news);
    },
    direct(): boolean {
      // Nothing may move the head of someone in VR.
      if (!gate || ui.screens.top?.name !== 'ending' || parts.headset) return false;
      directCamera(scenery.stage.camera, replica, gate, ui.settings.current.reducedMotion);
      return true;
    },
    place(): readonly Flame[] {
      flames.length = 0;
      placeMonuments(scenery, replica, flames);
      marks.place(clock.shownTick, flames);
      return flames;
    },
  };
}

export function startBeasts(parts: FrameParts, sound: Soundscape): void {
  parts.page.ui.extend((ui) => {
    const beasts = createBeasts(ui, parts, sound);
    parts.beasts = beasts;
    return beasts;
  });
}
