import { element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog } from '../widgets.ts';

export function createDeathScreen(view: PlayView, commands: PlayCommands): Screen {
  const cause = element('p');
  const grave = element('small', '', [TEXT.death.grave]);
  const respawn = button('button primary', [TEXT.death.respawn], () => commands.respawn());
  const heading = element('h2', '', [TEXT.death.heading]);
  return {
    name: 'death',
    element: dialog(TEXT.death.heading, 'notice death', [glyph('claws'), heading, cause, grave, respawn]),
    dismissible: false,
    enter() {
      const { killer, mishap, leavesGrave } = view.death ?? {};
      grave.hidden = !leavesGrave;
      cause.textContent = killer ? TEXT.death.killedBy(killer) : TEXT.death[mishap ?? 'died'];
      return respawn;
    },
  };
}
