import { SLOT_ACTIONS } from '../../input/action.ts';
import { element, whenChanged } from '../dom.ts';
import { focusOn } from '../focus.ts';
import type { PlayCommands, PlayView, StackView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { LivePart } from '../ui-context.ts';
import { createSlot, itemIcon, type Slot } from '../widgets.ts';
import { type Choice, createPackActions } from './pack-actions.ts';

export interface Pack extends LivePart {
  /** The grid of the open container. Stacks move between it and the pack. */
  readonly chest: HTMLElement;
  readonly firstSlot: HTMLElement;
  /** Puts back the stack that is being moved, and says whether there was one. */
  putBack(): boolean;
}

const DRAG_START_PIXELS = 6;

function factsOf({ item, condition = 1 }: StackView): string[] {
  const { wornOut, condition: left } = CAMP_TEXT.pack;
  if (condition === 1) return [...item.facts];
  return [...item.facts, condition === 0 && item.use !== 'drink' ? wornOut : left(condition)];
}

/** The grid of stacks. One moves by dragging, or by choosing it and then its new slot. */
export function createPack(view: PlayView, commands: PlayCommands): Pack {
  const slots: Slot[] = [];
  const cells: HTMLElement[] = [];
  const chestTitle = element('h3');
  const chestGrid = element('div', 'slots');
  const title = element('strong');
  const description = element('span');
  const facts = element('span', 'facts');
  const actions = createPackActions(view, commands, choice, afterAct);
  const ghost = element('div', 'drag-ghost');
  let lifted: number | null = null;
  let described = 0;
  let drag: { from: number; pointerId: number; x: number; y: number; moved: boolean } | null = null;

  /** A chest's slots are numbered on from the pack's. */
  function stackAt(index: number): StackView | null {
    return (
      (index < view.slots.length ? view.slots[index] : view.container?.slots[index - view.slots.length]) ??
      null
    );
  }

  function choice(): Choice | null {
    const stack = lifted === null ? null : stackAt(lifted);
    return stack && lifted !== null && !drag?.moved ? { slot: lifted, stack } : null;
  }

  /** The button that was pressed may now go, so the focus goes back to a slot. */
  function afterAct(): void {
    focusOn(cells[lifted ?? described]);
    lift(null);
  }

  function describe(index: number): void {
    described = index;
    const stack = stackAt(lifted ?? index);
    const whereTo = view.container ? CAMP_TEXT.pack.sendHint : TEXT.inventory.carrying;
    title.textContent = stack?.item.title ?? '';
    facts.textContent = stack && factsOf(stack).join(' · ');
    description.textContent = stack
      ? `${stack.item.description} ${lifted === null ? '' : whereTo}`
      : TEXT.inventory.howToMove;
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
    const stack = stackAt(drag.from);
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
    if (lifted === index && view.container) commands.handleStack('send', index);
    if (lifted !== null) put(index);
    else if (stackAt(index) !== null) lift(index);
  }

  function endDrag(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (drag.moved) put(cells.findIndex((cell) => cell.contains(under)));
    else if (event.shiftKey && stackAt(drag.from))
      commands.handleStack(view.container ? 'send' : 'split', drag.from);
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

  function addSlot(): void {
    const index = slots.length;
    const slot = createSlot(index);
    const cell = slot.element;
    slots.push(slot);
    cells.push(cell);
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
  }

  function showStacks(): void {
    slots.forEach((slot, index) => slot.show(stackAt(index), view.wornSlots.includes(index)));
    describe(described);
  }

  while (slots.length < view.slots.length) addSlot();
  const showPack = whenChanged<PlayView['slots']>(showStacks);
  const showChest = whenChanged((stacks: PlayView['slots'] | undefined) => {
    const end = view.slots.length + (stacks?.length ?? 0);
    while (slots.length < end) addSlot();
    // Moving a cell that is already in place would cost it the focus.
    if (chestGrid.childElementCount !== stacks?.length)
      chestGrid.replaceChildren(...cells.slice(view.slots.length, end));
    chestTitle.textContent = view.container?.title ?? '';
    showStacks();
  });

  return {
    element: element('div', 'pack', [
      element('h3', '', [TEXT.inventory.pack]),
      element('div', 'slots', cells.slice(SLOT_ACTIONS.length)),
      element('h3', '', [TEXT.hud.hotbar]),
      element('div', 'slots belt', cells.slice(0, SLOT_ACTIONS.length)),
      actions.element,
      element('p', 'item-details', [title, facts, description]),
    ]),
    firstSlot: cells[0],
    chest: element('div', 'chest', [chestTitle, chestGrid]),
    refresh() {
      showPack(view.slots);
      showChest(view.container?.slots);
      actions.refresh();
    },
    putBack,
  };
}
