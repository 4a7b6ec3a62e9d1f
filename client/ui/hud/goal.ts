import { element, pulse, shownSetter, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { GoalView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';

export function createGoal({ hints }: UiContext, view: PlayView): LivePart {
  const chips = {
    interact: hints.chip('interact'),
    use: hints.chip('use'),
    inventory: hints.chip('inventory'),
    invite: hints.chip('invite'),
  };
  const control = element('span', 'goal-control');
  const text = element('span');
  const progress = element('span', 'goal-progress');
  const heading = element('p', 'goal-heading', [glyph('footprint'), TEXT.hud.goal, progress]);
  const goal = element('div', 'goal', [heading, element('p', 'goal-text', [text, control])], {
    role: 'status',
  });

  const setShown = shownSetter(goal);
  const setAction = whenChanged((action: GoalView['action']) => control.replaceChildren(chips[action]));
  const setText = whenChanged((words: string) => {
    text.textContent = words;
    pulse(goal);
  });
  let done = -1;
  let needed = -1;

  return {
    element: goal,
    refresh() {
      setShown(view.goal !== null);
      if (view.goal === null) return;
      setText(view.goal.text);
      setAction(view.goal.action);
      if (view.goal.done === done && view.goal.needed === needed) return;
      ({ done, needed } = view.goal);
      progress.textContent = needed > 1 ? TEXT.outOf(done, needed) : '';
    },
  };
}
