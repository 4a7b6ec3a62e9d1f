import type { Chart } from '../../map/chart.ts';
import { createMinimap } from '../../map/minimap.ts';
import { classSetter, element, pulse } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { Notice, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { createAim, createQuarry } from './aim.ts';
import { createArmsBar } from './arms-bar.ts';
import { createBuildingBar } from './building-bar.ts';
import { createCompass } from './compass.ts';
import { createGoal } from './goal.ts';
import { createGuidance } from './guidance.ts';
import { createHotbar } from './hotbar.ts';
import { createNameTags } from './name-tags.ts';
import { createPinnedRecipe } from './pinned-recipe.ts';
import { createTouchControls } from './touch-controls.ts';
import { createVitals } from './vitals.ts';

export interface Hud extends LivePart {
  /** Answers the notices that have a place of their own in the HUD. */
  react(notice: Notice): void;
}

const WOUNDED_HEALTH = 0.25;

function createMenuButtons({ actions, hints }: UiContext, vrButton: HTMLElement): HTMLElement {
  const buttons = (['invite', 'inventory', 'pause'] as const).map((action) => {
    const label = TEXT.actions[action];
    const children = [glyph(action), element('span', '', [label]), hints.chip(action)];
    const node = element('button', `hud-button opens-${action}`, children, {
      type: 'button',
      'aria-label': label,
    });
    actions.fingers.bindButton(node, action);
    return node;
  });
  return element('div', 'hud-buttons', [vrButton, ...buttons]);
}

/** The one thing left on screen in photo mode. It fades, but stays where a finger can find it. */
function createPhotoExit({ actions, hints }: UiContext): HTMLElement {
  const children = [glyph('close'), element('span', '', [TEXT.hud.leavePhoto]), hints.chip('photo')];
  const node = element('button', 'hud-button photo-exit', children, { type: 'button' });
  actions.fingers.bindButton(node, 'photo');
  return node;
}

export function createHud(ui: UiContext, view: PlayView, chart: Chart, vrButton: HTMLElement): Hud {
  const vignette = element('div', 'vignette');
  const setWounded = classSetter(vignette, 'wounded');
  const waking = element('div', 'waking');
  const aim = createAim(ui, view);
  const vitals = createVitals(view);
  const goal = createGoal(ui, view);
  const pinned = createPinnedRecipe(view);
  const loose = [
    createNameTags(view),
    createGuidance(ui),
    aim,
    createCompass(view),
    createQuarry(view),
    createHotbar(ui, view),
    createBuildingBar(ui, view),
    createArmsBar(ui, view),
    createMinimap(ui, view, chart),
    createTouchControls(ui, view),
  ];
  const parts = [...loose, vitals, goal, pinned];
  const children = [
    waking,
    vignette,
    ...loose.map((part) => part.element),
    element('div', 'standing', [vitals.element, element('div', 'aims', [goal.element, pinned.element])]),
    createMenuButtons(ui, vrButton),
    createPhotoExit(ui),
  ];

  const section = element('section', 'hud', children, { 'aria-label': TEXT.hud.label });
  const setPointerLocked = classSetter(section, 'pointer-locked');

  return {
    element: section,
    refresh() {
      for (const part of parts) part.refresh();
      setWounded(view.health < WOUNDED_HEALTH);
      setPointerLocked(ui.actions.pointerLocked);
    },
    react(notice) {
      if (notice.kind === 'hurt') pulse(vignette);
      else if (notice.kind === 'morning') pulse(waking);
      else if (notice.kind === 'struck') aim.markHit(notice.impact);
      else if (notice.kind === 'goal-done') goal.celebrate(notice.text);
    },
  };
}
