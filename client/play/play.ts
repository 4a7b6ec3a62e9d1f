import { messageOf } from '#common/errors.ts';
import type { Mode } from '#common/movement/body.ts';
import { createProfiler } from '#common/profiler.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { loadCode, type Page } from '../page.ts';
import { createReplica, type ReplicaEvents } from '../replica/replica.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { roleOf, type Session } from '../session/session.ts';
import type { PlayCommands } from '../ui/play-view.ts';
import { offerVr } from '../vr/offer.ts';
import { createArrows } from './arrows.ts';
import { createFollowCamera } from './camera.ts';
import { createCampCommands } from './camp-commands.ts';
import { createCamps } from './camps.ts';
import { createCast, figureIdOf } from './cast.ts';
import { createConsole } from './console.ts';
import { createControls } from './controls.ts';
import { createFeedback, type Feedback } from './feedback.ts';
import { runFrame, type FrameParts } from './frame.ts';
import { runFrames } from './frame-loop.ts';
import { createHands } from './hands.ts';
import { createHud } from './hud.ts';
import { takeProfile } from './profile.ts';
import type { Scenery } from './scenery.ts';
import { createSoundscape, type Soundscape } from './soundscape.ts';
import { type Status, statusOf } from './status.ts';
import { createWaiting } from './waiting.ts';

declare global {
  interface Window {
    fernwild?: { run(line: string): Promise<string>; status(): Promise<Status> };
  }
}

const LOADING_FRAME_SECONDS = 0.01;
const PAUSING_SCREENS = new Set(['pause', 'settings', 'world-settings', 'journal']);

function nowSeconds(): number {
  return performance.now() / 1000;
}

function followSettings({ page, scenery: { stage }, replica }: FrameParts): void {
  page.settings.watch(({ fieldOfView, quality, name, look }) => {
    stage.setFieldOfView(fieldOfView);
    stage.setQuality(page.address.quality ?? (quality === 'auto' ? undefined : quality));
    replica.introduce(name, look);
  });
}

function hearSteps({ scenery, replica, controls }: FrameParts, sound: Soundscape): void {
  scenery.onStep = (id, at) => {
    const creature = replica.herd.get(id);
    const life = creature?.life ?? replica.known.tames.all.get(id)?.species.life;
    if (life) sound.creatureStep({ life }, at);
    const hunter = [controls.hunter, ...replica.friends.values()].find((seen) => figureIdOf(seen) === id);
    if (hunter) sound.hunterStep(hunter, at);
  };
}

/** Solo play stands still behind the pause screen and in a hidden tab. Returns what to call each frame. */
function pauseWhenAway(parts: FrameParts, session: Session): () => void {
  function check(): void {
    const isAway = document.hidden || PAUSING_SCREENS.has(parts.page.ui.screen ?? '');
    const isPaused = isAway && roleOf(session) === 'solo';
    if (isPaused !== parts.isHalted) void session.control?.setPaused(isPaused);
    parts.isHalted = isPaused;
  }
  document.addEventListener('visibilitychange', check);
  return check;
}

function commandsFor(parts: FrameParts, session: LastingSession, run: PlayCommands['run']): PlayCommands {
  const { page, replica, scenery, hands, profiler } = parts;
  return {
    run,
    ...createCampCommands(session, parts),
    choosePiece(piece) {
      hands.chosenPiece = piece;
    },
    addPin: (x, z, label) => replica.intend({ kind: 'pin', x, z, label: tidyName(label) }),
    removePin: ({ x, z }) => replica.intend({ kind: 'unpin', x, z }),
    respawn: () => replica.intend({ kind: 'respawn' }),
    invite: session.invite,
    callScreen: async (ui) =>
      (await loadCode(import('../serverless/call-screen.ts'))).createCallScreen(ui, page, session),
    keeping: async () => (await loadCode(import('../session/keeping.ts'))).keepingOf(session),
    profile: () => takeProfile(session, replica, scenery.stage, profiler),
    toggleVr: offerVr(parts, page.failure),
    playTap: () => parts.sound?.play('ui-tap'),
    quit() {
      session.leave().then(
        () => location.assign(page.address.site),
        (error: unknown) => page.ui.notify({ kind: 'trouble', topic: 'save', text: messageOf(error) }),
      );
    },
  };
}

/** Runs frames on a timer and without drawing, which is far quicker on a slow GPU, until there is a whole picture. */
async function loadSurroundings(parts: FrameParts): Promise<void> {
  const { page, replica, scenery } = parts;
  page.ui.showLoading('land', 0.5);
  let isLoaded = false;
  while (!isLoaded) {
    await new Promise((resolve) => setTimeout(resolve, LOADING_FRAME_SECONDS * 1000));
    page.failure.throwIfAborted();
    if (replica.newestUpdate === 0) continue;
    runFrame(parts, nowSeconds(), LOADING_FRAME_SECONDS);
    isLoaded = replica.prediction.canStep() && scenery.stage.isSettled();
  }
  page.ui.showLoading('graphics', 0.9);
  await scenery.compiled;
  parts.isDrawn = true;
}

/** Wires a session to the picture, the controls and the interface, and starts play once the land is on screen. */
export async function play(page: Page, session: LastingSession, scenery: Scenery): Promise<void> {
  const { link, welcome } = session.admission;
  const { stage } = scenery;
  const waiting = createWaiting(stage);
  let feedback: Feedback | null = null;
  let hearTogether: ReplicaEvents['onNews'] | null = null;
  let checkPause: (() => void) | null = null;
  const events: ReplicaEvents = {
    onNews(news) {
      // News that was waiting arrives while the replica is being made, before there are any parts.
      if (!feedback) return;
      feedback.hear(news);
      parts.beasts?.hear(news);
      hearTogether?.(news);
    },
    onActivity: (creature) => parts.sound?.voice(creature),
    onClose: session.lose,
    onCrossed: () => location.reload(),
  };
  const replica = createReplica(link, welcome, scenery, events, nowSeconds);
  const camera = createFollowCamera(stage.camera, replica);
  const hands = createHands(replica, camera.sight, (refusal) => feedback?.refuse(refusal));
  const controls = createControls({ actions: page.actions, replica, hands, onModeChange }, welcome.yaw);
  const parts: FrameParts = {
    page,
    scenery,
    replica,
    controls,
    hands,
    camera,
    cast: createCast(scenery, replica),
    camps: createCamps(scenery, replica),
    arrows: createArrows(scenery),
    hud: createHud({ page, session, scenery, replica, controls, hands }),
    profiler: createProfiler(() => performance.now()),
    sound: null,
    isHalted: true,
    isDrawn: false,
  };

  function onModeChange(from: Mode, to: Mode, landingSpeed: number): void {
    parts.sound?.changeMode(from, to, landingSpeed);
    if (from === 'air' && to === 'swim') scenery.effects.burst('splash', controls.hunter);
  }

  session.onSwap(() => replica.reseat(session.admission));
  scenery.askHost = replica.requestFile;
  followSettings(parts);

  await loadSurroundings(parts);
  runFrames(stage, [page.failure], (seconds, deltaSeconds) => {
    checkPause?.();
    runFrame(parts, seconds, deltaSeconds);
    waiting.afterFrame();
  });
  await waiting.untilShown(() => !document.hidden);

  const sound = createSoundscape(page, scenery, replica);
  const run = createConsole({
    session,
    scenery,
    replica,
    controls,
    failure: page.failure,
    untilShown: waiting.untilShown,
  });
  parts.sound = sound;
  feedback = createFeedback({ ...parts, sound });
  checkPause = pauseWhenAway(parts, session);
  hearSteps(parts, sound);
  stage.onSlow(() =>
    page.ui.notify({
      kind: 'trouble',
      topic: 'speed',
      text: 'This device draws the game slowly. A smaller window may help.',
    }),
  );
  addEventListener('beforeunload', (event) => {
    if (roleOf(session) === 'host' && !session.hasLeft && replica.friends.size > 0) event.preventDefault();
  });
  if (page.address.debug) {
    window.fernwild = {
      run,
      status() {
        replica.advance(nowSeconds());
        return Promise.resolve(statusOf(page, session, replica, controls));
      },
    };
  }
  page.ui.startPlay(parts.hud.view, commandsFor(parts, session, run), scenery.chart);
  performance.mark('playable');
  void loadCode(import('../tames/beasts.ts')).then(({ startBeasts }) => startBeasts(parts, sound));
  void loadCode(import('../together/together.ts')).then(({ startTogether }) => {
    hearTogether = startTogether(parts, session, page.failure);
  });
}
