import type { BodyView, Feeling } from '../camp-view.ts';
import { element, whenChanged } from '../dom.ts';
import { type GlyphName, glyph } from '../glyphs.ts';
import type { PlayView } from '../play-view.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { LivePart } from '../ui-context.ts';
import { itemIcon } from '../widgets.ts';

const LOOKS: Record<Feeling, [GlyphName, 'bad' | 'good' | 'plain']> = {
  drowning: ['warning', 'bad'],
  starving: ['food', 'bad'],
  hungry: ['food', 'bad'],
  parched: ['water', 'bad'],
  thirsty: ['water', 'plain'],
  freezing: ['cold', 'bad'],
  cold: ['cold', 'bad'],
  wet: ['water', 'plain'],
  'by-fire': ['warmth', 'good'],
  sheltered: ['roof', 'good'],
};

function feelingBadge(feeling: Feeling): HTMLElement {
  const [name, tone] = LOOKS[feeling];
  return element('span', `badge ${tone}`, [glyph(name), CAMP_TEXT.feelings[feeling]]);
}

function mealBadge({ item, minutes }: BodyView['meals'][number]): HTMLElement {
  const icon = itemIcon(item);
  icon.alt = item.title;
  return element('span', 'badge', [icon, CAMP_TEXT.minutes(minutes)]);
}

/** In words, what ails or comforts the body, and the meals that are at work in it. */
export function createBodyState(view: PlayView): LivePart {
  const feelings = element('div', '', [], { role: 'status' });
  const meals = element('div');
  const showFeelings = whenChanged<string>(() =>
    feelings.replaceChildren(...view.body.feelings.map(feelingBadge)),
  );
  const showMeals = whenChanged((eaten: BodyView['meals']) => meals.replaceChildren(...eaten.map(mealBadge)));
  return {
    element: element('div', 'body-state', [feelings, meals]),
    refresh() {
      showFeelings(view.body.feelings.join());
      showMeals(view.body.meals);
    },
  };
}
