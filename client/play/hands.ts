import type { Piece } from '#common/building/piece.ts';
import { distance, type Point } from '#common/math/point.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { heldItem } from '#common/rules/actor.ts';
import type { Emote } from '#common/rules/emotes.ts';
import { busySteps, type Gesture, gestureFor, isHeldGesture, shownSeconds } from '#common/rules/gesture.ts';
import { HOTBAR_SIZE } from '#common/rules/inventory.ts';
import { type Aim, weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { isVisit } from '#common/rules/visiting.ts';
import type { PieceKind } from '#common/space/content.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import { type ControlState, SLOT_ACTIONS } from '../input/action.ts';
import type { Replica } from '../replica/replica.ts';
import { type Arms, createArms } from './arms.ts';
import { type Offer, offerToInteract } from './focus.ts';
import { offerOfHeld } from './held-offers.ts';
import { type Plan, planPiece, pointedPiece } from './pointing.ts';

const HAND_ACTIONS = ['use', 'throw', 'interact', 'dismantle'] as const;
/** A press made while the hands are busy still counts if they come free this soon. */
const PRESS_PATIENCE_STEPS = STEPS_PER_SECOND / 2;
const SAME_SPOT_METRES = 0.5;
/** A thing that has been taken stays in view until the host answers, which it has by then. */
const TAKING_STEPS = STEPS_PER_SECOND;

type HandAction = (typeof HAND_ACTIONS)[number];

/** Turns the player's buttons into intents, at the pace that the host will allow. */
export interface Hands {
  readonly gesture: Gesture | null;
  readonly gestureSteps: number;
  /** For how many steps the same kind of thing has been in hand. */
  readonly heldSteps: number;
  readonly arms: Arms;
  /** What a building tool can make, and which of those it is set to. */
  readonly buildable: readonly PieceKind[];
  chosenPiece: number;
  /** The chest, station or bed whose screen the player has opened. */
  opened: Piece | null;
  /** The id of the tame whose screen they have just asked for. */
  visitedTame: number | null;
  pinnedRecipe: number | null;
  step(state: ControlState, aim: Aim, seenTick: number): void;
  /** What using the held item would build. */
  plan(aim: Aim): Plan | null;
  /** Null when using the held item is a shot, or a strike at no tree or rock, which need no prompt. */
  offerToUse(plan: Plan | null, aim: Aim): Offer | null;
  flinch(): void;
  emote(emote: Emote): void;
}

export function createHands(
  replica: Replica,
  sight: Readonly<Point>,
  onRefusal: (refusal: Refusal) => void,
): Hands {
  const { known, prediction } = replica;
  const { content, self } = known;
  let busyUntilStep = 0;
  let quarterTurns = 0;
  let builtAt: Readonly<Point> | null = null;
  let taking = { intent: '', untilStep: 0 };
  let lastHeld = heldItem(self);
  let wish: { action: HandAction; step: number } | null = null;

  function show(gesture: Gesture | null): void {
    hands.gesture = gesture;
    hands.gestureSteps = 0;
  }

  function act(intent: Intent): void {
    const gesture = gestureFor(intent, weaponOf(content, self));
    replica.intend(intent);
    if (intent.kind === 'build') builtAt = intent;
    if (!gesture) return;
    show(gesture);
    busyUntilStep = prediction.stepsTaken + busySteps(gesture);
  }

  function accept(offer: Offer | null): void {
    if (offer?.refusal) onRefusal(offer.refusal);
    else if (offer?.intent) act(offer.intent);
    hands.opened = offer?.opens ?? null;
    hands.visitedTame = offer?.visits ?? null;
  }

  /** Whether to ask for it. Asking twice for one branch would be refused. */
  function claim(intent: Intent): boolean {
    const step = prediction.stepsTaken;
    const asked = JSON.stringify(intent);
    if (asked === taking.intent && step < taking.untilStep) return false;
    taking = { intent: asked, untilStep: step + TAKING_STEPS };
    return true;
  }

  /** A press that had to wait was meant for what the last one did, so it opens nothing and is never refused. */
  function interact(aim: Aim, hasWaited: boolean): void {
    const offer = offerToInteract(replica, sight, aim);
    const isTaking = offer?.verb === 'pick-up' || offer?.verb === 'harvest';
    if (isTaking && offer.intent && !offer.refusal && !claim(offer.intent)) return;
    if (!hasWaited || !(offer?.opens || offer?.visits || offer?.refusal)) accept(offer);
  }

  function chooseSlot(state: ControlState): void {
    const turn = Number(state.pressed('nextSlot')) - Number(state.pressed('previousSlot'));
    // Two keys can fall in one step, and the one for the slot in hand asks for nothing.
    const named = SLOT_ACTIONS.findIndex((action, at) => state.pressed(action) && at !== self.selectedSlot);
    const slot = named >= 0 ? named : (self.selectedSlot + turn + HOTBAR_SIZE) % HOTBAR_SIZE;
    if (slot === self.selectedSlot) return;
    act({ kind: 'select', slot });
    if (isHeldGesture(hands.gesture)) show(null);
  }

  /** Holding the button keeps striking, but never eats a whole stack or builds a row. */
  function use(isPress: boolean, aim: Aim, seenTick: number): void {
    if (arms.ready('use', isPress)) return;
    const held = heldItem(self)?.use;
    if (!held || held.kind === 'attack')
      act({ kind: self.body.mount === null ? 'strike' : 'spur', seenTick });
    else if (isPress) accept(hands.offerToUse(hands.plan(aim), aim));
  }

  function dismantle(aim: Aim): void {
    const piece = heldItem(self)?.use?.kind === 'build' ? pointedPiece(known, sight, aim) : undefined;
    if (piece) act({ kind: 'dismantle', piece: piece.id });
  }

  function work(state: ControlState, aim: Aim, seenTick: number): void {
    const step = prediction.stepsTaken;
    const pressed = HAND_ACTIONS.find((action) => state.pressed(action));
    if (pressed) wish = { action: pressed, step };
    if (arms.carryOn(state, aim, seenTick) || step < busyUntilStep) return;
    arms.guard(state);
    const waited = step - (wish?.step ?? step);
    const action = wish && waited <= PRESS_PATIENCE_STEPS ? wish.action : null;
    wish = null;
    if (action === 'interact') interact(aim, waited > 0);
    else if (action === 'throw') arms.ready('throw', true);
    else if (action === 'dismantle') dismantle(aim);
    else if (action === 'use' || state.held('use')) use(action === 'use', aim, seenTick);
  }

  const arms: Arms = createArms(replica, sight, { pose: () => hands, show, act, refuse: onRefusal });
  const hands = {
    arms,
    gesture: null as Gesture | null,
    gestureSteps: 0,
    heldSteps: 0,
    buildable: content.pieces.all.filter(({ menu }) => menu),
    chosenPiece: 0,
    opened: null as Piece | null,
    visitedTame: null as number | null,
    pinnedRecipe: null as number | null,
    step(state: ControlState, aim: Aim, seenTick: number): void {
      hands.gestureSteps++;
      hands.heldSteps = heldItem(self) === lastHeld ? hands.heldSteps + 1 : 0;
      lastHeld = heldItem(self);
      const isOver = hands.gestureSteps > shownSeconds(hands.gesture) * STEPS_PER_SECOND;
      if (isOver || self.health === 0) show(null);
      if (state.pressed('rotate')) quarterTurns++;
      chooseSlot(state);
      if (self.health > 0) work(state, aim, seenTick);
    },
    plan(aim: Aim): Plan | null {
      const held = heldItem(self)?.use;
      const built = held?.kind === 'build' ? hands.buildable.at(hands.chosenPiece) : undefined;
      const kind = held?.kind === 'place' ? content.pieces.named(held.piece) : built;
      const plan = kind && !isVisit(known) ? planPiece(known, kind, sight, aim, quarterTurns) : null;
      // A red ghost over what has just gone up would look like a failure.
      if (plan?.refusal && builtAt && distance(plan.at, builtAt) < SAME_SPOT_METRES) return null;
      if (plan?.refusal) builtAt = null;
      return plan;
    },
    offerToUse(plan: Plan | null, aim: Aim): Offer | null {
      if (!plan) return offerOfHeld(replica, aim);
      const { kind, at, refusal } = plan;
      const verb = kind.menu ? 'build' : 'place';
      return {
        action: 'use',
        verb,
        subject: kind.title,
        refusal,
        intent: { kind: 'build', piece: kind.index, ...at },
      };
    },
    emote(emote: Emote): void {
      const isFree = prediction.stepsTaken >= busyUntilStep && !isHeldGesture(hands.gesture);
      if (isFree && self.health > 0) act({ kind: 'emote', emote });
    },
    flinch(): void {
      if (prediction.stepsTaken >= busyUntilStep && !isHeldGesture(hands.gesture)) show('flinch');
    },
  };
  return hands;
}
