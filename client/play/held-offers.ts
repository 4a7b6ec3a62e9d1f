import { forwardX, forwardZ } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { heldItem } from '#common/rules/actor.ts';
import { CAST_METRES, canCast } from '#common/rules/angling.ts';
import { canEat, isRefusal } from '#common/rules/checks.ts';
import { findHewn, refusalToHew } from '#common/rules/hewing.ts';
import { type Aim, weaponOf } from '#common/rules/reach.ts';
import { canSip } from '#common/rules/water.ts';
import type { Replica } from '../replica/replica.ts';
import { CAMP_TEXT } from '../ui/text/camp.ts';
import type { Offer } from './focus.ts';

const CASTS_METRES = { least: 4, most: CAST_METRES - 1 };
/** A cast goes as far as a gaze that falls from this high would. */
const GAZE_METRES = 2;

/** Where the player looks if it is water, and otherwise as far as the rod reaches, or close in. */
function offerToCast({ known }: Replica, { yaw, pitch }: Aim): Offer {
  const { body } = known.self;
  const gazed = pitch < 0 ? GAZE_METRES / Math.tan(-pitch) : Infinity;
  const { least, most } = CASTS_METRES;
  const casts = [clamp(gazed, least, most), most, (least + most) / 2, least].map((metres) => {
    const at = { x: body.x + forwardX(yaw) * metres, z: body.z + forwardZ(yaw) * metres };
    return { at, outcome: canCast(known, known.self, at) };
  });
  const { at, outcome } = casts.find((cast) => cast.outcome !== 'no-water') ?? casts[0];
  const refusal = isRefusal(outcome) ? outcome : null;
  return { action: 'use', verb: 'cast', subject: CAMP_TEXT.line, refusal, intent: { kind: 'cast', ...at } };
}

/** Shown once the tool in hand reaches something that it is for, so that no swing is spent on air. */
function offerToHew({ known }: Replica, { yaw }: Aim): Offer | null {
  const { content, self } = known;
  const weapon = weaponOf(content, self);
  const blow = weapon.tool && self.body.mount === null && findHewn(known, self.body, yaw, weapon);
  if (!blow || blow.yields.tool !== weapon.tool) return null;
  return {
    action: 'use',
    verb: weapon.tool === 'axe' ? 'chop' : 'mine',
    subject: content.props.all[blow.prop.kind].title,
    refusal: refusalToHew(blow.yields, weapon),
    intent: null,
  };
}

/** What using the tool, food, flask or rod in hand would do. */
export function offerOfHeld(replica: Replica, aim: Aim): Offer | null {
  const { self, lines } = replica.known;
  const item = heldItem(self);
  const kind = item?.use?.kind;
  if (item && (kind === 'eat' || kind === 'drink')) {
    const refusal = kind === 'eat' ? canEat(self, item) : canSip(self, self.selectedSlot);
    return { action: 'use', verb: kind, subject: item.title, refusal, intent: { kind: 'eat', slot: null } };
  }
  if (kind !== 'fish') return offerToHew(replica, aim);
  const line = lines.get(replica.playerId);
  if (!line) return offerToCast(replica, aim);
  const subject = line.phase === 'biting' ? CAMP_TEXT.bite : CAMP_TEXT.line;
  return { action: 'use', verb: 'reel', subject, refusal: null, intent: { kind: 'reel' } };
}
