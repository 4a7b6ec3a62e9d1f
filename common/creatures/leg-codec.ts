import { clamp, TAU } from '../math/scalar.ts';
import { type BitReader, type BitWriter, MalformedError } from '../protocol/bits.ts';
import { ACTIVITIES, createLeg, type Leg } from './leg.ts';

const ACTIVITY_BITS = 4;
const DURATION_BITS = 9;
const PLACE_STEP = 1 / 64;
const YAW_BITS = 10;
const YAW_STEPS = 1 << YAW_BITS;
const ANGLE_STEP = TAU / YAW_STEPS;
const TURN_BITS = YAW_BITS + 1;
const RADIUS_BITS = 8;
const RADIUS_STEP = 1 / 8;
const SPEED_BITS = 9;
export const SPEED_STEP: number = 1 / 16;
const EASE_BITS = 6;
const HEIGHT_STEP = 1 / 16;

export const MAX_LEG_TICKS: number = 1 << DURATION_BITS;

/** The nearest whole number of steps. Adding zero turns -0, which the wire cannot carry, into 0. */
function snap(value: number, step: number): number {
  return Math.round(value / step) * step + 0;
}

/** Rounds a leg to what `writeLeg` carries, so that host and replica trace the very same path. */
export function quantiseLeg(leg: Leg): void {
  leg.endTick = leg.startTick + clamp(Math.round(leg.endTick - leg.startTick), 1, MAX_LEG_TICKS);
  leg.x = snap(leg.x, PLACE_STEP);
  leg.z = snap(leg.z, PLACE_STEP);
  leg.yaw = (Math.round(leg.yaw / ANGLE_STEP) & (YAW_STEPS - 1)) * ANGLE_STEP;
  leg.startSpeed = snap(leg.startSpeed, SPEED_STEP);
  leg.speed = snap(leg.speed, SPEED_STEP);
  leg.y = leg.isAloft ? snap(leg.y, HEIGHT_STEP) : 0;
  leg.climb = leg.isAloft ? snap(leg.climb, HEIGHT_STEP) : 0;
  const moves = leg.startSpeed > 0 || leg.speed > 0;
  leg.turn = moves ? snap(leg.turn, ANGLE_STEP) : 0;
  leg.turnRadius = moves
    ? clamp(Math.ceil(leg.turnRadius / RADIUS_STEP), 1, 1 << RADIUS_BITS) * RADIUS_STEP
    : 1;
  leg.easeTicks = moves ? clamp(Math.round(leg.easeTicks), 1, 1 << EASE_BITS) : 1;
}

/** A moment, and a place in whole metres. A leg that starts near them is shortest. */
export interface Vantage {
  readonly tick: number;
  readonly x: number;
  readonly z: number;
}

const USUAL_BITS = { ticks: 1, place: 11 };

function writeStart(writer: BitWriter, leg: Readonly<Leg>, from: Vantage): void {
  writer.small(from.tick - leg.startTick, USUAL_BITS.ticks);
  writer.small((leg.x - from.x) / PLACE_STEP, USUAL_BITS.place);
  writer.small((leg.z - from.z) / PLACE_STEP, USUAL_BITS.place);
}

function readStart(reader: BitReader, leg: Leg, from: Vantage): void {
  leg.startTick = from.tick - reader.small(USUAL_BITS.ticks);
  leg.x = from.x + reader.small(USUAL_BITS.place) * PLACE_STEP;
  leg.z = from.z + reader.small(USUAL_BITS.place) * PLACE_STEP;
}

export function writeLeg(writer: BitWriter, leg: Readonly<Leg>, from: Vantage): void {
  writer.bits(ACTIVITIES.indexOf(leg.activity), ACTIVITY_BITS);
  writeStart(writer, leg, from);
  writer.bits(leg.endTick - leg.startTick - 1, DURATION_BITS);
  writer.bits(Math.round(leg.yaw / ANGLE_STEP), YAW_BITS);
  writer.flag(leg.isAloft);
  if (leg.isAloft) {
    writer.signed(leg.y / HEIGHT_STEP);
    writer.signed(leg.climb / HEIGHT_STEP);
  }
  const moves = leg.startSpeed > 0 || leg.speed > 0;
  writer.flag(moves);
  if (!moves) return;
  writer.bits(Math.round(leg.turn / ANGLE_STEP), TURN_BITS);
  writer.bits(leg.turnRadius / RADIUS_STEP - 1, RADIUS_BITS);
  writer.bits(leg.startSpeed / SPEED_STEP, SPEED_BITS);
  writer.bits(leg.speed / SPEED_STEP, SPEED_BITS);
  writer.bits(leg.easeTicks - 1, EASE_BITS);
}

export function readLeg(reader: BitReader, from: Vantage): Leg {
  const leg = createLeg();
  const activity = ACTIVITIES.at(reader.bits(ACTIVITY_BITS));
  if (activity === undefined) throw new MalformedError('A creature is doing something unknown');
  leg.activity = activity;
  readStart(reader, leg, from);
  leg.endTick = leg.startTick + reader.bits(DURATION_BITS) + 1;
  leg.yaw = reader.bits(YAW_BITS) * ANGLE_STEP;
  leg.isAloft = reader.flag();
  if (leg.isAloft) {
    leg.y = reader.signed() * HEIGHT_STEP;
    leg.climb = reader.signed() * HEIGHT_STEP;
  }
  if (!reader.flag()) return leg;
  leg.turn = reader.signedBits(TURN_BITS) * ANGLE_STEP;
  leg.turnRadius = (reader.bits(RADIUS_BITS) + 1) * RADIUS_STEP;
  leg.startSpeed = reader.bits(SPEED_BITS) * SPEED_STEP;
  leg.speed = reader.bits(SPEED_BITS) * SPEED_STEP;
  leg.easeTicks = reader.bits(EASE_BITS) + 1;
  return leg;
}
