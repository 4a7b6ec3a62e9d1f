import { heldItem } from '#common/rules/actor.ts';
import { nockedIn, quiverOf } from '#common/rules/arms.ts';
import { countOf } from '#common/rules/inventory.ts';
import type { Stack } from '#common/space/content.ts';
import { STEP_SECONDS } from '#common/time.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { PlayView, StackView } from '../ui/play-view.ts';
import { AIMING_STEPS } from './arms.ts';
import type { Hands } from './hands.ts';

type ArmsParts = Pick<PlayView, 'draw' | 'canDefend' | 'canThrow' | 'quiver'>;

export function viewArms({ self }: KnownWorld, hands: Hands, viewOf: (stack: Stack) => StackView): ArmsParts {
  const held = heldItem(self);
  const canDefend = self.body.mount === null && held?.use?.kind !== 'build';
  if (held?.use?.kind !== 'shoot') {
    const draw = hands.gesture === 'aim' ? Math.min(1, hands.gestureSteps / AIMING_STEPS) : null;
    return { draw, canDefend, canThrow: !!held?.thrown, quiver: null };
  }
  const { bow } = held.use;
  const item = nockedIn(self.slots, bow, hands.arms.chosen) ?? hands.arms.chosen;
  const hasChoice = quiverOf(self.slots, bow).some((other) => other !== item);
  return {
    draw:
      hands.gesture === 'draw' ? Math.min(1, (hands.gestureSteps * STEP_SECONDS) / bow.drawSeconds) : null,
    canDefend,
    canThrow: false,
    quiver: item && { nocked: viewOf({ item, count: countOf(self.slots, item) }), hasChoice },
  };
}
