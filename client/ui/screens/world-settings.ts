import { DIFFICULTIES, type WorldSettings } from '#common/rules/world-settings.ts';
import { element } from '../dom.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { UiContext } from '../ui-context.ts';
import { panel } from '../widgets.ts';
import { createCycler, createSwitch } from './setting-rows.ts';

export interface WorldRows {
  readonly rows: readonly HTMLElement[];
  show(settings: Readonly<WorldSettings>): void;
}

/** The rows show nothing new until `show` is called. */
export function createWorldRows(onChange: (settings: WorldSettings) => void): WorldRows {
  const words = CAMP_TEXT.world;
  const about = element('p', 'recipe-note', [], { role: 'status' });
  let shown: Readonly<WorldSettings>;
  const cycler = createCycler(
    words.difficulty,
    DIFFICULTIES,
    (difficulty) => words.difficulties[difficulty].title,
    (difficulty) => onChange({ ...shown, difficulty }),
  );
  const switches = (['keepsInventory', 'friendlyFire'] as const).map((key) => ({
    key,
    ...createSwitch(words[key], () => onChange({ ...shown, [key]: !shown[key] })),
  }));
  return {
    rows: [cycler.row, about, ...switches.map(({ row }) => row)],
    show(settings) {
      if (settings === shown) return;
      shown = settings;
      cycler.show(settings.difficulty);
      about.textContent = words.difficulties[settings.difficulty].about;
      for (const { key, show } of switches) show(settings[key]);
    },
  };
}

/** It shows what the host has confirmed, so a guest sees the settings and cannot change them. */
export function createWorldSettingsScreen(ui: UiContext, view: PlayView, commands: PlayCommands): Screen {
  const { rows, show } = createWorldRows((settings) => commands.changeWorld(settings));
  const note = element('p', 'recipe-note refused', [CAMP_TEXT.world.hostOnly]);
  return {
    name: 'world-settings',
    element: panel(ui, CAMP_TEXT.world.heading, 'form', [element('div', 'scrolls', [...rows, note])]),
    dismissible: true,
    enter() {
      note.hidden = view.role !== 'guest';
      show(view.world);
      return rows[0].querySelector('button') ?? undefined;
    },
    refresh: () => show(view.world),
  };
}
