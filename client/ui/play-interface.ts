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
import { TEXT } from './text.ts';
import type { UiContext } from './ui-context.ts';
import { createVrButton } from './vr-button.ts';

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
  chart: Chart,
): PlayInterface {
  const { screens } = ui;
  const hud = createHud(ui, view, chart);
  const notices = createNotices();
  const profiler = createProfilerOverlay(commands);
  const death = createDeathScreen(view, commands);
  const inventory = createInventoryScreen(ui, view, commands);
  const invite = createInviteScreen(ui, view, commands);
  const pause = createPauseScreen([
    { label: TEXT.pause.resume, choose: () => screens.close() },
    { label: TEXT.pause.invite, choose: () => screens.open(invite) },
    { label: TEXT.worlds.current, choose: () => void showKeeping() },
    { label: TEXT.settings.heading, choose: () => screens.open(settingsScreen) },
    createVrButton(ui, commands, 'menu-item'),
    { label: TEXT.actions.photo, choose: () => setPhotoMode(true) },
    { label: view.role === 'guest' ? TEXT.pause.leave : TEXT.pause.quit, choose: () => commands.quit() },
  ]);
  const byAction = {
    inventory,
    invite,
    pause,
    map: createMapScreen(ui, view, commands, chart),
    build: createBuildMenu(ui, view, commands),
    console: createConsoleScreen(ui, commands),
  };

  async function showKeeping(): Promise<void> {
    const loading = loadCode(import('./worlds/keeping-screen.ts'));
    const [{ openKeeping }, keeping] = await Promise.all([loading, commands.keeping()]);
    if (screens.top === pause) openKeeping(ui, keeping);
  }

  function isPhotoMode(): boolean {
    return hud.element.classList.contains('photo-mode');
  }

  function setPhotoMode(on: boolean): void {
    hud.element.classList.toggle('photo-mode', on);
    if (on) screens.show(null);
  }

  function toggle(screen: Screen): boolean {
    if (screens.top === screen) screens.close();
    else if (
      screens.top === null ||
      (screens.top === death && (screen === pause || screen === byAction.console))
    )
      screens.open(screen);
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

  const setChestOpen = whenChanged((open: boolean) => {
    if (open && screens.top === null) screens.open(inventory);
    else if (!open && screens.top === inventory) screens.close();
  });

  return {
    elements: [hud.element, notices.element, profiler.element],
    refresh() {
      setDead(view.death !== null);
      setChestOpen(view.container !== null);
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
      else if (action === 'build' && view.building === null) return false;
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
