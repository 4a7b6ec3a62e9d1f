import { element, whenChanged } from '../dom.ts';
import { focusOn } from '../focus.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';
import { createCrafting } from './crafting.ts';
import { createPack } from './pack.ts';

const SIDES = ['pack', 'crafting'] as const;
type Side = (typeof SIDES)[number];

/** The pack, beside either the recipes or an open chest. A small screen shows one side at a time. */
export function createInventoryScreen(ui: UiContext, view: PlayView, commands: PlayCommands): Screen {
  const pack = createPack(view, commands);
  const crafting = createCrafting(ui, view, commands);
  const body = element('div', 'scrolls', [pack.element, pack.chest, crafting.element]);
  const switches = SIDES.map((name) => button('tab', [TEXT.inventory[name]], () => turnTo(name)));
  const sides = element('div', 'sides', switches);
  const screen = panel(ui, TEXT.actions.inventory, 'inventory', [body]);
  screen.querySelector('h2')?.after(sides);
  let side: Side = 'pack';

  function turnTo(name: Side): void {
    side = name;
    body.dataset.side = name;
    switches.forEach((node, index) => node.setAttribute('aria-pressed', String(SIDES[index] === name)));
  }

  const showChest = whenChanged((open: boolean) => {
    pack.chest.hidden = !open;
    crafting.element.hidden = open;
    sides.hidden = open;
  });

  function refresh(): void {
    pack.refresh();
    crafting.refresh();
    showChest(view.container !== null);
  }

  return {
    name: 'inventory',
    element: screen,
    dismissible: true,
    enter() {
      refresh();
      const craft = crafting.enter();
      if (view.container !== null) turnTo('pack');
      else turnTo(view.isAtStation || view.wantedRecipe !== null ? 'crafting' : side);
      return [craft, pack.firstSlot, switches[1]].find((node) => node?.getClientRects().length);
    },
    leave() {
      pack.putBack();
      commands.closeContainer();
    },
    refresh,
    navigate(navigation) {
      if (navigation.kind === 'cancel') return pack.putBack();
      if (navigation.kind !== 'page' || view.container !== null) return false;
      if (crafting.element.getClientRects().length > 0) return crafting.navigate(navigation);
      turnTo('crafting');
      focusOn(switches[1]);
      return true;
    },
  };
}
