import { groundDistance, type GroundPoint } from '../math/point.ts';
import type { Catch } from '../space/item.ts';
import { type Actor, heldItem } from './actor.ts';
import type { RuleView } from './checks.ts';
import { countOf } from './inventory.ts';
import type { Refusal } from './refusal.ts';
import { type Water, waterAt } from './water.ts';

export const CAST_METRES = 14;
const FISHING_DEPTH_METRES = 0.4;

/** What the held rod could catch in some water, with the bait that is in the pack. */
export function catchesIn({ content }: RuleView, actor: Actor, water: Water): Catch[] {
  const use = heldItem(actor)?.use;
  const hasBait = ({ bait }: Catch): boolean => !bait || countOf(actor.slots, content.items.named(bait)) > 0;
  return use?.kind === 'fish' ? use.catches.filter((fish) => fish.water === water.kind && hasBait(fish)) : [];
}

/** Returns where the float would lie. */
export function canCast(view: RuleView, actor: Actor, at: Readonly<GroundPoint>, slack = 0): Water | Refusal {
  if (groundDistance(actor.body, at) > CAST_METRES + slack) return 'too-far';
  const water = waterAt(view.terrain.land, at, FISHING_DEPTH_METRES);
  if (!water) return 'no-water';
  return catchesIn(view, actor, water).length > 0 ? water : 'no-bait';
}
