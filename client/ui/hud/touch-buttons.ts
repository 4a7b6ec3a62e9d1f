import { type Action, isMenuAction, TOUCH_SPOTS, type TouchSpot } from '../../input/action.ts';
import { classSetter, element, shownSetter, whenChanged } from '../dom.ts';
import { glyph, isGlyph } from '../glyphs.ts';
import type { ItemView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { itemIcon } from '../widgets.ts';

/** A thumb on these can aim without lifting. */
const TURNING = new Set<Action>(['use', 'throw', 'block']);
/** The buttons for defence stay this long after a creature was last aimed at, or the hunter hurt. */
const WARY_MS = 12_000;

function canAct(action: Action, view: PlayView, isWary: boolean): boolean {
  if (action === 'interact') return view.prompt?.action === 'interact';
  if (action === 'throw') return view.canThrow || view.quiver?.hasChoice === true;
  return action === 'block' || action === 'dodge' ? view.canDefend && isWary : true;
}

function itemOn(action: Action, view: PlayView): ItemView | undefined {
  if (action === 'use') return view.slots[view.selectedSlot]?.item;
  return action === 'throw' ? view.quiver?.nocked.item : undefined;
}

function createButton(
  { actions, hints }: UiContext,
  view: PlayView,
  spot: TouchSpot,
  action: Action,
): { node: HTMLElement; refresh(isWary: boolean): void } {
  const label = TEXT.actions[action];
  const node = element('button', `touch-button at-${spot}`, [], { type: 'button', 'aria-label': label });
  const plain = isGlyph(action) ? glyph(action) : element('small', '', [label]);
  const [setShown, setHeld] = [shownSetter(node), classSetter(node, 'held')];
  const showItem = whenChanged((item: ItemView | undefined) => {
    const icon = item ? itemIcon(item) : null;
    node.replaceChildren(icon ?? plain);
    if (action === 'use') hints.showHeld(icon);
  });
  node.classList.toggle('offered', action === 'interact');
  actions.fingers.bindButton(node, action, { turns: TURNING.has(action) });
  return {
    node,
    refresh(isWary) {
      const isHeld = !isMenuAction(action) && actions.isHeld(action);
      showItem(itemOn(action, view));
      setShown(isHeld || canAct(action, view, isWary));
      setHeld(isHeld);
    },
  };
}

/** Each has its own place round the thumb, and is there only while it can act. */
export function createTouchButtons(ui: UiContext, view: PlayView): LivePart {
  const cluster = element('div', 'touch-buttons');
  let buttons: ReturnType<typeof createButton>[] = [];
  let lastHealth = view.health;
  let waryUntil = 0;
  const bind = whenChanged((_bindings: string) => {
    buttons = TOUCH_SPOTS.map((spot) =>
      createButton(ui, view, spot, ui.settings.current.touchBindings[spot] ?? spot),
    );
    cluster.replaceChildren(...buttons.map(({ node }) => node));
  });
  ui.settings.watch(({ touchBindings }) => bind(JSON.stringify(touchBindings)), ui.until);
  return {
    element: cluster,
    refresh() {
      if (view.quarry !== null || view.health < lastHealth) waryUntil = performance.now() + WARY_MS;
      lastHealth = view.health;
      for (const { refresh } of buttons) refresh(performance.now() < waryUntil);
    },
  };
}
