import { ACTIVITIES, distanceOnLeg, type Leg } from '#common/creatures/leg.ts';
import { length2 } from '#common/math/point.ts';
import { chordOf } from '../pathing/lane.ts';
import { createSegment } from '../pathing/segments.ts';
import { addShape, type Shapes } from '../pathing/shapes.ts';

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

/** A lane holds the whole path of a leg: in a circle around its middle, and within `width` of a line through that. */
const Lane = { x: 0, z: 1, radius: 2, halfX: 3, halfZ: 4, width: 5, row: 6 } as const;
/** Metres, for what a lane loses to rounding. */
const LANE_SLACK = 0.01;

const chord = createSegment();

/** Each slot's present leg, and a ring of recently replaced ones for judging hits in the past. */
export interface LegTable {
  readonly present: Float64Array;
  readonly history: Float64Array;
  /** Small, so that searches can pass over most creatures without reading their legs. */
  readonly lanes: Float32Array;
  lastSerial: number;
}

export function createLegTable(capacity: number): LegTable {
  return {
    present: new Float64Array(capacity * ROW),
    history: new Float64Array(HISTORY_ROWS * ROW),
    lanes: new Float32Array(capacity * Lane.row),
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

function storeLane(lanes: Float32Array, at: number, leg: Readonly<Leg>): void {
  lanes[at + Lane.width] = chordOf(leg, chord) + LANE_SLACK;
  lanes[at + Lane.x] = chord.x + chord.dx / 2;
  lanes[at + Lane.z] = chord.z + chord.dz / 2;
  lanes[at + Lane.halfX] = chord.dx / 2;
  lanes[at + Lane.halfZ] = chord.dz / 2;
  lanes[at + Lane.radius] = distanceOnLeg(leg, leg.endTick) / 2 + LANE_SLACK;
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
  storeLane(table.lanes, slot * Lane.row, leg);
}

export function legStartX(table: LegTable, slot: number): number {
  return table.present[slot * ROW + X];
}

export function legStartZ(table: LegTable, slot: number): number {
  return table.present[slot * ROW + Z];
}

/** Whether any of a creature's leg may come within `radius` of a point. */
export function mayPass({ lanes }: LegTable, slot: number, x: number, z: number, radius: number): boolean {
  const at = slot * Lane.row;
  const dx = lanes[at + Lane.x] - x;
  const dz = lanes[at + Lane.z] - z;
  const reach = radius + lanes[at + Lane.radius];
  return dx * dx + dz * dz <= reach * reach;
}

/** Whether all of it is surely within `radius`. */
export function staysWithin(
  { lanes }: LegTable,
  slot: number,
  x: number,
  z: number,
  radius: number,
): boolean {
  const at = slot * Lane.row;
  return length2(lanes[at + Lane.x] - x, lanes[at + Lane.z] - z) + lanes[at + Lane.radius] <= radius;
}

/** Adds the ground that a creature's leg may cover, widened by `margin`. */
export function addLane({ lanes }: LegTable, slot: number, margin: number, out: Shapes): void {
  const at = slot * Lane.row;
  const width = lanes[at + Lane.width] + margin;
  addShape(
    out,
    lanes[at + Lane.x],
    lanes[at + Lane.z],
    width,
    lanes[at + Lane.halfX],
    lanes[at + Lane.halfZ],
  );
}
