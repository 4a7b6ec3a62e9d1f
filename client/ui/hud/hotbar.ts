import { SLOT_ACTIONS } from '../../input/action.ts';
import { element, pulse, whenChanged } from '../dom.ts';
import type { ItemView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { createSlot } from '../widgets.ts';

export function createHotbar({ actions, hints }: UiContext, view: PlayView): LivePart {
  const slots = SLOT_ACTIONS.map((action, index) => {
    const slot = createSlot(index);

    actions.fingers.bindButton(slot.element, action);
    return slot;
  });
  const heldName = element('p', 'held-name', [], { 'aria-hidden': true });

  const showSlots = whenChanged((stacks: PlayView['slots']) => {
    slots.forEach((slot, index) => slot.show(stacks[index], view.wornSlots.includes(index)));
  });
  const showSelected = whenChanged((selected: number) => {
    slots.forEach((slot, index) => slot.element.setAttribute('aria-pressed', String(index === selected)));
  });
  const showHeld = whenChanged((item: ItemView | undefined) => {
    heldName.textContent = item?.title ?? '';
    pulse(heldName);
  });

  const cells = slots.map((slot, index) =>
    element('div', 'hotbar-cell', [slot.element, hints.chip(SLOT_ACTIONS[index])]),
  );
  const children = [heldName, hints.padChip('leftBumper'), ...cells, hints.padChip('rightBumper')];
  return {
    element: element('div', 'hotbar', children, { role: 'group', 'aria-label': TEXT.hud.hotbar }),
    refresh() {
      showSlots(view.slots);
      showSelected(view.selectedSlot);
      showHeld(view.slots[view.selectedSlot]?.item);
    },
  };
}
