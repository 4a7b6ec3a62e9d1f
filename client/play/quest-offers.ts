import type { Point } from '#common/math/point.ts';
import { ALTAR_REACH, altarOf, GATE_REACH, placeNamed } from '#common/quest/places.ts';
import { isWithin } from '#common/rules/actor.ts';
import { countOf } from '#common/rules/inventory.ts';
import type { Quest } from '#common/space/quest.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { Offer } from './focus.ts';

// What interacting would do at an altar or at the gate.

type Candidate = Omit<Offer, 'action'> & { at: Point };

function offerAtGate(
  { content, self, quest }: KnownWorld,
  { alphas, gate }: Quest,
): Omit<Candidate, 'at'> | null {
  const intent = { kind: 'use-gate' } as const;
  if (quest.openedTick !== null) {
    const subject = content.species.named(gate.gift).title;
    return quest.isOpen && !quest.hasGift ? { verb: 'call', subject, refusal: null, intent } : null;
  }
  const key = alphas
    .filter((_, index) => !quest.alphas.at(index)?.isKeySet)
    .map((alpha) => content.items.named(alpha.key))
    .find((item) => countOf(self.slots, item) > 0);
  if (key) return { verb: 'set', subject: key.title, refusal: null, intent };
  return { verb: 'open', subject: gate.title, refusal: 'needs-key', intent };
}

export function* questOffers(known: KnownWorld): Generator<Candidate> {
  const { content, self } = known;
  const { quest } = content.space;
  if (!quest) return;
  for (const [alpha, { isSlain, isKeySet }] of known.quest.alphas.entries()) {
    const spec = isSlain && !isKeySet ? quest.alphas.at(alpha) : undefined;
    const lair = spec && placeNamed(content.space, spec.lair);
    if (!spec || !lair || !isWithin(self, altarOf(lair), ALTAR_REACH)) continue;
    const key = content.items.named(spec.key);
    if (countOf(self.slots, key) > 0) continue;
    yield {
      at: altarOf(lair),
      verb: 'take',
      subject: key.title,
      refusal: null,
      intent: { kind: 'take-key', alpha },
    };
  }
  const gate = placeNamed(content.space, quest.gate.place);
  const offer = gate && isWithin(self, gate, GATE_REACH) && offerAtGate(known, quest);
  // It is so wide that it counts as being right at hand.
  if (offer) yield { ...offer, at: self.body };
}
