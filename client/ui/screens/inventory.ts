import { element } from '../dom.ts';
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

  function refresh(): void {
    pack.refresh();
    crafting.refresh();
  }

  return {
    name: 'inventory',
    element: panel(ui, TEXT.actions.inventory, 'inventory', [
      element('div', 'scrolls', [pack.element, crafting.element]),
    ]),
    dismissible: true,
    enter() {
      refresh();
      return crafting.firstReady() ?? pack.firstSlot;
    },
    leave: () => void pack.putBack(),
    refresh,
    navigate: (navigation) => navigation.kind === 'cancel' && pack.putBack(),
  };
}
