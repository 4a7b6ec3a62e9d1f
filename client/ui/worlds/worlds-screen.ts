import { element } from '../dom.ts';
import { controlsIn, focusOn } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import { TEXT } from '../text.ts';
import { WORLDS_TEXT as WORDS } from '../text/worlds.ts';
import type { UiContext } from '../ui-context.ts';
import { button, filePicker } from '../widgets.ts';
import { caption, choice, createStatus, note, type Status, sheet, thumbnail } from './parts.ts';
import type { Arrival, Backup, Shelf, Stock, WorldCard } from './shelf.ts';
import { createWorldScreen, type Desk, playOrAsk } from './world-screen.ts';

export interface WorldsOptions {
  readonly shelf: Shelf;
  onPlay(name: string): void;
  /** Called whenever the list may have changed. */
  onStock(stock: Stock): void;
}

function arrivalText({ name, isWhole, inherited }: Arrival): string {
  return [WORDS.imported(name), inherited && WORDS.inherited(inherited), !isWhole && WORDS.partly]
    .filter(Boolean)
    .join(' ');
}

function labelled(control: HTMLElement, label: string): HTMLElement {
  control.setAttribute('aria-label', label);
  return control;
}

function worldRow(desk: Desk, world: WorldCard): HTMLElement {
  const { name, day, savedAt, rival, isShared } = world;
  const tag = rival ? WORDS.forked : isShared ? WORDS.shared : '';
  const manage = button('button', [glyph('next')], () =>
    desk.ui.screens.open(createWorldScreen(desk, world)),
  );
  return element('div', 'world-row', [
    choice([thumbnail(world.picture), caption(name, [WORDS.summary(day, savedAt), tag])], () =>
      playOrAsk(desk, world),
    ),
    labelled(manage, WORDS.manage(name)),
  ]);
}

function askToErase(desk: Desk, { id, name }: WorldCard): void {
  const { ui, shelf } = desk;
  const status = createStatus();
  const erase = status.doing(async () => {
    await shelf.erase(id);
    return desk.backToList('');
  });
  const answers = element('div', 'button-row', [
    button('button', [WORDS.eraseNo], () => ui.screens.close()),
    button('button', [WORDS.eraseYes], erase),
  ]);
  ui.screens.open(
    sheet(ui, 'erase-world', WORDS.eraseHeading, [note(WORDS.eraseNote(name)), answers], [status.element]),
  );
}

function restorableRow(card: WorldCard | Backup, restore: () => void, more: HTMLElement[] = []): HTMLElement {
  return element('div', 'world-row set-aside', [
    caption(card.name, [WORDS.summary(card.day, card.savedAt)]),
    labelled(button('button', [WORDS.restore], restore), WORDS.restoreNamed(card.name)),
    ...more,
  ]);
}

function rowsOf(desk: Desk, status: Status): HTMLElement[] {
  const { shelf, stock } = desk;
  const section = (heading: string, rows: HTMLElement[]): HTMLElement[] =>
    rows.length > 0 ? [element('h3', '', [heading]), ...rows] : [];
  const live = stock.worlds.filter(({ isDeleted }) => !isDeleted).map((world) => worldRow(desk, world));
  const backups = stock.backups.map((backup) =>
    restorableRow(
      backup,
      status.doing(async () => desk.backToList(arrivalText(await backup.restore()))),
    ),
  );
  const deleted = stock.worlds
    .filter(({ isDeleted }) => isDeleted)
    .map((world) => {
      const restore = status.doing(() => shelf.setDeleted(world.id, false).then(() => desk.backToList('')));
      const erase = button('button', [glyph('close')], () => askToErase(desk, world));
      return restorableRow(world, restore, [labelled(erase, WORDS.erase(world.name))]);
    });
  return [
    ...(live.length > 0 ? live : [note(WORDS.none)]),
    ...section(WORDS.onDisk, backups),
    ...section(WORDS.deleted, deleted),
  ];
}

function importButton(desk: Desk, status: Status): HTMLElement[] {
  return filePicker(WORDS.import, ([file]) =>
    status.doing(async () => desk.backToList(arrivalText(await desk.shelf.importFile(file))))(),
  );
}

/** Opens the list of saved worlds. With `wanted`, it goes on to play that world, or to ask which version. */
export async function openWorlds(
  ui: UiContext,
  { shelf, onPlay, onStock }: WorldsOptions,
  wanted?: string,
): Promise<void> {
  const status = createStatus();
  const rows = element('div', 'world-rows');
  const safety = note('');
  const desk: Desk = {
    ui,
    shelf,
    onPlay,
    stock: await shelf.takeStock(),
    async backToList(text) {
      desk.stock = await shelf.takeStock();
      show();
      while (ui.screens.top !== screen && ui.screens.top?.dismissible) ui.screens.close();
      focusOn(controlsIn(rows).at(0));
      status.say(text);
      return text;
    },
  };
  const foot = [status.element, element('div', 'worlds-import', [safety, ...importButton(desk, status)])];
  const screen = sheet(ui, 'worlds', TEXT.worlds.heading, [rows], foot);

  function show(): void {
    rows.replaceChildren(...rowsOf(desk, status));
    safety.textContent = WORDS.safety[desk.stock.safety];
    onStock(desk.stock);
  }

  show();
  ui.screens.open(screen);
  const world = desk.stock.worlds.find(({ name, isDeleted }) => name === wanted && !isDeleted);
  if (world) playOrAsk(desk, world);
}
