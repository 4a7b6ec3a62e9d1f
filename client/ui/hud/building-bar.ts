import { element, shownSetter, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PieceView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { costItems, itemIcon } from '../widgets.ts';

/** While a building tool is held: the chosen piece, which opens the menu, and what else the tool does. */
export function createBuildingBar({ actions, hints }: UiContext, view: PlayView): LivePart {
  const piece = element('span', 'chosen-piece');
  const menu = element('button', 'hud-button', [piece, hints.chip('build'), glyph('next')], {
    type: 'button',
  });
  actions.fingers.bindButton(menu, 'build');
  const tools = (['rotate', 'dismantle'] as const).map((action) => {
    const children = [
      glyph(action),
      element('span', 'tool-name', [TEXT.actions[action]]),
      hints.chip(action),
    ];
    const node = element('button', 'hud-button', children, {
      type: 'button',
      'aria-label': TEXT.actions[action],
    });
    actions.fingers.bindButton(node, action);
    return node;
  });
  const bar = element('div', 'building-bar', [menu, ...tools]);
  const setShown = shownSetter(bar);
  const showPiece = whenChanged((chosen: PieceView | undefined) => {
    if (chosen === undefined) return;
    piece.replaceChildren(itemIcon(chosen), chosen.title, element('span', 'costs', costItems(chosen.costs)));
  });
  return {
    element: bar,
    refresh() {
      setShown(view.building !== null);
      showPiece(view.building?.pieces[view.building.chosen]);
    },
  };
}
