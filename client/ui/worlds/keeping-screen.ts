import { TEXT } from '../text.ts';
import { WORLDS_TEXT } from '../text/worlds.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';
import { caption, choice, createStatus, note, type Status, sheet } from './parts.ts';

const WORDS = WORLDS_TEXT.keeping;

export interface Member {
  readonly name: string;
  /** Null if their device cannot take the world over. */
  readonly heirship: { readonly device: 'computer' | 'phone'; handOver(): Promise<void> } | null;
}

export interface AbsentCharacter {
  readonly name: string;
  giveTo(member: Member): Promise<void>;
}

/** What a player can do with the world that they are in. */
export interface Keeping {
  readonly role: 'host' | 'heir' | 'keeper' | 'notYet';
  exportFile(): Promise<void>;
  /** These two are empty for a guest. */
  members(): Promise<Member[]>;
  absentCharacters(): Promise<AbsentCharacter[]>;
}

function ask(
  ui: UiContext,
  heading: string,
  about: string,
  choices: (status: Status) => HTMLElement[],
): string {
  const status = createStatus();
  const rows = choices(status);
  const body = [note(about), ...(rows.length > 0 ? rows : [note(WORDS.nobody)])];
  ui.screens.open(sheet(ui, 'this-world', heading, body, [status.element]));
  return '';
}

function thenResume(ui: UiContext, status: Status, work: () => Promise<void>): () => void {
  return status.doing(async () => {
    await work();
    ui.screens.show(null);
    return '';
  });
}

async function askWhoHosts(ui: UiContext, keeping: Keeping): Promise<string> {
  const members = await keeping.members();
  return ask(ui, WORDS.handOver, WORDS.handOverNote, (status) =>
    members.flatMap(({ name, heirship }) => {
      if (!heirship) return [];
      const handOver = thenResume(ui, status, () => {
        status.say(WORDS.handingOver(name));
        return heirship.handOver();
      });
      return [choice([caption(name, [WORDS[heirship.device]])], handOver)];
    }),
  );
}

async function askWhoGets(ui: UiContext, keeping: Keeping, character: AbsentCharacter): Promise<string> {
  const members = await keeping.members();
  return ask(ui, WORDS.whose(character.name), WORDS.whoseNote, (status) =>
    members.map((member) =>
      choice(
        [caption(member.name, [])],
        thenResume(ui, status, () => character.giveTo(member)),
      ),
    ),
  );
}

async function askWhichCharacter(ui: UiContext, keeping: Keeping): Promise<string> {
  const characters = await keeping.absentCharacters();
  return ask(ui, WORDS.giveBack, WORDS.giveBackNote, (status) =>
    characters.map((character) =>
      choice(
        [caption(character.name, [])],
        status.doing(() => askWhoGets(ui, keeping, character)),
      ),
    ),
  );
}

export function openKeeping(ui: UiContext, keeping: Keeping): void {
  const status = createStatus();
  const act = (label: string, work: () => Promise<string>): HTMLElement =>
    button('button', [label], status.doing(work));
  const body = [
    note(WORDS[keeping.role]),
    act(WORDS.export, () => keeping.exportFile().then(() => WORLDS_TEXT.world.exported)),
  ];
  if (keeping.role === 'host') {
    body.push(
      act(WORDS.handOver, () => askWhoHosts(ui, keeping)),
      act(WORDS.giveBack, () => askWhichCharacter(ui, keeping)),
    );
  }
  ui.screens.open(sheet(ui, 'this-world', TEXT.worlds.current, body, [status.element]));
}
