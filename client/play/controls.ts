import { wrapAngle } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { type Mode, RESTING_INPUT } from '#common/movement/body.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { heldItem } from '#common/rules/actor.ts';
import { busySteps, type Gesture, gestureFor, LONGEST_GESTURE_SECONDS } from '#common/rules/gesture.ts';
import { HOTBAR_SIZE } from '#common/rules/inventory.ts';
import { weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { STEP_SECONDS, STEPS_PER_SECOND, TICKS_PER_SECOND } from '#common/time.ts';
import { type ControlState, type Look, SLOT_ACTIONS } from '../input/action.ts';
import type { Actions } from '../input/actions.ts';
import { createSeenHunter, type SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { offerToInteract, offerToUse } from './focus.ts';

export const MAX_PITCH: number = Math.PI / 2 - 0.02;
/** After a longer gap between frames the rest of the time is let go, rather than rushed through. */
const MAX_CATCH_UP_SECONDS = 2;
/** A press made while the hands are busy still counts if they come free this soon. */
const PRESS_PATIENCE_STEPS = STEPS_PER_SECOND / 2;
const STEPS_PER_REPORT = 2;

export interface ControlEvents {
  onModeChange(from: Mode, to: Mode, landingSpeed: number): void;
  onRefusal(refusal: Refusal): void;
}

/** Turns the player's actions into steps and intents, sixty times a second whatever the frame rate. */
export interface Controls {
  readonly look: Look;
  readonly firstPerson: boolean;
  /** False while the game is paused or the land has not arrived. */
  readonly isStepping: boolean;
  /** The player's own figure, as of the last `show`. */
  readonly hunter: SeenHunter;
  /** Takes every step that is due by `seconds`. Steps are skipped while `isHalted`. */
  advance(seconds: number, isHalted: boolean): void;
  show(seconds: number, deltaSeconds: number): void;
  /** Shows a gesture that the host has caused. */
  flinch(): void;
}

export function createControls(
  actions: Actions,
  replica: Replica,
  yaw: number,
  events: ControlEvents,
): Controls {
  const { known, prediction } = replica;
  const hunter = createSeenHunter(replica.playerId);
  const look: Look = { yaw, pitch: 0 };
  let steppedTo = 0;
  let reportedSteps = 0;
  let busyUntilStep = 0;
  let gestureStartedAt = 0;
  let wish: { action: 'use' | 'interact'; untilStep: number } | null = null;

  function beginGesture(gesture: Gesture): void {
    hunter.gesture = gesture;
    gestureStartedAt = steppedTo;
  }

  function act(intent: Intent): void {
    const gesture = gestureFor(intent, weaponOf(known.content, known.self));
    replica.intend(intent);
    if (!gesture) return;
    beginGesture(gesture);
    busyUntilStep = prediction.stepsTaken + busySteps(gesture);
  }

  function chooseSlot(state: ControlState): void {
    const { selectedSlot } = known.self;
    const turn = Number(state.pressed('nextSlot')) - Number(state.pressed('previousSlot'));
    const named = SLOT_ACTIONS.findIndex((action) => state.pressed(action));
    const slot = named >= 0 ? named : (selectedSlot + turn + HOTBAR_SIZE) % HOTBAR_SIZE;
    if (slot !== selectedSlot) act({ kind: 'select', slot });
  }

  function useHands(state: ControlState, seenTick: number): void {
    const step = prediction.stepsTaken;
    if (state.pressed('use')) wish = { action: 'use', untilStep: step + PRESS_PATIENCE_STEPS };
    if (state.pressed('interact')) wish = { action: 'interact', untilStep: step + PRESS_PATIENCE_STEPS };
    if (step < busyUntilStep) return;
    const pressed = wish && step <= wish.untilStep ? wish.action : null;
    wish = null;
    const action = pressed ?? (state.held('use') ? 'use' : null);
    if (!action) return;

    const offer = action === 'use' ? offerToUse(replica, look.yaw) : offerToInteract(replica, look.yaw);
    // Holding the button keeps striking, but never eats a whole stack.
    if (action === 'use' && !offer) act({ kind: 'strike', seenTick });
    else if (pressed && offer?.refusal) events.onRefusal(offer.refusal);
    else if (pressed && offer) act(offer.intent);
  }

  function takeStep(state: ControlState, seenTick: number): void {
    const isAlive = known.self.health > 0;
    const { mode } = prediction.body;
    const wanted = {
      ...look,
      moveX: state.moveX,
      moveY: state.moveY,
      jump: state.held('jump') || state.pressed('jump'),
      sprint: state.held('sprint'),
      crouch: state.held('crouch'),
    };
    const landingSpeed = prediction.step(isAlive ? wanted : RESTING_INPUT);
    hunter.crouching = isAlive && wanted.crouch && !wanted.sprint;
    if (prediction.body.mode !== mode) events.onModeChange(mode, prediction.body.mode, landingSpeed);
    chooseSlot(state);
    if (isAlive) useHands(state, seenTick);
  }

  const controls = {
    look,
    hunter,
    firstPerson: false,
    isStepping: false,
    advance(seconds: number, isHalted: boolean): void {
      steppedTo = Math.max(steppedTo, seconds - MAX_CATCH_UP_SECONDS);
      // The picture that the player was reacting to is the last one drawn.
      const seenTick = replica.clock.shownTick;
      const drawnAt = steppedTo;
      while (steppedTo + STEP_SECONDS <= seconds) {
        steppedTo += STEP_SECONDS;
        const state = actions.stepTo(steppedTo * 1000);
        look.yaw = wrapAngle(look.yaw + state.lookYaw);
        look.pitch = clamp(look.pitch + state.lookPitch, -MAX_PITCH, MAX_PITCH);
        if (state.pressed('view')) controls.firstPerson = !controls.firstPerson;
        controls.isStepping = !isHalted && prediction.canStep();
        if (!controls.isStepping) continue;
        takeStep(state, Math.round(seenTick + (steppedTo - drawnAt) * TICKS_PER_SECOND));
      }
      if (prediction.stepsTaken - reportedSteps < STEPS_PER_REPORT) return;
      reportedSteps = prediction.stepsTaken;
      replica.report();
    },
    show(seconds: number, deltaSeconds: number): void {
      const { body } = prediction;
      const pending = actions.pendingLook();
      prediction.place(clamp((seconds - steppedTo) / STEP_SECONDS, 0, 1), deltaSeconds, hunter);
      hunter.yaw = look.yaw + pending.yaw;
      hunter.pitch = clamp(look.pitch + pending.pitch, -MAX_PITCH, MAX_PITCH);
      hunter.velocityX = body.velocityX;
      hunter.velocityZ = body.velocityZ;
      hunter.mode = body.mode;
      hunter.dead = known.self.health === 0;
      hunter.held = heldItem(known.self);
      hunter.gestureSeconds = Math.max(0, seconds - gestureStartedAt);
      if (hunter.gestureSeconds > LONGEST_GESTURE_SECONDS) hunter.gesture = null;
    },
    flinch(): void {
      if (prediction.stepsTaken >= busyUntilStep) beginGesture('flinch');
    },
  };
  return controls;
}
