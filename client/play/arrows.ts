import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { flightAt, MAX_FLIGHT_TICKS } from '#common/rules/flight.ts';
import type { Item } from '#common/space/content.ts';
import { toTicks } from '#common/time.ts';
import { entryAt } from '../replica/state.ts';
import type { Scenery } from './scenery.ts';

const STUCK_TICKS = toTicks(20);
/** From a model's grip to where it sinks in. */
const TIP_METRES = { pole: 1.1, other: 0.4 };
/** A throw starts at the eyes, and shows once it is clear of the head. */
const CLEARING_TICKS = 1;
/** Radians a tick, of a thing that is thrown and has no point. */
const WHIRL = 1.1;
const UP = new Vector3(0, 1, 0);
const UNSCALED = new Vector3(1, 1, 1);

interface SeenArrow {
  readonly shot: NewsOf<'shot'>;
  readonly item: Item;
  landing: NewsOf<'landed'> | null;
}

/** Draws missiles in flight, and arrows for a while where they have stuck. */
export interface Arrows {
  shoot(shot: NewsOf<'shot'>): void;
  land(landing: NewsOf<'landed'>): void;
  place(tick: number): void;
}

export function createArrows({ objects, content }: Scenery): Arrows {
  const arrows = new Map<number, SeenArrow>();
  const heading = new Vector3();
  const grip = new Vector3();
  const turn = new Quaternion();
  const matrix = new Matrix4();

  function placeArrow({ shot, item: { held } }: SeenArrow, tip: Point, tick: number): void {
    heading
      .copy(flightAt(shot, tick))
      .sub(flightAt(shot, tick - 1))
      .normalize();
    grip.copy(tip).addScaledVector(heading, -TIP_METRES[held?.grip === 'pole' ? 'pole' : 'other']);
    if (held?.grip === 'thing') turn.setFromAxisAngle(UP, tick * WHIRL);
    else turn.setFromUnitVectors(UP, heading);
    if (held) objects.place(held.model, matrix.compose(grip, turn, UNSCALED));
  }

  return {
    shoot(shot) {
      arrows.set(shot.arrow, {
        shot,
        item: entryAt(content.items.all, shot.item),
        landing: null,
      });
    },
    land(landing) {
      const arrow = arrows.get(landing.arrow);
      if (arrow) arrow.landing = landing;
    },
    place(tick) {
      for (const [id, arrow] of arrows) {
        const { shot, item, landing } = arrow;
        const hasLanded = landing !== null && tick >= landing.tick - 1;
        const lastTick = landing
          ? landing.tick + (landing.isStuck && !item.thrown ? STUCK_TICKS : -1)
          : shot.tick + MAX_FLIGHT_TICKS;
        if (tick > lastTick) arrows.delete(id);
        else if (hasLanded) placeArrow(arrow, landing, landing.tick);
        else if (tick > shot.tick + (item.thrown ? CLEARING_TICKS : 0))
          placeArrow(arrow, flightAt(shot, tick), tick);
      }
    },
  };
}
