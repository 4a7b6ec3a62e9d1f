import { ACTIVITIES, type Leg } from '#common/creatures/leg.ts';
import { TICK_SECONDS } from '#common/time.ts';

const ACTIVITY = 0;
const START_TICK = 1;
const END_TICK = 2;
const X = 3;
const Z = 4;
const START_SPEED = 5;
const SPEED = 6;
const YAW = 7;
const TURN = 8;
const TURN_RADIUS = 9;
const EASE_TICKS = 10;
/** The serial number of the leg that this one replaced, or 0 if that was not kept. */
const REPLACED = 11;
const Y = 12;
const CLIMB = 13;
const ROW = 14;
/** Added to the activity's number. */
const ALOFT = 16;
const HISTORY_ROWS = 4096;

/** Each slot's present leg, and a ring of recently replaced ones for judging hits in the past. */
export interface LegTable {
  readonly present: Float64Array;
  readonly history: Float64Array;
  lastSerial: number;
}

export function createLegTable(capacity: number): LegTable {
  return {
    present: new Float64Array(capacity * ROW),
    history: new Float64Array(HISTORY_ROWS * ROW),
    lastSerial: 0,
  };
}

function readRow(rows: Float64Array, at: number, out: Leg): Leg {
  out.activity = ACTIVITIES[rows[at + ACTIVITY] & (ALOFT - 1)];
  out.isAloft = rows[at + ACTIVITY] >= ALOFT;
  out.y = out.isAloft ? rows[at + Y] : 0;
  out.climb = out.isAloft ? rows[at + CLIMB] : 0;
  out.startTick = rows[at + START_TICK] | 0;
  out.endTick = rows[at + END_TICK] | 0;
  out.x = rows[at + X];
  out.z = rows[at + Z];
  out.yaw = rows[at + YAW];
  out.turn = rows[at + TURN];
  out.turnRadius = rows[at + TURN_RADIUS];
  out.startSpeed = rows[at + START_SPEED];
  out.speed = rows[at + SPEED];
  out.easeTicks = rows[at + EASE_TICKS] | 0;
  return out;
}

export function loadLeg(table: LegTable, slot: number, out: Leg): Leg {
  return readRow(table.present, slot * ROW, out);
}

/** The leg that was in force at `tick`, or the oldest that is kept. */
export function loadLegAt(table: LegTable, slot: number, tick: number, out: Leg): Leg {
  let rows = table.present;
  let at = slot * ROW;
  while (rows[at + START_TICK] > tick && rows[at + REPLACED] > Math.max(0, table.lastSerial - HISTORY_ROWS)) {
    at = (rows[at + REPLACED] % HISTORY_ROWS) * ROW;
    rows = table.history;
  }
  return readRow(rows, at, out);
}

export function storeLeg(table: LegTable, slot: number, leg: Readonly<Leg>, keepsHistory: boolean): void {
  const rows = table.present;
  const at = slot * ROW;
  if (keepsHistory) {
    const kept = (++table.lastSerial % HISTORY_ROWS) * ROW;
    for (let field = 0; field < ROW; field++) table.history[kept + field] = rows[at + field];
  }
  rows[at + REPLACED] = keepsHistory ? table.lastSerial : 0;
  rows[at + ACTIVITY] = ACTIVITIES.indexOf(leg.activity) + (leg.isAloft ? ALOFT : 0);
  rows[at + Y] = leg.y;
  rows[at + CLIMB] = leg.climb;
  rows[at + START_TICK] = leg.startTick;
  rows[at + END_TICK] = leg.endTick;
  rows[at + X] = leg.x;
  rows[at + Z] = leg.z;
  rows[at + YAW] = leg.yaw;
  rows[at + TURN] = leg.turn;
  rows[at + TURN_RADIUS] = leg.turnRadius;
  rows[at + START_SPEED] = leg.startSpeed;
  rows[at + SPEED] = leg.speed;
  rows[at + EASE_TICKS] = leg.easeTicks;
}

export function legStartX(table: LegTable, slot: number): number {
  return table.present[slot * ROW + X];
}

export function legStartZ(table: LegTable, slot: number): number {
  return table.present[slot * ROW + Z];
}

/** A quick upper bound on the metres between a creature at `tick` and the start of its leg. */
export function mostTravelled({ present }: LegTable, slot: number, tick: number): number {
  const at = slot * ROW;
  const ticks = Math.min(tick, present[at + END_TICK]) - present[at + START_TICK];
  return Math.max(present[at + START_SPEED], present[at + SPEED]) * ticks * TICK_SECONDS;
}
