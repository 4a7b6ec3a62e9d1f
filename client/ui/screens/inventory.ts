import { element, whenChanged } from '../dom.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { panel } from '../widgets.ts';
import { createCrafting } from './crafting.ts';
import { createPack } from './pack.ts';

export function createInventoryScreen(ui: UiContext, view: PlayView, commands: PlayCommands): Screen {
  const pack = createPack(view, commands);
  const crafting = createCrafting(view, commands);

  const showChest = whenChanged((open: boolean) => {
    pack.chest.hidden = !open;
    crafting.element.hidden = open;
  });

  function refresh(): void {
    pack.refresh();
    crafting.refresh();
    showChest(view.container !== null);
  }

  return {
    name: 'inventory',
    element: panel(ui, TEXT.actions.inventory, 'inventory', [
      element('div', 'scrolls', [pack.element, pack.chest, crafting.element]),
    ]),
    dismissible: true,
    enter() {
      refresh();
      return (view.container === null ? crafting.firstReady() : undefined) ?? pack.firstSlot;
    },
    leave() {
      pack.putBack();
      if (view.container !== null) commands.closeContainer();
    },
    refresh,
    navigate: (navigation) => navigation.kind === 'cancel' && pack.putBack(),
  };
}
