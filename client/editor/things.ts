import { radiusOf } from '#common/imports/placing.ts';
import type { Land } from '#common/land/land.ts';
import { directionOf, toDegrees, toRadians } from '#common/math/angle.ts';
import { distance, type Point } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { PROP_SCALES } from '#common/space/prop.ts';
import type { Space } from '#common/space/space.ts';
import { entriesOf, type Thing, type Things } from '#common/space/things.ts';
import { unusedName } from '#common/unused-name.ts';
import type { Look } from '../input/action.ts';
import type { Target } from './flight.ts';
import type { Ring } from './marks-layer.ts';
import { choiceOf, type Palette } from './palette.ts';

const TURN_DEGREES = 15;
const GROWTH = 1.15;
const IMPORT_SCALES = { least: 0.01, most: 100 };
const RANGE_METRES = { least: 10, most: 500 };
const LEAST_RING_METRES = 1;
const PORTAL_METRES = 2.2;
/** A thing this many radians off the crosshair, beyond its own size, can still be picked. */
const PICKING_RADIANS = 0.04;
/** A wide thing is picked by its middle, or it would get in the way of all that stands in it. */
const PICKING_METRES = 4;

/** A thing that stands somewhere. */
export type Standing = Exclude<Thing, { kind: 'imports' }>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function withEntry<Kind extends Standing>(thing: Kind, changes: Partial<Kind['entry']>): Kind {
  return { ...thing, entry: { ...thing.entry, ...changes } };
}

export function standingThing(things: Things, id: number | null): Standing | null {
  const thing = id === null ? undefined : things.get(id);
  return thing && thing.kind !== 'imports' ? thing : null;
}

function unusedSpawnName(things: Things): string {
  return unusedName(entriesOf(things.values(), 'spawns'), 'start', (number) => `spawn-${number}`);
}

/** What the tool in hand would put at a spot. A spawn point looks as the author does, and the rest face them. */
export function newThing(
  palette: Palette,
  target: Target,
  { yaw }: Look,
  layout: Space,
  things: Things,
): Standing | null {
  const { tool, size, count } = palette;
  const [x, z] = [target.x, target.z].map(rounded);
  const at = { x, z, y: target.isOnLand ? undefined : rounded(target.y), yaw: Math.round(toDegrees(yaw)) };
  if (tool === 'spawn') return { kind: 'spawns', entry: { name: unusedSpawnName(things), ...at } };
  if (tool === 'portal') return { kind: 'portals', entry: { to: 'fernwild:hub', ...at } };
  const name =
    tool === 'prop' || tool === 'range' || tool === 'surface'
      ? choiceOf(palette, tool, layout)?.name
      : undefined;
  if (name === undefined) return null;
  if (tool === 'range')
    return {
      kind: 'ranges',
      entry: { species: name, x, z, count, radius: Math.max(RANGE_METRES.least, size) },
    };
  return tool === 'prop'
    ? { kind: 'placed', entry: { prop: name, ...at, scale: 1 } }
    : { kind: 'surfaces', entry: { piece: name, ...at } };
}

export function movedTo(thing: Standing, x: number, z: number): Standing {
  return withEntry(thing, { x: rounded(x), z: rounded(z) });
}

export function turned(thing: Standing): Standing {
  return thing.kind === 'ranges' ? thing : withEntry(thing, { yaw: (thing.entry.yaw + TURN_DEGREES) % 360 });
}

export function resized(thing: Standing, step: number, { imports }: Space): Standing {
  const grown = (size: number, { least, most }: typeof PROP_SCALES): number =>
    Number(clamp(size * GROWTH ** step, least, most).toPrecision(3));
  if (thing.kind === 'ranges') return withEntry(thing, { radius: grown(thing.entry.radius, RANGE_METRES) });
  if (thing.kind !== 'placed') return thing;
  const isImported = imports.some(({ name }) => name === thing.entry.prop);
  return withEntry(thing, { scale: grown(thing.entry.scale, isImported ? IMPORT_SCALES : PROP_SCALES) });
}

/** Its radius and its height. */
function sizeOf({ kind, entry }: Standing, { imports, props, pieces }: Space): [number, number] {
  if (kind === 'ranges') return [entry.radius, 0];
  if (kind === 'spawns') return [0, 0];
  if (kind === 'portals') return [PORTAL_METRES, 2 * PORTAL_METRES];
  if (kind === 'surfaces') {
    const piece = pieces.find(({ name }) => name === entry.piece);
    return [piece?.radius ?? 0, 2 * (piece?.surface?.at[1] ?? 0)];
  }
  const model = imports.find(({ name }) => name === entry.prop);
  const { radius = 0, height = 0 } = model
    ? { radius: radiusOf(model), height: model.bounds[1][1] }
    : (props.find(({ name }) => name === entry.prop) ?? {});
  return [radius * entry.scale, height * entry.scale];
}

export function ringOf(thing: Standing, layout: Space): Ring {
  const { x, z } = thing.entry;
  const radius = Math.max(LEAST_RING_METRES, sizeOf(thing, layout)[0]);
  return thing.kind === 'ranges'
    ? { x, z, radius }
    : { x, y: thing.entry.y, z, radius, yaw: toRadians(thing.entry.yaw) };
}

/** The thing that the line of sight passes closest to, if it passes close to any. */
export function thingInSight(
  eye: Readonly<Point>,
  { yaw, pitch }: Look,
  things: Things,
  layout: Space,
  land: Land,
): number | null {
  const direction = directionOf(yaw, pitch);
  let best = { id: null as number | null, miss: 1 };
  for (const [id, thing] of things) {
    if (thing.kind === 'imports') continue;
    const { x, z, radius, y = land.heightAt(x, z) } = ringOf(thing, layout);
    const along =
      ((x - eye.x) * direction.x + (z - eye.z) * direction.z) / (direction.x ** 2 + direction.z ** 2);
    const axis = { x, y: clamp(eye.y + direction.y * along, y, y + sizeOf(thing, layout)[1]), z };
    const metres = distance(eye, axis);
    const sighted = {
      x: eye.x + direction.x * metres,
      y: eye.y + direction.y * metres,
      z: eye.z + direction.z * metres,
    };
    const miss = distance(sighted, axis) / (Math.min(radius, PICKING_METRES) + PICKING_RADIANS * metres);
    if (miss < best.miss) best = { id, miss };
  }
  return best.id;
}
