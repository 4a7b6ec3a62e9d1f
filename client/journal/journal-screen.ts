import './journal.css';
import { whenChanged } from '../ui/dom.ts';
import { focusOn } from '../ui/focus.ts';
import type { PlayCommands } from '../ui/play-view.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createTabs } from '../ui/tabs.ts';
import { JOURNAL_TEXT } from '../ui/text/journal.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { panel } from '../ui/widgets.ts';
import { guidePage } from './guide-page.ts';
import { recordsPage } from './records-page.ts';
import { stepsPage } from './steps-page.ts';

export function createJournalScreen(ui: UiContext, commands: PlayCommands): Screen {
  const tabs = createTabs(ui);
  const { tabs: titles } = JOURNAL_TEXT;
  let hasSkipped = false;

  function write(): void {
    const source = commands.readJournal();
    const skip = (): void => {
      hasSkipped = true;
      commands.skipGoal();
    };
    const pages = [
      { title: titles.steps, rows: stepsPage(ui, source, skip) },
      { title: titles.guide, rows: guidePage(source) },
      { title: titles.records, rows: recordsPage(source) },
    ];
    tabs.setPages(pages, 0);
  }

  // Pages hold still while they are read. Only a skip writes them again.
  const followSkip = whenChanged<unknown>(() => {
    if (!hasSkipped) return;
    hasSkipped = false;
    write();
    focusOn(tabs.openTab());
  });

  return {
    name: 'journal',
    element: panel(ui, TEXT.actions.journal, 'journal', tabs.elements),
    dismissible: true,
    enter() {
      write();
      return tabs.openTab();
    },
    refresh: () => followSkip(commands.readJournal().journal.done.join()),
    navigate: (navigation) => tabs.navigate(navigation),
  };
}
