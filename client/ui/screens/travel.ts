import { TAU } from '#common/math/scalar.ts';
import type { BedView } from '../camp-view.ts';
import { element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

function describe({ place, distance, bearing }: BedView): string {
  const { compass } = TEXT.hud;
  const direction = compass.at(Math.round((bearing / TAU) * compass.length)) ?? '';
  return CAMP_TEXT.travel.bed(place, TEXT.metres(Math.round(distance)), direction);
}

/** The beds that a player can go to from this one. */
export function createTravelScreen(ui: UiContext, view: PlayView, commands: PlayCommands): Screen {
  const list = element('div', 'scrolls');
  const createChoice = (bed: BedView): HTMLElement =>
    button('button bed', [glyph('bed'), describe(bed)], () => {
      commands.travelTo(bed);
      ui.screens.close();
    });
  return {
    name: 'travel',
    element: panel(ui, CAMP_TEXT.travel.heading, 'form travel', [list]),
    dismissible: true,
    enter() {
      const choices = (view.beds ?? []).map(createChoice);
      list.replaceChildren(element('p', 'recipe-note', [CAMP_TEXT.travel.lead]), ...choices);
      return choices.at(0);
    },
    leave: () => commands.closeContainer(),
  };
}
