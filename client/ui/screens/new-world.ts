import { DEFAULT_SETTINGS } from '#common/rules/world-settings.ts';
import { element, pulse } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { seedFrom } from '../seed.ts';
import { createTextField } from '../text-field.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';
import { createCycler, settingRow } from './setting-rows.ts';
import type { TitleOptions } from './title.ts';
import { createWorldRows } from './world-settings.ts';

const ISLANDS = ['home', 'fresh'] as const;
const MAX_LETTERS = 24;
/** Six digits are few enough to tell a friend. */
const RANDOM_SEEDS = 1_000_000;

export function createNewWorldScreen(ui: UiContext, { worlds, onPlay }: TitleOptions): Screen {
  const words = TEXT.newWorld;
  const isTaken = (name: string): boolean => worlds.some((world) => world.name === name);
  const name = createTextField(ui, words.name, MAX_LETTERS);
  const seed = createTextField(ui, words.seed, MAX_LETTERS);
  const seedRow = settingRow(words.seed, [seed]);
  const note = element('p', 'recipe-note', [], { role: 'status' });
  let settings = { ...DEFAULT_SETTINGS };
  const worldRows = createWorldRows((changed) => {
    settings = changed;
    show();
  });
  let island: (typeof ISLANDS)[number] = 'home';

  // An empty field takes what it shows in grey.
  const valueOf = (field: HTMLInputElement): string => field.value.trim() || field.placeholder;
  let number = worlds.length + 1;
  while (isTaken(words.suggestion(number))) number++;
  name.placeholder = words.suggestion(number);

  const cycler = createCycler(
    words.island,
    ISLANDS,
    (choice) => words.islands[choice],
    (choice) => {
      island = choice;
      seed.placeholder = String(Math.floor(Math.random() * RANDOM_SEEDS));
      show();
    },
  );
  const create = button('button primary', [words.create], () => {
    if (isTaken(valueOf(name))) pulse(note);
    else
      onPlay({
        world: valueOf(name),
        settings,
        islandSeed: island === 'fresh' ? seedFrom(valueOf(seed)) : undefined,
      });
  });

  function show(): void {
    const taken = isTaken(valueOf(name));
    cycler.show(island);
    worldRows.show(settings);
    seedRow.hidden = island === 'home';
    note.textContent = taken ? words.nameTaken : words.about[island];
    note.classList.toggle('refused', taken);
    create.setAttribute('aria-disabled', String(taken));
  }

  name.addEventListener('input', show);
  for (const field of [name, seed]) {
    field.addEventListener('keydown', (event) => event.key === 'Enter' && create.click());
  }
  show();
  const body = element('div', 'scrolls', [
    settingRow(words.name, [name]),
    cycler.row,
    seedRow,
    note,
    ...worldRows.rows,
  ]);
  return {
    name: 'new-world',
    element: panel(ui, words.heading, 'form', [body, create]),
    dismissible: true,
    enter: () => create,
  };
}
