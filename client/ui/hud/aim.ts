import type { Impact } from '#common/rules/arms.ts';
import { classSetter, element, pulse, shownSetter, textSetter, variableSetter, whenChanged } from '../dom.ts';
import type { PlayView, Prompt } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { createMeter } from './vitals.ts';

const DRAW_STEP = 0.02;

export interface Aim extends LivePart {
  markHit(impact?: Impact): void;
}

/** The crosshair, and under it what the player can do with the thing aimed at. */
export function createAim({ hints }: UiContext, view: PlayView): Aim {
  const crosshair = element('div', 'crosshair');
  const hitMark = element('div', 'hit-mark');
  const drawMeter = element('div', 'draw-meter');
  const chips = {
    interact: element('span', '', [hints.chip('interact')]),
    use: element('span', '', [hints.chip('use')]),
  };
  const verb = element('span');
  const subject = element('strong');
  const refusal = element('small');
  const prompt = element('p', 'prompt', [
    chips.interact,
    chips.use,
    element('span', '', [verb, ' ', subject, refusal]),
  ]);

  const setDrawing = shownSetter(drawMeter);
  const setDraw = variableSetter(drawMeter, '--draw', DRAW_STEP);
  const setFullDraw = classSetter(drawMeter, 'full');
  const setShown = shownSetter(prompt);
  const setOnTarget = classSetter(crosshair, 'on-target');
  const setRefused = classSetter(prompt, 'refused');
  const setVerb = whenChanged((name: Prompt['verb']) => {
    prompt.dataset.verb = name;
    verb.textContent = TEXT.hud.verbs[name];
  });
  const setSubject = textSetter(subject);
  const setRefusal = textSetter(refusal);
  const setAction = whenChanged((action: 'interact' | 'use') => {
    chips.interact.hidden = action !== 'interact';
    chips.use.hidden = action !== 'use';
  });

  return {
    element: element('div', 'aim', [crosshair, hitMark, drawMeter, prompt]),
    markHit(impact = 'flesh') {
      hitMark.dataset.impact = impact;
      pulse(hitMark);
    },
    refresh() {
      setDrawing(view.draw !== null);
      setDraw(view.draw ?? 0);
      setFullDraw(view.draw === 1);
      const current = view.prompt;
      setShown(current !== null);
      setOnTarget(current?.action === 'interact' && current.verb !== 'dismount');
      if (current === null) return;
      setAction(current.action);
      setVerb(current.verb);
      setSubject(
        current.progress === undefined
          ? current.subject
          : `${current.subject} ${TEXT.percent(current.progress)}`,
      );
      setRefused(current.refusal !== null);
      setRefusal(current.refusal === null ? '' : TEXT.refusals[current.refusal]);
    },
  };
}

export function createQuarry(view: PlayView): LivePart {
  const title = element('p');
  const meter = createMeter(TEXT.hud.quarryHealth);
  const quarry = element('div', 'quarry', [title, meter.element]);
  const setShown = shownSetter(quarry);
  const setTitle = textSetter(title);
  return {
    element: quarry,
    refresh() {
      setShown(view.quarry !== null);
      if (view.quarry === null) return;
      setTitle(view.quarry.title);
      meter.show(view.quarry.health);
    },
  };
}
