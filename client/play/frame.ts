import type { Profiler } from '#common/profiler.ts';
import { isVisit } from '#common/rules/visiting.ts';
import { hourAt, STEP_SECONDS, TICK_SECONDS } from '#common/time.ts';
import type { Editor } from '../editor/editor.ts';
import type { Page } from '../page.ts';
import type { Replica } from '../replica/replica.ts';
import type { Surfaces } from '../surfaces/surfaces.ts';
import type { Beasts } from '../tames/beasts.ts';
import type { Travel } from '../travel/travel.ts';
import type { PauseChoice } from '../ui/screens/pause.ts';
import type { Headset } from '../vr/headset.ts';
import { stickSpeedAt } from './aim-assist.ts';
import { placeLines } from './angling.ts';
import type { Arrows } from './arrows.ts';
import type { FollowCamera } from './camera.ts';
import type { Camps } from './camps.ts';
import type { Cast } from './cast.ts';
import { choosePrompt } from './choose-prompt.ts';
import type { Controls } from './controls.ts';
import { showFlames } from './flames.ts';
import { offerToInteract } from './focus.ts';
import type { Hands } from './hands.ts';
import type { Hud } from './hud.ts';
import type { Scenery } from './scenery.ts';
import type { Soundscape } from './soundscape.ts';
import type { createWantedFinds } from './wanted-finds.ts';
import { placeWildlife } from './wildlife.ts';

export interface FrameParts {
  readonly page: Page;
  readonly scenery: Scenery;
  readonly replica: Replica;
  readonly controls: Controls;
  readonly camera: FollowCamera;
  readonly hands: Hands;
  readonly cast: Cast;
  readonly camps: Camps;
  readonly arrows: Arrows;
  readonly hud: Hud;
  readonly wantedFinds: ReturnType<typeof createWantedFinds>;
  readonly profiler: Profiler;
  /** Null until play begins, so that its downloads do not hold play up. */
  sound: Soundscape | null;
  /** Tames, lairs and the gate. Their code loads once play has begun. */
  beasts?: Beasts;
  /** Portals and triggers, which load then too. */
  travel?: Travel;
  surfaces?: Surfaces;
  /** What the pause screen offers of the editor, and the editor once it has been opened. */
  editorChoices?: () => PauseChoice[];
  editor?: Editor;
  /** While the player is in VR. */
  headset?: Headset | null;
  /** True while loading or paused. */
  isHalted: boolean;
  /** False while loading, when a picture would only be slow and unseen. */
  isDrawn: boolean;
}

/** The whole frame: actions, the replica, the picture, sound, the interface. */
export function runFrame(parts: FrameParts, seconds: number, deltaSeconds: number): void {
  const { page, scenery, replica, controls, hands, camera, cast, camps, arrows, hud, profiler } = parts;
  const { hunter } = controls;
  const { known, clock } = replica;

  profiler.enter('controls');
  parts.headset?.read(deltaSeconds);
  page.actions.poll(seconds * 1000);
  controls.advance(seconds, parts.isHalted);
  controls.show(seconds, deltaSeconds);

  profiler.next('replica');
  replica.advance(seconds);
  camera.follow(hunter, controls.firstPerson, deltaSeconds);
  parts.headset?.show(deltaSeconds);
  const isDirected = [parts.editor, parts.beasts].some((director) => director?.direct());
  const isAssisted = page.actions.device === 'gamepad' && page.settings.current.aimAssist;
  page.actions.setStickSpeed(isAssisted ? stickSpeedAt(camera.sight, hunter, replica.herd.values()) : 1);
  const touchable = hunter.dead ? null : offerToInteract(replica, camera.sight, hunter);
  const plan = hunter.dead || isDirected ? null : hands.plan(hunter);

  profiler.next('scene');
  scenery.followCamera(deltaSeconds, camera.eyes);
  scenery.stage.setSky(
    hourAt(clock.shownTick, known.dayOffset),
    known.weather,
    clock.shownTick * TICK_SECONDS,
  );
  const pickUp = touchable?.intent?.kind === 'pick-up' ? touchable.intent : null;
  scenery.flora.highlight(pickUp?.cell ?? 0, pickUp?.index ?? null);
  scenery.flora.reveal(camera.isAtEyes || isDirected ? null : camera.eyes);
  const carriedFlames = cast.place(hunter, camera.isAtEyes && !isDirected, deltaSeconds);
  const flames = [
    ...carriedFlames,
    ...camps.place(hunter, plan?.kind.structure !== undefined, deltaSeconds),
    ...(parts.beasts?.place() ?? []),
  ];
  showFlames(scenery, flames);
  placeLines(scenery, replica, cast.rodTips, seconds);
  const pointsOut = !isDirected && !isVisit(known) && !page.ui.isPhotoMode();
  scenery.signs.pointedOut = pointsOut ? parts.wantedFinds(hud.view) : [];
  scenery.signs.showsCues = !page.ui.isPhotoMode();
  placeWildlife(scenery, replica);
  parts.travel?.follow();
  parts.surfaces?.follow();
  arrows.place(clock.shownTick);
  if (plan) camps.placeGhost(plan);

  profiler.next('draw');
  scenery.stage.update(seconds, deltaSeconds, profiler);
  if (parts.isDrawn) scenery.stage.render(profiler);

  profiler.next('sound');
  parts.sound?.update(hunter, flames, seconds);

  profiler.next('interface');
  hud.update(choosePrompt(touchable, hands.offerToUse(plan, hunter), hands.heldSteps * STEP_SECONDS));
  page.ui.refresh();
  profiler.leave();
  profiler.finishRound();
}
