import { wrapAngle } from '#common/math/angle.ts';
import { element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { Notice, StackView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import { itemIcon } from '../widgets.ts';
import { createFeed } from './feed.ts';

export interface Caption {
  text: string;
  /** From the player's gaze, in radians, growing to the left. Null for a sound with no direction. */
  bearing: number | null;
}

/** Everything that the game says in passing. It stays in view over the menus. */
export interface Notices {
  readonly element: HTMLElement;
  post(notice: Notice): void;
  caption(caption: Caption): void;
}

const QUARTERS = ['ahead', 'left', 'behind', 'right'] as const;

function directionOf(bearing: number): HTMLElement {
  const quarter = QUARTERS.at(Math.round(wrapAngle(bearing) / (Math.PI / 2))) ?? 'ahead';
  const arrow = glyph('arrow');
  arrow.style.rotate = `${-bearing}rad`;
  return element('span', 'direction', [arrow, TEXT.hud.directions[quarter]]);
}

export function createNotices(): Notices {
  const toasts = createFeed('toasts', 4, 3.5);
  const refusals = createFeed('refusals', 1, 2);

  const captions = createFeed('captions', 3, 4);
  const troubles = element('div', 'troubles', [], { role: 'alert' });
  const troubleLines = new Map<string, HTMLElement>();
  const gainedSoFar = new Map<string, number>();

  function postGain({ item, count }: StackView): void {
    const key = `item ${item.name}`;
    const total = count + (toasts.has(key) ? (gainedSoFar.get(key) ?? 0) : 0);
    gainedSoFar.set(key, total);
    toasts.post(key, '', [itemIcon(item), element('strong', '', [TEXT.hud.gained(total)]), item.title]);
  }

  function setTrouble(topic: string, text: string | null): void {
    if (text === null) troubleLines.delete(topic);
    else troubleLines.set(topic, element('p', '', [glyph('warning'), text]));
    troubles.replaceChildren(...troubleLines.values());
  }

  return {
    element: element('div', 'notices', [
      toasts.element,
      refusals.element,

      captions.element,
      troubles,
    ]),
    post(notice) {
      if (notice.kind === 'gained') postGain(notice.stack);
      else if (notice.kind === 'told')
        toasts.post(notice.text, '', [glyph(notice.isBad ? 'warning' : 'check'), notice.text]);
      else if (notice.kind === 'trouble') setTrouble(notice.topic, notice.text);
      else if (notice.kind === 'refused') refusals.post('', '', [TEXT.refusals[notice.refusal]]);
      else if (notice.kind === 'joined' || notice.kind === 'left') {
        toasts.post(`friend ${notice.name}`, '', [glyph('invite'), TEXT.hud[notice.kind](notice.name)]);
      } else if (notice.kind === 'bed-claimed' || notice.kind === 'in-bed' || notice.kind === 'morning') {
        toasts.post('rest', '', [
          glyph(notice.kind === 'morning' ? 'sun' : 'bed'),
          TEXT.hud.rest[notice.kind],
        ]);
      }
    },
    caption({ text, bearing }) {
      captions.post(text, '', bearing === null ? [text] : [text, directionOf(bearing)]);
    },
  };
}
