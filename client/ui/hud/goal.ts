import { classSetter, element, pulse, shownSetter, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { CostView, GoalView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { costItems } from '../widgets.ts';

export interface GoalCard extends LivePart {
  /** Shows a goal as done for a moment, before the next takes its place. */
  celebrate(text: string): void;
}

const CELEBRATION_MS = 2200;
/** A small screen shows the hint for only the first part of each round. */
const HINT_MS = { shown: 12_000, round: 60_000 };

export function createGoal({ hints }: UiContext, view: PlayView): GoalCard {
  const chips = new Map<GoalView['action'], HTMLElement>();
  const heading = element('p', 'goal-heading');
  const words = element('p', 'goal-text');
  const hint = element('p', 'goal-hint');
  const costs = element('div', 'costs');
  const card = element('div', 'goal', [heading, words, costs, hint], { role: 'status' });
  const setShown = shownSetter(card);
  const setResting = classSetter(hint, 'resting');
  const setCostsShown = shownSetter(costs);
  const showCosts = whenChanged((all: readonly CostView[]) => costs.replaceChildren(...costItems(all)));
  let announcedAt = 0;
  const announce = whenChanged<string>(() => {
    announcedAt = performance.now();
    pulse(card);
  });
  let drawn: GoalView | null = null;
  let celebratingUntil = 0;

  function draw(goal: GoalView): void {
    drawn = { ...goal };
    const progress = goal.needed > 1 ? TEXT.outOf(goal.done, goal.needed) : '';
    heading.replaceChildren(glyph('footprint'), TEXT.hud.goal, element('span', 'goal-progress', [progress]));
    const chip = chips.get(goal.action) ?? hints.chip(goal.action);
    chips.set(goal.action, chip);
    // The last word goes with the control, which would look lost on a line of its own.
    const lastWord = goal.text.lastIndexOf(' ') + 1;
    words.replaceChildren(
      goal.text.slice(0, lastWord),
      element('span', 'goal-end', [goal.text.slice(lastWord), chip]),
    );
    hint.textContent = goal.hint ?? '';
    card.classList.remove('complete');
    announce(goal.text);
  }

  return {
    element: card,
    celebrate(text) {
      celebratingUntil = performance.now() + CELEBRATION_MS;
      drawn = null;
      heading.replaceChildren(glyph('check'), TEXT.hud.goalDone);
      words.replaceChildren(text);
      hint.textContent = '';
      setCostsShown(false);
      card.classList.add('complete');
      setShown(true);
    },
    refresh() {
      if (performance.now() < celebratingUntil) return;
      const { goal } = view;
      setShown(goal !== null);
      if (goal !== null && (goal.text !== drawn?.text || goal.done !== drawn.done)) draw(goal);
      showCosts(view.goalCosts);
      setCostsShown(view.goalCosts.length > 0 && (view.pinnedRecipe ?? -1) !== view.wantedRecipe);
      setResting((performance.now() - announcedAt) % HINT_MS.round > HINT_MS.shown);
    },
  };
}
