import type { Point } from '#common/math/point.ts';
import { DODGE_STEPS, isBlocking } from '#common/movement/dodge.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { heldItem } from '#common/rules/actor.ts';
import { nockedIn, quiverOf } from '#common/rules/arms.ts';
import { muzzleOf } from '#common/rules/flight.ts';
import type { Gesture } from '#common/rules/gesture.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Item } from '#common/space/content.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import type { ControlState } from '../input/action.ts';
import type { Replica } from '../replica/replica.ts';
import { arrowAim } from './pointing.ts';

/** Even a tap draws the arm back for this long. */
export const AIMING_STEPS: number = 0.25 * STEPS_PER_SECOND;

/** What arms need of the hands that hold them. */
export interface Grip {
  pose(): { readonly gesture: Gesture | null; readonly gestureSteps: number };
  show(gesture: Gesture | null): void;
  act(intent: Intent): void;
  refuse(refusal: Refusal): void;
}

/** Drawing, throwing, blocking and rolling. */
export interface Arms {
  /** The kind of arrow that was last chosen or shot. */
  readonly chosen: Item | null;
  /** Whether the button asks for a block. */
  wantsBlock(state: ControlState): boolean;
  /** Begins a draw or a throw. False if the held item does neither by this button. */
  ready(button: 'use' | 'throw', isPress: boolean): boolean;
  /** Carries on whatever has begun. True while that leaves the hands free for nothing else. */
  carryOn(state: ControlState, aim: Aim, seenTick: number): boolean;
  /** Shows a block, while the hands have nothing better to do. */
  guard(state: ControlState): void;
}

export function createArms(replica: Replica, sight: Readonly<Point>, grip: Grip): Arms {
  const { known, prediction } = replica;
  const { self } = known;
  let chosen: Item | null = null;

  function choose(item: Item | undefined): void {
    if (!item) return;
    chosen = item;
    grip.act({ kind: 'nock', item: item.index });
  }

  function lower(): void {
    grip.act({ kind: 'select', slot: self.selectedSlot });
    grip.show(null);
  }

  function shotAim(state: ControlState, aim: Aim): Aim {
    return arrowAim(replica, muzzleOf(known.content, prediction.body, state.held('crouch')), sight, aim);
  }

  function wantsBlock(state: ControlState): boolean {
    return state.held('block') && heldItem(self)?.use?.kind !== 'build';
  }

  return {
    get chosen() {
      return chosen;
    },
    wantsBlock,
    ready(button, isPress) {
      const item = heldItem(self);
      if (item?.use?.kind !== 'shoot') {
        const throws = !!item?.thrown && (button === 'throw' || !item.use);
        if (throws && isPress) grip.act({ kind: 'aim' });
        return throws;
      }
      const quiver = quiverOf(self.slots, item.use.bow);
      const nocked = nockedIn(self.slots, item.use.bow, chosen);
      if (button === 'throw') choose(quiver.at(((nocked ? quiver.indexOf(nocked) : -1) + 1) % quiver.length));
      else if (nocked) {
        if (nocked !== chosen) choose(nocked);
        grip.act({ kind: 'draw' });
      } else if (isPress) grip.refuse('no-ammo');
      return true;
    },
    carryOn(state, aim, seenTick) {
      const { gesture, gestureSteps } = grip.pose();
      const { dodgeSteps } = prediction.body;
      const isReadied = gesture === 'draw' || gesture === 'aim';
      if (isReadied && (dodgeSteps > 0 || state.pressed('block'))) lower();
      else if (gesture === 'draw' && !state.held('use'))
        grip.act({ kind: 'loose', seenTick, ...shotAim(state, aim) });
      else if (
        gesture === 'aim' &&
        !state.held('use') &&
        !state.held('throw') &&
        gestureSteps >= AIMING_STEPS
      )
        grip.act({ kind: 'throw', seenTick, ...shotAim(state, aim) });
      if (dodgeSteps === DODGE_STEPS) grip.show('dodge');
      return isReadied || dodgeSteps > 0;
    },
    guard(state) {
      const blocks = isBlocking(prediction.body, { block: wantsBlock(state) });
      if (blocks !== (grip.pose().gesture === 'block')) grip.show(blocks ? 'block' : null);
    },
  };
}
