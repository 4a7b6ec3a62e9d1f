import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { clamp, TAU } from '#common/math/scalar.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { WAVE_SPEED } from '#common/quest/hazard.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { Flame } from '../play/flames.ts';
import type { Scenery } from '../play/scenery.ts';
import type { Soundscape } from '../play/soundscape.ts';
import { standAt } from './shapes.ts';

const MAX_MARKS = 96;
const LOOKS = {
  dust: { tint: 0xffc860, burst: 'dust', sound: 'rock-break' },
  water: { tint: 0x70dcff, burst: 'splash', sound: 'splash' },
  fire: { tint: 0xff7018, burst: 'dust', sound: 'rock-break' },
} as const;
const WARNING_TINT = 0xff2814;
/** Metres. Marks stand clear of the ground's small bumps, and a wave is as high as must be jumped. */
const HEIGHTS = { outline: 0.7, fill: 0.36, wave: 1.5 };
/** What bursts from a small circle rises this many times its radius. */
const PLUME = { ticks: toTicks(0.7), height: 3.4, widest: 4 };
const BURSTS = 7;
const WAVE_WARNING_METRES = 7;

interface Mark {
  readonly hazard: NewsOf<'hazard'>;
  readonly look: (typeof LOOKS)[keyof typeof LOOKS];
  hasStruck: boolean;
}

/** Shows where an alpha will strike, filling as the moment nears, and then the strike itself. */
export interface HazardMarks {
  add(hazard: NewsOf<'hazard'>): void;
  /** Adds the flames of burning ground to `flames`. */
  place(tick: number, flames: Flame[]): void;
}

function spotIn({ x, y, z, yaw, length, radius }: NewsOf<'hazard'>, index: number): Point {
  const along = (length * index) / BURSTS;
  const round = (TAU * index * 3) / BURSTS;
  const out = Math.min(radius, WAVE_WARNING_METRES) * 0.65;
  return {
    x: x + forwardX(yaw) * along + forwardX(round) * out,
    y,
    z: z + forwardZ(yaw) * along + forwardZ(round) * out,
  };
}

export function createHazardMarks({ objects, effects, content }: Scenery, sound: Soundscape): HazardMarks {
  let marks: Mark[] = [];

  function warn({ hazard }: Mark, share: number): void {
    const { yaw, length, isWave } = hazard;
    const radius = isWave ? WAVE_WARNING_METRES : hazard.radius;
    if (length === 0) {
      objects.place('mark-ring', standAt(hazard, 0, radius, HEIGHTS.outline), 'ghost-ok', WARNING_TINT);
      objects.place('mark-disc', standAt(hazard, 0, radius * share, HEIGHTS.fill), 'ghost-ok', WARNING_TINT);
      return;
    }
    for (const side of [-radius, radius]) {
      const edge = { x: hazard.x + forwardZ(yaw) * side, y: hazard.y, z: hazard.z - forwardX(yaw) * side };
      objects.place(
        'mark-lane',
        standAt(edge, yaw, 0.08, HEIGHTS.outline, length + radius),
        'ghost-ok',
        WARNING_TINT,
      );
    }
    objects.place(
      'mark-lane',
      standAt(hazard, yaw, radius, HEIGHTS.fill, (length + radius) * share),
      'ghost-ok',
      WARNING_TINT,
    );
  }

  function strike(mark: Mark): void {
    const { hazard, look } = mark;
    mark.hasStruck = true;
    sound.play(look.sound, hazard);
    const count = hazard.radius > PLUME.widest || hazard.length > 0 ? BURSTS : 1;
    for (let index = 0; index < count; index++)
      effects.burst(look.burst, count > 1 ? spotIn(hazard, index) : hazard);
  }

  function aftermath({ hazard, look }: Mark, tick: number, flames: Flame[]): void {
    const { radius, strikeTick, endTick, isWave, length, x, y, z } = hazard;
    const share = (tick - strikeTick) / PLUME.ticks;
    if (isWave) {
      const reach = (tick - strikeTick) * TICK_SECONDS * WAVE_SPEED;
      if (reach < radius)
        objects.place('mark-ring', standAt(hazard, 0, reach, HEIGHTS.wave), 'ghost-ok', look.tint);
      return;
    }
    if (share < 1 && length === 0 && radius <= PLUME.widest && look !== LOOKS.dust) {
      const height = radius * PLUME.height * Math.sqrt(share);
      objects.place(
        'mark-plume',
        standAt(hazard, share, radius * (1 - share * share), height),
        'ghost-ok',
        look.tint,
      );
    }
    if (tick >= endTick) return;
    objects.place('mark-ring', standAt(hazard, 0, radius, HEIGHTS.fill), 'ghost-ok', look.tint);
    flames.push({ key: `hazard ${strikeTick} ${x} ${z}`, x, y, z, size: radius });
  }

  return {
    add(hazard) {
      const move = content.space.quest?.alphas.at(hazard.alpha)?.moves.at(hazard.move);
      if (move && 'look' in move && marks.length < MAX_MARKS)
        marks.push({ hazard, look: LOOKS[move.look], hasStruck: false });
    },
    place(tick, flames) {
      if (marks.length === 0) return;
      for (const mark of marks) {
        const { shownTick, strikeTick } = mark.hazard;
        if (tick >= strikeTick && !mark.hasStruck) strike(mark);
        if (tick >= strikeTick) aftermath(mark, tick, flames);
        else warn(mark, clamp((tick - shownTick) / (strikeTick - shownTick), 0.02, 1));
      }
      marks = marks.filter(({ hazard }) => tick < hazard.endTick + PLUME.ticks);
    },
  };
}
