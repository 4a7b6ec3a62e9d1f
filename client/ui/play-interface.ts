import type { MenuAction } from '../input/action.ts';
import { whenChanged } from './dom.ts';
import { createHud } from './hud/hud.ts';
import { type Caption, createNotices } from './hud/notices.ts';
import type { Notice, PlayCommands, PlayView } from './play-view.ts';
import { createProfilerOverlay } from './profiler-overlay.ts';
import type { Screen } from './screen-stack.ts';
import { createConsoleScreen } from './screens/console.ts';
import { createDeathScreen } from './screens/death.ts';
import { createInventoryScreen } from './screens/inventory.ts';
import { createInviteScreen } from './screens/invite.ts';
import { createPauseScreen } from './screens/pause.ts';
import { TEXT } from './text.ts';
import type { UiContext } from './ui-context.ts';

/** The HUD and the screens that exist only during play. */
export interface PlayInterface {
  readonly elements: readonly HTMLElement[];
  refresh(): void;
  notify(notice: Notice): void;
  caption(caption: Caption): void;
  /** Says whether the action meant anything just now. */
  handle(action: MenuAction): boolean;
  pause(): void;
}

export function createPlayInterface(
  ui: UiContext,
  settingsScreen: Screen,
  view: PlayView,
  commands: PlayCommands,
): PlayInterface {
  const { screens } = ui;
  const hud = createHud(ui, view);
  const notices = createNotices();
  const profiler = createProfilerOverlay(commands);
  const death = createDeathScreen(view, commands);
  const inventory = createInventoryScreen(ui, view, commands);
  const invite = createInviteScreen(ui, view, commands);
  const pause = createPauseScreen([
    { label: TEXT.pause.resume, choose: () => screens.close() },
    { label: TEXT.pause.invite, choose: () => screens.open(invite) },
    { label: TEXT.settings.heading, choose: () => screens.open(settingsScreen) },
    { label: TEXT.actions.photo, choose: () => setPhotoMode(true) },
    { label: view.role === 'guest' ? TEXT.pause.leave : TEXT.pause.quit, choose: () => commands.quit() },
  ]);
  const byAction = { inventory, invite, pause, console: createConsoleScreen(ui, commands) };

  function isPhotoMode(): boolean {
    return hud.element.classList.contains('photo-mode');
  }

  function setPhotoMode(on: boolean): void {
    hud.element.classList.toggle('photo-mode', on);
    if (on) screens.show(null);
  }

  function toggle(screen: Screen): boolean {
    if (screens.top === screen) screens.close();
    else if (screens.top === null || (screens.top === death && screen !== inventory)) screens.open(screen);
    else if (screen === pause && screens.top.dismissible) screens.show(view.death === null ? null : death);
    else return false;
    setPhotoMode(false);
    commands.playTap();
    return true;
  }

  const setDead = whenChanged((dead: boolean) => {
    setPhotoMode(false);
    screens.show(dead ? death : null);
  });

  return {
    elements: [hud.element, notices.element, profiler.element],
    refresh() {
      setDead(view.death !== null);
      hud.refresh();
      profiler.refresh();
      screens.top?.refresh?.();
    },
    notify(notice) {
      hud.react(notice);
      notices.post(notice);
    },
    caption: (caption) => notices.caption(caption),
    handle(action) {
      if (action === 'profiler') profiler.toggle();
      else if (action === 'map' || action === 'build') return false;
      else if (action !== 'photo') return toggle(byAction[action]);
      else if (screens.top === null) setPhotoMode(!isPhotoMode());
      else return false;
      return true;
    },
    pause() {
      if (screens.top === null) toggle(pause);
    },
  };
}
