import { messageOf } from '#common/errors.ts';
import type { MenuAction } from '../input/action.ts';
import { loadCode } from '../load-code.ts';
import type { Chart } from '../map/chart.ts';
import { createMapScreen } from '../map/map-screen.ts';
import { whenChanged } from './dom.ts';
import { createHud } from './hud/hud.ts';
import { type Caption, createNotices } from './hud/notices.ts';
import type { Notice, PlayCommands, PlayView } from './play-view.ts';
import { createProfilerOverlay } from './profiler-overlay.ts';
import type { Screen } from './screen-stack.ts';
import { createBuildMenu } from './screens/build-menu.ts';
import { createConsoleScreen } from './screens/console.ts';
import { createDeathScreen } from './screens/death.ts';
import { createInventoryScreen } from './screens/inventory.ts';
import { createInviteScreen } from './screens/invite.ts';
import { createPauseScreen } from './screens/pause.ts';
import { createTravelScreen } from './screens/travel.ts';
import { createWorldSettingsScreen } from './screens/world-settings.ts';
import { createWheel } from './screens/wheel.ts';
import { TEXT } from './text.ts';
import { CAMP_TEXT } from './text/camp.ts';
import type { LivePart, UiContext } from './ui-context.ts';
import { createVrButton } from './vr-button.ts';

/** A part of the interface whose code loads after play has begun. */
export interface Extension extends LivePart {
  /** It joins the buttons in the corner of the HUD. */
  readonly hudButton?: HTMLElement;
  /** The screen that it opens for an action, if the action is its own. */
  screenFor(action: MenuAction): Screen | undefined;
  /** For an action that opens nothing. Says whether it was its own. */
  act?(action: MenuAction): boolean;
}

/** `show` replaces whatever is open with the screen of an action. */
export type CreateExtension = (ui: UiContext, show: (action: MenuAction) => void) => Extension;

/** The HUD and the screens that exist only during play. */
export interface PlayInterface {
  readonly elements: readonly HTMLElement[];
  refresh(): void;
  notify(notice: Notice): void;
  caption(caption: Caption): void;
  /** Says whether the action meant anything just now. */
  handle(action: MenuAction): boolean;
  pause(): void;
  isPhotoMode(): boolean;
  extend(create: CreateExtension): void;
}

const OPEN_TO_THE_DEAD = new Set(['pause', 'wheel', 'console', 'chat', 'together', 'friends', 'invite']);

export function createPlayInterface(
  ui: UiContext,
  settingsScreen: Screen,
  view: PlayView,
  commands: PlayCommands,
  chart: Chart,
): PlayInterface {
  const { screens } = ui;
  const hud = createHud(ui, view, chart, createVrButton(ui, commands, 'hud-button'));
  const notices = createNotices();
  const profiler = createProfilerOverlay(commands);
  const death = createDeathScreen(view, commands);
  const inventory = createInventoryScreen(ui, view, commands);
  const extensions: Extension[] = [];
  const invite = createInviteScreen(ui, view, commands, () => show('friends'));
  const travel = createTravelScreen(ui, view, commands);
  const worldSettings = createWorldSettingsScreen(ui, view, commands);
  let journal: Screen | null = null;
  const pause = createPauseScreen(
    view,
    [
      { label: TEXT.pause.resume, choose: () => screens.close() },
      { label: TEXT.pause.invite, choose: () => screens.open(invite) },
      { label: TEXT.worlds.current, choose: () => void showKeeping() },
      { label: TEXT.actions.journal, choose: () => void withJournal(screens.open) },
      { label: CAMP_TEXT.world.heading, choose: () => screens.open(worldSettings) },
      { label: TEXT.settings.heading, choose: () => screens.open(settingsScreen) },
      createVrButton(ui, commands, 'menu-item'),
      { label: TEXT.actions.photo, choose: () => setPhotoMode(true) },
      { label: view.role === 'guest' ? TEXT.pause.leave : TEXT.pause.quit, choose: () => commands.quit() },
    ],
    commands.ways,
  );
  const byAction: Partial<Record<MenuAction, Screen>> = {
    inventory,
    invite,
    pause,
    map: createMapScreen(ui, view, commands, chart),
    build: createBuildMenu(ui, view, commands),
    wheel: createWheel(ui),
    console: createConsoleScreen(ui, commands),
  };

  async function showKeeping(): Promise<void> {
    const loading = loadCode(import('./worlds/keeping-screen.ts'));
    const [{ openKeeping }, keeping] = await Promise.all([loading, commands.keeping()]);
    if (screens.top === pause) openKeeping(ui, keeping);
  }

  async function withJournal(open: (screen: Screen) => void): Promise<void> {
    try {
      journal ??= (await loadCode(import('../journal/journal-screen.ts'))).createJournalScreen(ui, commands);
      open(journal);
    } catch (error) {
      notices.post({ kind: 'told', text: messageOf(error) });
    }
  }

  function isPhotoMode(): boolean {
    return hud.element.classList.contains('photo-mode');
  }

  function setPhotoMode(on: boolean): void {
    hud.element.classList.toggle('photo-mode', on);
    if (on) screens.show(null);
  }

  function screenFor(action: MenuAction): Screen | undefined {
    return extensions.map((extension) => extension.screenFor(action)).find(Boolean) ?? byAction[action];
  }

  function show(action: MenuAction): void {
    screens.show(view.death === null ? null : death);
    toggle(screenFor(action));
  }

  /** Only when the goal shows this control, since it may also be the one that blocks. */
  function askForHammer(): boolean {
    if (view.goal?.action === 'build' && screens.top === null)
      notices.post({ kind: 'told', text: TEXT.hud.holdHammer, isBad: true });
    return false;
  }

  let openedByPiece: Screen | null = null;

  function toggle(screen: Screen | undefined): boolean {
    if (!screen) return false;
    if (screens.top === screen) screens.close();
    else if (screens.top === null || (screens.top === death && OPEN_TO_THE_DEAD.has(screen.name)))
      screens.open(screen);
    else if (screen === pause && screens.top.dismissible) screens.show(view.death === null ? null : death);
    else return false;
    // The view learns a frame late that a piece's screen was closed, and must not then close the player's own.
    openedByPiece = null;
    setPhotoMode(false);
    commands.playTap();
    return true;
  }

  const setDead = whenChanged((dead: boolean) => {
    setPhotoMode(false);
    screens.show(dead ? death : null);
  });

  /** Opens a screen as the player steps up to a piece, and closes it if the piece goes. */
  const followPiece = (screen: Screen): ((open: boolean) => void) =>
    whenChanged((open) => {
      if (open && screens.top === null) screens.open((openedByPiece = screen));
      else if (!open && screens.top === screen && openedByPiece === screen) screens.close();
    });
  const setPackOpen = followPiece(inventory);
  const setBedOpen = followPiece(travel);

  return {
    elements: [hud.element, notices.element, profiler.element],
    refresh() {
      setDead(view.death !== null);
      setPackOpen(view.container !== null || view.isAtStation);
      setBedOpen(view.beds !== null);
      hud.refresh();
      for (const extension of extensions) extension.refresh();
      profiler.refresh();
      screens.top?.refresh?.();
    },
    notify(notice) {
      hud.react(notice);
      notices.post(notice);
    },
    isPhotoMode,
    caption: (caption) => notices.caption(caption),
    handle(action) {
      if (screens.top === null && extensions.some((extension) => extension.act?.(action))) return true;
      if (action === 'profiler') profiler.toggle();
      else if (action === 'journal') void withJournal(toggle);
      else if (action === 'build' && view.building === null) return askForHammer();
      else if (action !== 'photo') return toggle(screenFor(action));
      else if (screens.top === null) setPhotoMode(!isPhotoMode());
      else return false;
      return true;
    },
    pause() {
      if (screens.top === null) toggle(pause);
    },
    extend(create) {
      const extension = create(ui, show);
      extensions.push(extension);
      extension.refresh();
      notices.element.append(extension.element);
      if (extension.hudButton) hud.element.querySelector('.hud-buttons')?.prepend(extension.hudButton);
    },
  };
}
