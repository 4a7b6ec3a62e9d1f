import type { PlayAction } from '../../input/action.ts';
import { classSetter, element, shownSetter, variableSetter, whenChanged } from '../dom.ts';
import { type GlyphName, glyph } from '../glyphs.ts';
import type { ItemView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { itemIcon } from '../widgets.ts';

const BUTTONS = [
  'use',
  'interact',
  'throw',
  'block',
  'dodge',
  'jump',
  'crouch',
  'view',
] as const satisfies (PlayAction & GlyphName)[];
/** A thumb on these can aim without lifting. */
const TURNING = new Set(['use', 'throw', 'block']);

function createStick({ actions }: UiContext): LivePart {
  const stick = element('div', 'stick', [element('div', 'knob')]);
  const setActive = classSetter(stick, 'active');
  const setSprinting = classSetter(stick, 'sprinting');
  const positions = (['centreX', 'centreY', 'knobX', 'knobY'] as const).map((field) => ({
    field,
    set: variableSetter(stick, `--${field}`, 1),
  }));
  return {
    element: stick,
    refresh() {
      setActive(actions.fingers.stick.active);
      setSprinting(actions.isHeld('sprint'));
      for (const { field, set } of positions) set(actions.fingers.stick[field]);
    },
  };
}

/** The big button shows what is in hand, and those for interacting and fighting are there only when they can act. */
export function createTouchControls(ui: UiContext, view: PlayView): LivePart {
  const stick = createStick(ui);
  const buttons = BUTTONS.map((action) => {
    const node = element('button', `touch-button ${action}`, [glyph(action)], {
      type: 'button',
      'aria-label': TEXT.actions[action],
    });
    ui.actions.fingers.bindButton(node, action, { turns: TURNING.has(action) });
    return { action, node, setHeld: classSetter(node, 'held') };
  });
  const [use, interact, thrower, block, dodge] = buttons;
  const [setCanThrow, setCanBlock, setCanDodge] = [thrower, block, dodge].map(({ node }) =>
    shownSetter(node),
  );
  const showArrow = whenChanged((item: ItemView | undefined) =>
    thrower.node.replaceChildren(item ? itemIcon(item) : glyph('throw')),
  );
  const setCanInteract = shownSetter(interact.node);
  const showHeld = whenChanged((item: ItemView | undefined) =>
    use.node.replaceChildren(item ? itemIcon(item) : glyph('use')),
  );
  const cluster = element(
    'div',
    'touch-buttons',
    buttons.map(({ node }) => node),
  );

  return {
    element: element('div', 'touch-controls', [stick.element, cluster]),
    refresh() {
      if (ui.actions.device !== 'touch') return;
      stick.refresh();
      showHeld(view.slots[view.selectedSlot]?.item);
      showArrow(view.quiver?.nocked.item);
      setCanThrow(view.canThrow || view.quiver?.hasChoice === true);
      setCanBlock(view.canDefend);
      setCanDodge(view.canDefend);
      setCanInteract(view.prompt?.action === 'interact');
      for (const { action, setHeld } of buttons) setHeld(ui.actions.isHeld(action));
    },
  };
}
