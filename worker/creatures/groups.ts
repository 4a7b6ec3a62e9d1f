import type { GroundPoint } from '#common/math/point.ts';
import { GOLDEN_ANGLE } from '../pathing/free-spot.ts';
import type { Table } from './table.ts';

export function foundGroup(table: Table, slot: number): void {
  table.leader[slot] = slot;
  table.nextMate[slot] = slot;
  table.rank[slot] = 0;
}

export function groupSize(table: Table, slot: number): number {
  let size = 1;
  for (let mate = table.nextMate[slot]; mate !== slot; mate = table.nextMate[mate]) size++;
  return size;
}

/** `slot` must be on its own. It takes the group's home, and the lowest rank that is vacant. */
export function joinGroup(table: Table, slot: number, member: number): void {
  const leader = table.leader[member];
  let takenRanks = 1;
  let last = leader;
  while (table.nextMate[last] !== leader) {
    last = table.nextMate[last];
    takenRanks |= 1 << table.rank[last];
  }
  let rank = 1;
  while ((takenRanks & (1 << rank)) !== 0) rank++;
  table.rank[slot] = rank;
  table.leader[slot] = leader;
  table.nextMate[last] = slot;
  table.nextMate[slot] = leader;
  table.homeX[slot] = table.homeX[leader];
  table.homeZ[slot] = table.homeZ[leader];
}

/** When the leader goes, the next in line takes over. */
export function leaveGroup(table: Table, slot: number): void {
  const next = table.nextMate[slot];
  const leader = table.leader[slot] === slot ? next : table.leader[slot];
  let last = slot;
  for (let mate = next; mate !== slot; mate = table.nextMate[mate]) {
    table.leader[mate] = leader;
    last = mate;
  }
  table.nextMate[last] = next;
  table.rank[leader] = 0;
  foundGroup(table, slot);
}

/** Moves `place` from the leader's spot to this creature's own, in a spiral that keeps `spacing` between all. */
export function offsetByRank(table: Table, slot: number, spacing: number, place: GroundPoint): void {
  const distance = spacing * Math.sqrt(table.rank[slot]);
  const angle = table.rank[slot] * GOLDEN_ANGLE + table.leader[slot];
  place.x += distance * Math.cos(angle);
  place.z += distance * Math.sin(angle);
}
