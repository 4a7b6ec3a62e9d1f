import { messageOf } from '#common/errors.ts';
import type { Mode } from '#common/movement/body.ts';
import { createProfiler } from '#common/profiler.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { loadCode, type Page } from '../page.ts';
import { createReplica, type Replica, type ReplicaEvents } from '../replica/replica.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { roleOf, type Session } from '../session/session.ts';
import type { PlayCommands } from '../ui/play-view.ts';
import { offerVr } from '../vr/offer.ts';
import { createArrows } from './arrows.ts';
import { type Audience, createAudience } from './audience.ts';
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
import type { Soundscape } from './soundscape.ts';
import { type Status, statusOf } from './status.ts';
import { createWaiting } from './waiting.ts';
import { createWantedFinds } from './wanted-finds.ts';

const LOADING_FRAME_SECONDS = 0.01;
const PAUSING_SCREENS = new Set(['pause', 'settings', 'world-settings', 'journal']);

/** Play in one space. All of it is made anew for the next. */
export interface Stay {
  readonly scenery: Scenery;
  readonly replica: Replica;
  readonly spaceJson: string;
  /** True once the land is on screen and the player can move, or false if the stay ends before that. */
  readonly shown: Promise<boolean>;
  /** Once it is shown, resolves when the picture is whole or the stay has ended. */
  untilSettled(): Promise<unknown>;
  run(line: string): Promise<string>;
  status(): Status;
  /** Follows the browser's history, once it can. */
  retrace(): Promise<void>;
  end(): void;
}

function whenAborted(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => signal.addEventListener('abort', resolve));
}

function nowSeconds(): number {
  return performance.now() / 1000;
}

function followSettings({ page, scenery: { stage }, replica }: FrameParts, until: AbortSignal): void {
  page.settings.watch(({ fieldOfView, quality, name, look }) => {
    stage.setFieldOfView(fieldOfView);
    stage.setQuality(page.address.quality ?? (quality === 'auto' ? undefined : quality));
    replica.introduce(name, look);
  }, until);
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

function soundOnceLoaded(parts: FrameParts): Pick<Soundscape, 'play' | 'voice'> {
  return {
    play: (...given) => parts.sound?.play(...given),
    voice: (...given) => parts.sound?.voice(...given),
  };
}

/** Solo play stands still behind the pause screen and in a hidden tab. Returns what to call each frame. */
function pauseWhenAway(parts: FrameParts, session: Session, until: AbortSignal): () => void {
  function check(): void {
    const isAway = document.hidden || PAUSING_SCREENS.has(parts.page.ui.screen ?? '');
    const isPaused = isAway && roleOf(session) === 'solo';
    if (isPaused !== parts.isHalted) void session.control?.setPaused(isPaused);
    parts.isHalted = isPaused;
  }
  document.addEventListener('visibilitychange', check, { signal: until });
  return check;
}

function commandsFor(
  parts: FrameParts,
  session: LastingSession,
  run: PlayCommands['run'],
  until: AbortSignal,
): PlayCommands {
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
    ways: () => [parts.travel?.ways, parts.editorChoices].flatMap((choices) => choices?.() ?? []),
    invite: session.invite,
    callScreen: async (ui) =>
      (await loadCode(import('../serverless/call-screen.ts'))).createCallScreen(ui, page, session),
    keeping: async () => (await loadCode(import('../session/keeping.ts'))).keepingOf(session),
    profile: () => takeProfile(session, replica, scenery.stage, profiler),
    toggleVr: offerVr(parts, until),
    playTap: () => parts.sound?.play('ui-tap'),
    quit() {
      session.leave().then(
        () => location.assign(page.address.site),
        (error: unknown) => page.ui.notify({ kind: 'trouble', topic: 'save', text: messageOf(error) }),
      );
    },
  };
}

/** Runs frames on a timer and without drawing, which is far quicker on a slow GPU, until there is a picture. */
async function loadSurroundings(parts: FrameParts, until: AbortSignal): Promise<void> {
  const { page, replica, scenery } = parts;
  page.ui.showLoading('land', 0.5);
  let isLoaded = false;
  while (!isLoaded) {
    await new Promise((resolve) => setTimeout(resolve, LOADING_FRAME_SECONDS * 1000));
    if (until.aborted) return;
    if (replica.newestUpdate === 0) continue;
    runFrame(parts, nowSeconds(), LOADING_FRAME_SECONDS);
    isLoaded = replica.prediction.canStep() && scenery.isReady();
  }
  page.ui.showLoading('graphics', 0.9);
  await scenery.compiled;
  parts.isDrawn = true;
}

function createParts(
  page: Page,
  session: LastingSession,
  scenery: Scenery,
  replica: Replica,
  onRefusal: Feedback['refuse'],
): FrameParts {
  const camera = createFollowCamera(scenery.stage.camera, replica);
  const hands = createHands(replica, camera.sight, onRefusal);
  const controls = createControls(
    { actions: page.actions, replica, hands, onModeChange },
    session.admission.welcome.yaw,
  );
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
    wantedFinds: createWantedFinds(replica),
    profiler: createProfiler(() => performance.now()),
    sound: null,
    isHalted: true,
    isDrawn: false,
  };

  function onModeChange(from: Mode, to: Mode, landingSpeed: number): void {
    parts.sound?.changeMode(from, to, landingSpeed);
    if (from === 'air' && to === 'swim') scenery.effects.burst('splash', controls.hunter);
  }
  return parts;
}

/** Starts the parts whose code play need not wait for. Each adds itself to those who hear the news. */
async function startLateParts(
  parts: FrameParts,
  session: LastingSession,
  audience: Audience,
  until: AbortSignal,
): Promise<void> {
  const [
    { createSoundscape },
    { startBeasts },
    { startTogether },
    { startTravel },
    { startSurfaces },
    { offerEditor },
  ] = await loadCode(
    Promise.all([
      import('./soundscape.ts'),
      import('../tames/beasts.ts'),
      import('../together/together.ts'),
      import('../travel/travel.ts'),
      import('../surfaces/surfaces.ts'),
      import('../editor/authoring.ts'),
    ]),
  );
  if (until.aborted) return;
  const sound = createSoundscape(parts.page, parts.scenery, parts.replica, until);
  parts.sound = sound;
  hearSteps(parts, sound);
  startBeasts(parts, sound);
  parts.travel = startTravel(parts, session, until);
  parts.surfaces = startSurfaces(parts, until);
  parts.editorChoices = offerEditor(parts, session, until);
  audience.join((news) => parts.beasts?.hear(news), startTogether(parts, session, until), parts.travel.hear);
}

/** Wires a session to the picture, the controls and the interface, and starts play once the land is on screen. */
export function beginStay(page: Page, session: LastingSession, scenery: Scenery): Stay {
  const { link, welcome, spaceJson } = session.admission;
  const ended = new AbortController();
  const until = ended.signal;
  const waiting = createWaiting(scenery.isReady);
  const audience = createAudience();
  const events: ReplicaEvents = {
    onNews: audience.tell,
    onActivity: (creature) => parts.sound?.voice(creature),
    onClose: session.lose,
    onCrossed: session.cross,
  };
  const replica = createReplica(link, welcome, scenery, events, nowSeconds);
  const parts = createParts(page, session, scenery, replica, (refusal) => feedback?.refuse(refusal));
  const { controls } = parts;
  const run = createConsole({
    session,
    scenery,
    replica,
    controls,
    failure: until,
    untilShown: waiting.untilShown,
  });
  let feedback: Feedback | null = null;
  let checkPause: (() => void) | null = null;
  let lateParts = Promise.resolve();
  scenery.files.reachHost(replica.requestFile);
  followSettings(parts, until);

  async function show(): Promise<boolean> {
    await loadSurroundings(parts, until);
    runFrames(scenery.stage, [until], (seconds, deltaSeconds) => {
      checkPause?.();
      runFrame(parts, seconds, deltaSeconds);
      waiting.afterFrame();
    });
    if (!until.aborted) await Promise.race([waiting.untilShown(() => !document.hidden), whenAborted(until)]);
    page.failure.throwIfAborted();
    if (until.aborted) return false;

    feedback = createFeedback({ ...parts, sound: soundOnceLoaded(parts) });
    audience.join(feedback.hear);
    checkPause = pauseWhenAway(parts, session, until);
    page.ui.startPlay(parts.hud.view, commandsFor(parts, session, run, until), scenery.chart, until);
    // Starting their downloads takes a slow phone a fifth of a second, so the player's first keys go ahead.
    lateParts = new Promise((resolve) => setTimeout(resolve)).then(() => {
      scenery.dressing.release();
      return startLateParts(parts, session, audience, until);
    });
    return true;
  }

  return {
    scenery,
    replica,
    spaceJson,
    shown: show(),
    untilSettled: () =>
      Promise.race([lateParts.then(() => waiting.untilShown(() => true)), whenAborted(until)]),
    run,
    status() {
      replica.advance(nowSeconds());
      return statusOf(page, session, replica, controls);
    },
    retrace: () => lateParts.then(() => parts.travel?.retrace()),
    end: () => ended.abort(page.failure.reason ?? new Error('The player has left this space.')),
  };
}
