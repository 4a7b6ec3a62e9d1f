import type { Navigation } from '../input/action.ts';
import { element } from './dom.ts';
import { controlsIn, focusOn } from './focus.ts';
import type { UiContext } from './ui-context.ts';
import { button } from './widgets.ts';

export interface Page {
  readonly title: string;
  readonly rows: readonly HTMLElement[];
}

export interface Tabs {
  /** The bar and the sheet under it. */
  readonly elements: readonly HTMLElement[];
  setPages(pages: readonly Page[], open: number): void;
  openTab(): HTMLElement | undefined;
  /** Turns the page for a pad's bumpers, and says whether that is what this was. */
  navigate(navigation: Navigation): boolean;
}

export function createTabs({ hints }: UiContext, onTurn?: () => void): Tabs {
  const sheet = element('div', 'scrolls', [], { role: 'tabpanel' });
  const list = element('div', 'tab-list', [], { role: 'tablist' });
  let pages: readonly Page[] = [];
  let current = 0;

  function turnTo(index: number): void {
    current = (index + pages.length) % pages.length;
    onTurn?.();
    [...list.children].forEach((tab, other) => tab.setAttribute('aria-selected', String(other === current)));
    sheet.setAttribute('aria-label', pages[current].title);
    sheet.replaceChildren(...pages[current].rows);
    sheet.scrollTop = 0;
  }

  return {
    elements: [
      element('div', 'tabs', [hints.padChip('leftBumper'), list, hints.padChip('rightBumper')]),
      sheet,
    ],
    setPages(newPages, open) {
      pages = newPages;
      const tabs = pages.map(({ title }, index) => button('tab', [title], () => turnTo(index)));
      for (const tab of tabs) tab.setAttribute('role', 'tab');
      list.replaceChildren(...tabs);
      if (pages.length > 0) turnTo(open);
    },
    openTab: () => controlsIn(list).at(current),
    navigate(navigation) {
      if (navigation.kind !== 'page' || pages.length === 0) return false;
      turnTo(current + navigation.step);
      focusOn(controlsIn(sheet).at(0));
      return true;
    },
  };
}
