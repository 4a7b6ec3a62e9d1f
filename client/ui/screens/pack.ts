import { SLOT_ACTIONS } from '../../input/action.ts';
import { element, whenChanged } from '../dom.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart } from '../ui-context.ts';
import { createSlot, itemIcon } from '../widgets.ts';

export interface Pack extends LivePart {
  readonly firstSlot: HTMLElement;
  /** Puts back the stack that is being moved, and says whether there was one. */
  putBack(): boolean;
}

const DRAG_START_PIXELS = 6;

/** The grid of stacks. One moves by dragging, or by choosing it and then its new slot. */
export function createPack(view: PlayView, commands: PlayCommands): Pack {
  const slots = view.slots.map((_, index) => createSlot(index));
  const cells = slots.map((slot) => slot.element);
  const title = element('strong');
  const description = element('span');
  const ghost = element('div', 'drag-ghost');
  let lifted: number | null = null;
  let described = 0;
  let drag: { from: number; pointerId: number; x: number; y: number; moved: boolean } | null = null;

  function describe(index: number): void {
    described = index;
    const item = view.slots[lifted ?? index]?.item;
    title.textContent = item?.title ?? '';
    if (item === undefined) description.textContent = TEXT.inventory.howToMove;
    else description.textContent = lifted === null ? item.description : TEXT.inventory.carrying;
  }

  function lift(index: number | null): void {
    lifted = index;
    cells.forEach((cell, other) => cell.setAttribute('aria-pressed', String(other === index)));
    describe(described);
  }

  function put(index: number): void {
    if (lifted !== null && index !== -1 && index !== lifted) commands.moveStack(lifted, index);
    lift(null);
  }

  function dragTo(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const stack = view.slots[drag.from];
    if (stack === null) return;
    if (!drag.moved && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > DRAG_START_PIXELS) {
      drag.moved = true;
      lift(drag.from);
      ghost.replaceChildren(itemIcon(stack.item));
      document.body.append(ghost);
    }
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
  }

  function choose(index: number): void {
    if (lifted !== null) put(index);
    else if (view.slots[index] !== null) lift(index);
  }

  function endDrag(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (drag.moved) put(cells.findIndex((cell) => cell.contains(under)));
    else choose(drag.from);
    drag = null;
    ghost.remove();
  }

  function putBack(): boolean {
    const wasLifted = lifted !== null;
    drag = null;
    ghost.remove();
    lift(null);
    return wasLifted;
  }

  cells.forEach((cell, index) => {
    cell.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      drag = { from: index, pointerId: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
      cell.setPointerCapture(event.pointerId);
    });
    cell.addEventListener('pointermove', dragTo);
    cell.addEventListener('pointerup', endDrag);
    cell.addEventListener('pointercancel', putBack);
    // Keys and pads click with no pointer. A pointer's own click has been dealt with above.
    cell.addEventListener('click', (event) => {
      if (event.detail === 0) choose(index);
    });
    cell.addEventListener('focus', () => describe(index));
    cell.addEventListener('pointerenter', () => describe(index));
  });

  const showSlots = whenChanged((stacks: PlayView['slots']) => {
    slots.forEach((slot, index) => slot.show(stacks[index]));
    describe(described);
  });

  return {
    element: element('div', 'pack', [
      element('h3', '', [TEXT.inventory.pack]),
      element('div', 'slots', cells.slice(SLOT_ACTIONS.length)),
      element('h3', '', [TEXT.hud.hotbar]),
      element('div', 'slots belt', cells.slice(0, SLOT_ACTIONS.length)),
      element('p', 'item-details', [title, description]),
    ]),
    firstSlot: cells[0],
    refresh: () => showSlots(view.slots),
    putBack,
  };
}
