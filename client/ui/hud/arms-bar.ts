import { classSetter, element, shownSetter, textSetter, whenChanged } from '../dom.ts';
import type { ItemView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { itemIcon } from '../widgets.ts';

/** For keys and pads: what the weapon in hand can do besides strike, and near a creature, how to defend. */
export function createArmsBar({ hints }: UiContext, view: PlayView): LivePart {
  const picture = element('span');
  const arrows = element('span');
  const quiver = element('p', '', [picture, arrows, hints.chip('throw')]);
  const thrower = element('p', '', [TEXT.hud.throw, hints.chip('throw')]);
  const defences = (['block', 'dodge'] as const).map((action) =>
    element('p', '', [TEXT.actions[action], hints.chip(action)]),
  );
  const bar = element('div', 'arms-bar', [...defences, thrower, quiver]);

  const [setQuiver, setThrower, ...setDefences] = [quiver, thrower, ...defences].map((node) =>
    shownSetter(node),
  );
  const setArmed = classSetter(bar, 'armed');
  const setArrows = textSetter(arrows);
  const setOnlyChoice = classSetter(quiver, 'only-choice');
  const showArrow = whenChanged((item: ItemView | undefined) =>
    picture.replaceChildren(item ? itemIcon(item) : ''),
  );
  return {
    element: bar,
    refresh() {
      const nocked = view.quiver?.nocked;
      setArmed(view.canThrow || nocked !== undefined);
      setQuiver(nocked !== undefined);
      setThrower(view.canThrow);
      for (const setShown of setDefences) setShown(view.quarry !== null && view.canDefend);
      showArrow(nocked?.item);
      setOnlyChoice(!view.quiver?.hasChoice);
      setArrows(nocked ? `${nocked.item.title} × ${nocked.count}` : '');
    },
  };
}
