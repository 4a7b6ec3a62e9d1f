import { messageOf } from '#common/errors.ts';
import './styles/index.css';
import type { Actions } from '../input/actions.ts';
import type { Chart } from '../map/chart.ts';
import type { Settings, SettingValues } from '../settings.ts';
import { createControlHints } from './control-hints.ts';
import { element } from './dom.ts';
import type { Caption } from './hud/notices.ts';
import { type CreateExtension, createPlayInterface, type PlayInterface } from './play-interface.ts';
import type { Notice, PlayCommands, PlayView } from './play-view.ts';
import { createScreenStack, type Screen } from './screen-stack.ts';
import { openPadSetup, watchForHeadset } from './screens/device-rows.ts';
import { createFailureScreen, type Failure } from './screens/failure.ts';
import { createLoadingScreen, type LoadingStage } from './screens/loading.ts';
import { createSettingsScreen } from './screens/settings.ts';
import { createTitleScreen, type TitleOptions } from './screens/title.ts';
import { createTroubles } from './troubles.ts';
import type { UiContext } from './ui-context.ts';

export interface Interface {
  showTitle(options: TitleOptions): void;
  showLoading(stage: LoadingStage, fraction: number): void;
  /** Final: no other screen replaces it, and only its own `retry` leads on. */
  showFailure(failure: Failure): void;
  /** Fades out the page's painted backdrop, once there is an island behind it. */
  revealPicture(): void;
  /** Once for each stay in a space, which lasts until `until` aborts. */
  startPlay(view: PlayView, commands: PlayCommands, chart: Chart, until?: AbortSignal): void;
  /** After `startPlay`. */
  extend(create: CreateExtension): void;
  /** A screen whose code loads on demand. */
  showScreen(create: (ui: UiContext) => Screen): void;
  closeScreens(): void;
  /** Each frame. It touches only what changed. */
  refresh(): void;
  notify(notice: Notice): void;
  /** A passing notice of what went wrong: a text, or anything that was thrown. */
  warn(this: void, trouble: unknown): void;
  /** Shown only if the player has asked for captions. */
  showCaption(caption: Caption): void;
  /** The name of the open screen. */
  readonly screen: string | null;
  isPhotoMode(): boolean;
}

/** Some browsers report the Escape that ends a pointer lock, which must not undo the pause it caused. */
const ESCAPE_ECHO_MS = 150;

function applyLook({ uiScale, reducedMotion, leftHanded }: SettingValues): void {
  const page = document.documentElement;
  page.style.setProperty('--ui-scale', String(uiScale));
  page.classList.toggle('reduced-motion', reducedMotion);
  page.classList.toggle('left-handed', leftHanded);
}

export function createInterface(root: HTMLElement, actions: Actions, settings: Settings): Interface {
  const page = document.documentElement;
  const screenHost = element('div');
  const main = element('main', '', [screenHost]);
  const hints = createControlHints(actions, settings);
  const screens = createScreenStack(screenHost, (top) => {
    main.dataset.screen = top?.name ?? '';
    actions.setResting(top !== null);
  });
  const ui: UiContext = { actions, settings, hints, screens };
  const settingsScreen = createSettingsScreen(ui);
  const loading = createLoadingScreen();
  /** By topic. They outlast the interface of any one space. */
  const troubles = createTroubles((trouble) => {
    play?.parts.notify(trouble);
    return play !== null;
  });
  let play: { parts: PlayInterface; commands: PlayCommands } | null = null;
  let failed = false;
  let pointerLostAt = -Infinity;

  function showDevice(): void {
    page.dataset.device = actions.device;
    hints.redraw();
  }

  function revealPicture(): void {
    page.classList.add('picture-shown');
  }

  actions.serveMenus({
    onMenuAction: (action) => !failed && (play?.parts.handle(action) ?? false),
    onNavigation(navigation) {
      if (navigation.kind === 'cancel' && performance.now() - pointerLostAt < ESCAPE_ECHO_MS) return;
      if (screens.navigate(navigation)) play?.commands.playTap();
    },
    onPointerLost() {
      pointerLostAt = performance.now();
      play?.parts.pause();
    },
    onDeviceChange: showDevice,
    onUnknownPad() {
      if (!failed && screens.top !== loading) void openPadSetup(ui);
    },
  });
  screenHost.addEventListener('click', (event) => {
    if (event.target instanceof Element && event.target.closest('button')) play?.commands.playTap();
  });
  settings.watch(applyLook);
  watchForHeadset();
  showDevice();
  loading.setProgress('code', 0);
  root.replaceChildren(main);
  screens.show(loading);

  return {
    showTitle(options) {
      if (!failed) screens.show(createTitleScreen(ui, settingsScreen, options));
    },
    showLoading(stage, fraction) {
      loading.setProgress(stage, fraction);
      if (!failed && screens.top !== loading) screens.show(loading);
    },
    showFailure(failure) {
      if (!failed) screens.show(createFailureScreen(failure));
      failed = true;
    },
    revealPicture,
    startPlay(view, commands, chart, until) {
      if (failed) return;
      const parts = createPlayInterface({ ...ui, until }, settingsScreen, view, commands, chart);
      play = { parts, commands };
      main.prepend(...parts.elements);
      until?.addEventListener('abort', () => {
        for (const part of parts.elements) part.remove();
        play = null;
      });
      troubles.showAgain();
      play.parts.refresh();
      revealPicture();
    },
    extend: (create) => play?.parts.extend(create),
    showScreen(create) {
      if (!failed) screens.show(create(ui));
    },
    closeScreens() {
      if (!failed) screens.show(null);
    },
    refresh() {
      if (!failed) play?.parts.refresh();
    },
    warn: (trouble) => play?.parts.notify({ kind: 'told', text: messageOf(trouble), isBad: true }),
    notify(notice) {
      if (notice.kind === 'trouble') troubles.post(notice);
      else play?.parts.notify(notice);
    },
    showCaption(caption) {
      if (settings.current.captions) play?.parts.caption(caption);
    },
    isPhotoMode: () => play?.parts.isPhotoMode() ?? false,
    get screen() {
      return screens.top?.name ?? null;
    },
  };
}
