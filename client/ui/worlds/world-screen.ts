import { MAX_WORLD_NAME_LENGTH, tidyWorldName } from '#common/saves/labels.ts';
import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { createTextField } from '../text-field.ts';
import { WORLDS_TEXT as WORDS } from '../text/worlds.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';
import { caption, choice, createStatus, note, sheet, thumbnail } from './parts.ts';
import type { EarlierSave, Shelf, Stock, WorldCard } from './shelf.ts';

/** What the screens under the list of worlds share. */
export interface Desk {
  readonly ui: UiContext;
  readonly shelf: Shelf;
  stock: Stock;
  onPlay(name: string): void;
  /** Closes whatever covers the list, brings it up to date, and shows `text` there. Resolves to `text`. */
  backToList(text: string): Promise<string>;
}

export function playOrAsk({ ui, shelf, stock, onPlay }: Desk, world: WorldCard): void {
  const rival = stock.worlds.find(({ id }) => id === world.rival);
  if (!rival) {
    onPlay(world.name);
    return;
  }
  const status = createStatus();
  const versions = [world, rival].map(({ name, day, savedAt, picture, isPlayedHere, minutesApart }) =>
    choice(
      [
        thumbnail(picture),
        caption(name, [WORDS.summary(day, savedAt), WORDS.fork.apart(minutesApart, isPlayedHere)]),
      ],
      status.doing(async () => {
        await shelf.settle([world.id, rival.id]);
        onPlay(name);
        return '';
      }),
    ),
  );
  ui.screens.open(
    sheet(ui, 'fork', WORDS.fork.heading, [note(WORDS.fork.note), ...versions], [status.element]),
  );
}

function createEarlierScreen(desk: Desk, { name }: WorldCard, saves: readonly EarlierSave[]): Screen {
  const words = WORDS.earlier;
  const status = createStatus();
  const rows = saves.map(({ savedAt, day, kind, restore }) =>
    choice(
      [caption(words.when(savedAt), [words.day(day), words.kinds[kind]])],
      status.doing(() => restore().then(() => desk.backToList(words.restored(name)))),
    ),
  );
  const body = [note(rows.length > 0 ? words.note : words.none), ...rows];
  return sheet(desk.ui, 'earlier-saves', WORDS.world.earlier, body, [status.element]);
}

export function createWorldScreen(desk: Desk, world: WorldCard): Screen {
  const { ui, shelf } = desk;
  const { id, name } = world;
  const words = WORDS.world;
  const status = createStatus();
  const act = (label: string, work: () => Promise<string>): HTMLElement =>
    button('button', [label], status.doing(work));
  const field = createTextField(ui, words.name, MAX_WORLD_NAME_LENGTH);
  field.value = name;
  const rename = act(words.rename, async () => {
    if (!(await shelf.rename(id, tidyWorldName(field.value) || name))) throw new Error(words.nameTaken);
    return desk.backToList(words.renamed);
  });
  field.addEventListener('keydown', (event) => event.key === 'Enter' && rename.click());

  const head = element('div', 'world-head', [
    thumbnail(world.picture),
    element('div', '', [
      note(WORDS.summary(world.day, world.savedAt)),
      button('button primary', [words.play], () => playOrAsk(desk, world)),
    ]),
  ]);
  const actions = element('div', 'world-actions', [
    act(words.export, () => shelf.exportFile(id).then(() => words.exported)),
    act(words.copy, async () => desk.backToList(WORDS.imported(await shelf.copy(id, words.copyName(name))))),
    act(words.earlier, async () => {
      ui.screens.open(createEarlierScreen(desk, world, await shelf.earlierSaves(id)));
      return '';
    }),
    act(words.delete, () => shelf.setDeleted(id, true).then(() => desk.backToList(words.deleted(name)))),
  ]);
  return sheet(
    ui,
    'world',
    name,
    [head, element('div', 'world-row', [field, rename]), actions],
    [status.element],
  );
}
