import { wrapAngle } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { type Input, type Mode, RESTING_INPUT } from '#common/movement/body.ts';
import { heldItem } from '#common/rules/actor.ts';
import { isStraining } from '#common/rules/gesture.ts';
import { STEP_SECONDS, TICKS_PER_SECOND } from '#common/time.ts';
import type { ControlState, Look } from '../input/action.ts';
import type { Actions } from '../input/actions.ts';
import { createSeenHunter, type SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import type { Hands } from './hands.ts';

export const MAX_PITCH: number = Math.PI / 2 - 0.02;
/** After a longer gap between frames the rest of the time is let go, rather than rushed through. */
const MAX_CATCH_UP_SECONDS = 2;
const STEPS_PER_REPORT = 2;
const IDLE: ControlState = {
  moveX: 0,
  moveY: 0,
  lookYaw: 0,
  lookPitch: 0,
  held: () => false,
  pressed: () => false,
};

/** Turns the player's actions into steps, sixty times a second whatever the frame rate. */
export interface Controls {
  readonly look: Look;
  firstPerson: boolean;
  /** May change each step's movement before it is taken. */
  steer: ((input: Input) => void) | null;
  /** While set, it gets each step's controls, and the hunter stands still. */
  divert: ((state: ControlState) => void) | null;
  /** The player's own figure, as of the last `show`. */
  readonly hunter: SeenHunter;
  /** Takes every step that is due by `seconds`. Steps are skipped while `isHalted`. */
  advance(seconds: number, isHalted: boolean): void;
  show(seconds: number, deltaSeconds: number): void;
}

interface ControlParts {
  actions: Pick<Actions, 'stepTo' | 'pendingLook' | 'forget'>;
  replica: Replica;
  hands: Hands;
  onModeChange(from: Mode, to: Mode, landingSpeed: number): void;
}

export function createControls(
  { actions, replica, hands, onModeChange }: ControlParts,
  yaw: number,
): Controls {
  const { known, prediction } = replica;
  const hunter = createSeenHunter(replica.playerId);
  const look: Look = { yaw, pitch: 0 };
  let steppedTo = 0;
  let reportedSteps = 0;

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
      straining: isStraining(hands.gesture, hands.gestureSteps),
      block: hands.arms.wantsBlock(state),
      dodge: state.held('dodge') || state.pressed('dodge'),
    };
    controls.steer?.(wanted);
    const landingSpeed = prediction.step(isAlive ? wanted : RESTING_INPUT);
    hunter.crouching = isAlive && wanted.crouch && !wanted.sprint;
    if (prediction.body.mode !== mode) onModeChange(mode, prediction.body.mode, landingSpeed);
    const { opened } = hands;
    hands.step(state, look, seenTick);
    // Presses that piled up in a slow frame would open the screen again, even after it is closed.
    if ((hands.opened && hands.opened !== opened) || hands.visitedTame !== null) actions.forget('interact');
  }

  const controls: Controls = {
    look,
    hunter,
    firstPerson: false,
    steer: null,
    divert: null,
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
        if (isHalted || !replica.isLinked || !prediction.canStep()) continue;
        controls.divert?.(state);
        takeStep(
          controls.divert ? IDLE : state,
          Math.round(seenTick + (steppedTo - drawnAt) * TICKS_PER_SECOND),
        );
      }
      if (prediction.stepsTaken - reportedSteps < STEPS_PER_REPORT) return;
      reportedSteps = prediction.stepsTaken;
      replica.report();
    },
    show(seconds: number, deltaSeconds: number): void {
      const { body } = prediction;
      const pending = actions.pendingLook();
      const throughStep = clamp((seconds - steppedTo) / STEP_SECONDS, 0, 1);
      prediction.place(throughStep, deltaSeconds, hunter);
      hunter.id = replica.playerId;
      hunter.yaw = look.yaw + pending.yaw;
      hunter.pitch = clamp(look.pitch + pending.pitch, -MAX_PITCH, MAX_PITCH);
      hunter.velocityX = body.velocityX;
      hunter.velocityZ = body.velocityZ;
      hunter.mode = body.mode;
      hunter.dead = known.self.health === 0;
      hunter.held = heldItem(known.self);
      hunter.gesture = hands.gesture;
      hunter.gestureSeconds = (hands.gestureSteps + throughStep) * STEP_SECONDS;
    },
  };
  return controls;
}
