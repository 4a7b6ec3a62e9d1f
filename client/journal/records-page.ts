import { type Feats, featsOf, readRecords } from '../storage/personal-records.ts';
import { element } from '../ui/dom.ts';
import { JOURNAL_TEXT } from '../ui/text/journal.ts';
import { TEXT } from '../ui/text.ts';
import type { JournalSource } from './journal-source.ts';

const words = JOURNAL_TEXT.records;

function readingOf(feats: Feats, key: keyof Feats): string {
  if (key === 'hoursAlive') return words.days(feats.hoursAlive);
  if (key !== 'biggestHunt') return String(feats[key]);
  const hunt = feats.biggestHunt;
  return hunt ? `${hunt.title}, ${TEXT.metres(Math.round(hunt.metres))}` : words.none;
}

export function recordsPage({ journal, content }: JournalSource): HTMLElement[] {
  const columns = [featsOf(journal, content), readRecords(() => localStorage)];
  const heads = [words.now, words.best].map((title) => element('th', '', [title], { scope: 'col' }));
  const rows = (Object.keys(words.labels) as (keyof Feats)[]).map((key) =>
    element('tr', '', [
      element('th', '', [words.labels[key]], { scope: 'row' }),
      ...columns.map((feats) => element('td', '', [readingOf(feats, key)])),
    ]),
  );
  return [
    element('table', 'records', [element('tr', '', [element('td'), ...heads]), ...rows]),
    element('p', 'recipe-note', [words.lead]),
  ];
}
