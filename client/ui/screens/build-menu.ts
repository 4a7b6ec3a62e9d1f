import { element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PieceView, PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { createTabs } from '../tabs.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, costItems, itemIcon, panel } from '../widgets.ts';

/** The pieces that the tool in hand can build, a page for each group. */
export function createBuildMenu(ui: UiContext, view: PlayView, commands: PlayCommands): Screen {
  const tabs = createTabs(ui);
  let shownWanted: number | null = null;

  function createCard(piece: PieceView, index: number): HTMLElement {
    const children = [
      itemIcon(piece),
      element('strong', '', [piece.title]),
      element('span', 'costs', costItems(piece.costs)),
    ];
    const card = button('button piece', children, () => {
      commands.choosePiece(index);
      ui.screens.close();
    });
    if (index === view.wantedPiece) card.append(glyph('footprint'));
    card.setAttribute('aria-current', String(index === view.building?.chosen));
    return card;
  }

  return {
    name: 'build',
    element: panel(ui, TEXT.actions.build, 'build-menu', tabs.elements),
    dismissible: true,
    enter() {
      const { pieces, chosen } = view.building ?? { pieces: [], chosen: 0 };
      // Once for each goal, so that it does not keep pulling away someone who is building a house.
      const first = view.wantedPiece === shownWanted ? chosen : (view.wantedPiece ?? chosen);
      shownWanted = view.wantedPiece;
      const cards = pieces.map(createCard);
      const groups = [...new Set(pieces.map((piece) => piece.group))];
      const pages = groups.map((title) => ({
        title,
        rows: cards.filter((_, index) => pieces[index].group === title),
      }));
      tabs.setPages(pages, groups.indexOf(pieces.at(first)?.group ?? groups[0]));
      return cards.at(first);
    },
    navigate: (navigation) => tabs.navigate(navigation),
  };
}
