import type { Goal } from '#common/space/content.ts';
import { element } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import { JOURNAL_TEXT } from '../ui/text/journal.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button } from '../ui/widgets.ts';
import type { JournalSource } from './journal-source.ts';

function currentStep({ hints }: UiContext, goal: Goal, done: number, skip: () => void): HTMLElement {
  const progress = goal.count > 1 ? ` ${TEXT.outOf(done, goal.count)}` : '';
  return element('div', 'current-step', [
    element('p', 'goal-heading', [glyph('footprint'), goal.chapter ?? TEXT.hud.goal]),
    element('p', 'goal-text', [goal.text, progress, hints.chip(goal.action)]),
    element('p', 'recipe-note', [goal.hint ?? '']),
    button('button', [JOURNAL_TEXT.skip], skip),
  ]);
}

/** A chapter tells the steps that are done, and only how many are to come. */
function chapterOf({ content, journal }: JournalSource, title: string | undefined): HTMLElement {
  const goals = content.goals.filter(({ chapter }) => chapter === title);
  const done = goals.filter((goal) => journal.done[content.goals.indexOf(goal)]);
  const lines = done.map(({ text }) => element('span', 'done', [glyph('check'), text]));
  if (done.length < goals.length)
    lines.push(element('span', '', [JOURNAL_TEXT.ahead(goals.length - done.length)]));
  const heading = element('strong', '', [
    title ?? '',
    element('small', '', [TEXT.outOf(done.length, goals.length)]),
  ]);
  // A button, so that a pad can scroll to it.
  return element('button', 'entry chapter', [heading, ...lines], { type: 'button' });
}

export function stepsPage(ui: UiContext, source: JournalSource, skip: () => void): HTMLElement[] {
  const { goals } = source.content;
  const goal = goals.at(source.goal.index);
  const chapters = new Set(goals.map(({ chapter }) => chapter));
  return [
    goal
      ? currentStep(ui, goal, source.goal.done, skip)
      : element('p', 'current-step', [JOURNAL_TEXT.finished]),
    ...Array.from(chapters, (title) => chapterOf(source, title)),
  ];
}
