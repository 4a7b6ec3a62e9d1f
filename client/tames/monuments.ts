import { Matrix4 } from 'three';
import { type Placement, toWorld } from '#common/building/piece.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import { altarOf, OPENING_SECONDS, placeNamed, stonesOf } from '#common/quest/places.ts';
import { TICK_SECONDS } from '#common/time.ts';
import type { Flame } from '../play/flames.ts';
import type { Scenery } from '../play/scenery.ts';
import type { Replica } from '../replica/replica.ts';
import { standAt, tintOf } from './shapes.ts';

// Draws the lairs and the gate.

const LAIR_SEEN_METRES = 400;
const FLAMES_SEEN_METRES = 90;
const STONE_FLAME = { up: 6.9, inwards: 0.95, size: 1.3 };
/** Metres: the height of the middle of the gate's ring, and the radii of its opening and of its circle of sockets. */
const RING = { y: 5.6, opening: 6.5, sockets: 7.9, face: -1.6 };
/** Seconds after the last key between which the leaves sink, and over which the beacon then rises. */
const SINKING = [3, OPENING_SECONDS] as const;
const BEACON = { from: OPENING_SECONDS - 2, seconds: 5, height: 1400, width: 2.6, base: 17 };
const DAWN_TINTS = { light: 0xffeeb8, veil: 0xffb848 };
const HALOS = 5;

const upright = new Matrix4();
const ON_EDGE = new Matrix4().makeRotationX(Math.PI / 2);

/** Null while it is shut. */
export function secondsSinceOpening({ known, clock }: Replica): number | null {
  const { openedTick } = known.quest;
  return openedTick === null ? null : Math.max(0, clock.shownTick - openedTick) * TICK_SECONDS;
}

function placeGem(
  { objects }: Scenery,
  at: Readonly<Point>,
  size: number,
  colour: string,
  seconds: number,
): void {
  objects.place('gem', standAt(at, seconds, size), 'solid', tintOf(colour));
  objects.place(
    'gem',
    standAt(at, -seconds, size * (1.35 + 0.1 * Math.sin(3 * seconds))),
    'glow',
    tintOf(colour),
  );
}

function placeLairs(scenery: Scenery, { known, clock }: Replica, flames: Flame[]): void {
  const { content, objects } = scenery;
  const seconds = clock.shownTick * TICK_SECONDS;
  for (const [index, { lair: name, colour }] of (content.space.quest?.alphas ?? []).entries()) {
    const lair = placeNamed(content.space, name);
    const metres = lair ? groundDistance(lair, known.self.body) : Infinity;
    if (!lair || metres > LAIR_SEEN_METRES) continue;
    const state = known.quest.alphas.at(index);
    const altar = altarOf(lair);
    objects.place('altar', standAt(altar));
    if (state?.isSlain && !state.isKeySet)
      placeGem(scenery, { ...altar, y: altar.y + 1.8 }, 0.3, colour, seconds);
    for (const [stone, at] of stonesOf(lair).entries()) {
      objects.place('lair-stone', standAt(at, at.yaw));
      // The ring burns for as long as the fight lasts, which lights it by night.
      if (!state?.isRoused || metres > FLAMES_SEEN_METRES || stone % 2 === 1) continue;
      flames.push({
        key: `lair ${stone}`,
        ...toWorld(at, [0, STONE_FLAME.up, STONE_FLAME.inwards]),
        size: STONE_FLAME.size,
      });
    }
  }
}

function placeSockets(scenery: Scenery, { known, clock }: Replica, gate: Placement): void {
  const alphas = scenery.content.space.quest?.alphas ?? [];
  for (const [index, { colour }] of alphas.entries()) {
    const angle = (TAU / 3) * ((index + 0.5) / alphas.length - 0.5) * 1.5;
    const at = toWorld(gate, [
      -Math.sin(angle) * RING.sockets,
      RING.y + Math.cos(angle) * RING.sockets,
      RING.face,
    ]);
    scenery.objects.place('gate-socket', standAt(at, gate.yaw));
    if (known.quest.alphas.at(index)?.isKeySet)
      placeGem(scenery, at, 0.7, colour, clock.shownTick * TICK_SECONDS);
  }
}

/** Rings of light well out of the opening, and a beacon stands over it for the whole island to see. */
function placeLight({ objects }: Scenery, gate: Placement, seconds: number): void {
  const glow = smoothstep(SINKING[0], SINKING[1], seconds);
  function placeInOpening(model: string, share: number, thickness: number, tint: number): void {
    const radius = RING.opening * glow * share;
    const middle = standAt(toWorld(gate, [0, RING.y, 0]), gate.yaw);
    upright.makeScale(radius, thickness, radius).premultiply(ON_EDGE).premultiply(middle);
    if (radius > 0) objects.place(model, upright, 'glow', tint);
  }
  for (let halo = 0; halo < HALOS; halo++)
    placeInOpening('mark-ring', 1 - ((seconds / 6 + halo / HALOS) % 1) ** 2, 0.12, DAWN_TINTS.light);
  placeInOpening('mark-disc', 1, 0.02, DAWN_TINTS.veil);
  const rise = smoothstep(BEACON.from, BEACON.from + BEACON.seconds, seconds);
  const base = { ...gate, y: gate.y + BEACON.base };
  if (rise > 0)
    objects.place(
      'mark-beam',
      standAt(base, seconds / 4, BEACON.width, BEACON.height * rise * rise),
      'glow',
      DAWN_TINTS.light,
    );
}

function placeGate(scenery: Scenery, replica: Replica, gate: Placement, flames: Flame[]): void {
  const seconds = secondsSinceOpening(replica);
  const sunk = smoothstep(SINKING[0], SINKING[1], seconds ?? 0);
  scenery.objects.place('gate-ring', standAt(gate, gate.yaw));
  placeSockets(scenery, replica, gate);
  for (const side of sunk < 1 ? [1, -1] : []) {
    const at = toWorld(gate, [side * sunk * 0.8, -sunk * 2.2 * RING.y, 0]);
    scenery.objects.place('gate-leaf', standAt(at, gate.yaw + (side > 0 ? 0 : Math.PI)));
  }
  if (seconds !== null) placeLight(scenery, gate, seconds);
  if (groundDistance(gate, replica.known.self.body) > FLAMES_SEEN_METRES) return;
  for (const side of [1, -1])
    flames.push({ key: `gate ${side}`, ...toWorld(gate, [side * 11.6, 1.7, -1.5]), size: 2 });
}

export function gateOf({ known: { content } }: Replica): Placement | null {
  return content.space.quest ? placeNamed(content.space, content.space.quest.gate.place) : null;
}

/** Adds their flames to `flames`. */
export function placeMonuments(scenery: Scenery, replica: Replica, flames: Flame[]): void {
  const gate = gateOf(replica);
  placeLairs(scenery, replica, flames);
  if (gate) placeGate(scenery, replica, gate, flames);
}
