import type { Vector3 } from 'three';
import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { asFields, type Showing, showingIn } from '#common/space/surface.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import { type ControlState, type Look, SLOT_ACTIONS } from '../input/action.ts';
import { createAddressScreen } from '../travel/address-screen.ts';
import { EDITOR_TEXT } from '../ui/text/editor.ts';
import type { Desk } from './desk.ts';
import { sightOn, sightOnSolid, type Target } from './flight.ts';
import { BRUSH_SIZES, type Brush, choiceOf, isBrush, stepThrough, TOOLS } from './palette.ts';
import {
  movedTo,
  newThing,
  resized,
  ringOf,
  type Standing,
  thingInSight,
  turned,
  withEntry,
} from './things.ts';

const DAB_STEPS = STEPS_PER_SECOND / 12;
/** A thing stays put until it has been dragged this far. */
const DRAG_METRES = 0.15;

/** Changes what a surface shows, whichever thing is picked by the time that its file has arrived. */
export function inscriberOf(desk: Desk, id: number): (showing: Showing | null) => void {
  return (showing) => {
    const thing = desk.parts.replica.known.edits.things.get(id);
    if (thing?.kind !== 'surfaces') return;
    const { piece, x, y, z, yaw } = thing.entry;
    desk.put({ kind: 'surfaces', entry: { piece, x, y, z, yaw, ...asFields(showing) } }, id);
  };
}

function openScreenOf(desk: Desk, id: number, thing: Standing): void {
  const { page, surfaces, replica } = desk.parts;
  if (thing.kind === 'spawns') desk.tell(EDITOR_TEXT.spawnNamed(thing.entry.name));
  if (thing.kind === 'portals')
    page.ui.showScreen((ui) =>
      createAddressScreen(ui, thing.entry.to, (to) => void desk.put(withEntry(thing, { to }), id)),
    );
  if (thing.kind !== 'surfaces') return;
  const { title } = replica.known.content.pieces.named(thing.entry.piece);
  surfaces?.withShowroom(({ openScreen }) =>
    openScreen(title, showingIn(thing.entry), inscriberOf(desk, id)),
  );
}

function choose({ palette }: Desk, state: ControlState): void {
  const named = SLOT_ACTIONS.findIndex((action) => state.pressed(action));
  const turn = Number(state.pressed('nextSlot')) - Number(state.pressed('previousSlot'));
  palette.tool = named >= 0 ? TOOLS[named] : stepThrough(TOOLS, palette.tool, turn);
}

function adjust(desk: Desk, state: ControlState): void {
  const { palette, picked, parts } = desk;
  const growth = Number(state.pressed('block')) - Number(state.pressed('dodge'));
  if (isBrush(palette.tool) || !picked || palette.picked === null) {
    palette.size = BRUSH_SIZES[clamp(BRUSH_SIZES.indexOf(palette.size) + growth, 0, BRUSH_SIZES.length - 1)];
    return;
  }
  const grown = growth === 0 ? picked : resized(picked, growth, parts.replica.known.edits.layout);
  const adjusted = state.pressed('rotate') ? turned(grown) : grown;
  if (state.pressed('dismantle')) desk.put(null, palette.picked);
  else if (adjusted !== picked) desk.put(adjusted, palette.picked);
  else if (state.pressed('interact')) openScreenOf(desk, palette.picked, picked);
}

/** Returns what turns each step's buttons into edits. */
export function createHandiwork(desk: Desk, eye: Vector3): (state: ControlState, look: Look) => void {
  const { palette } = desk;
  const { terrain, edits, content } = desk.parts.replica.known;
  /** From the press of the button until it is let go. */
  let stroke: { steps: number; hasChanged: boolean; grip: GroundPoint | null } | null = null;

  function dab(look: Look, tool: Brush): boolean {
    const target = sightOn(eye, look, terrain);
    if (!target) return false;
    const biome = edits.layout.land.biomes.findIndex(
      ({ name }) => name === choiceOf(palette, 'paint', edits.layout)?.name,
    );
    desk.send({
      kind: 'dab',
      dab: { tool, x: target.x, z: target.z, radius: palette.size / 2, biome },
      continues: stroke?.hasChanged ?? false,
    });
    return true;
  }

  function targetOf(look: Look): Target | null {
    const onSolid =
      terrain.stood.models.length > 0 || content.space.land.void ? sightOnSolid(eye, look, terrain) : null;
    return onSolid ?? (content.space.land.void ? null : sightOn(eye, look, terrain));
  }

  function place(look: Look): boolean {
    const target = targetOf(look);
    const thing = target && newThing(palette, target, look, edits.layout, edits.things);
    palette.picked = thing ? desk.put(thing, null) : null;
    if (thing && palette.picked !== null) openScreenOf(desk, palette.picked, thing);
    else desk.tell(EDITOR_TEXT.nowhere);
    return thing !== null;
  }

  /** A thing slides over the level at which it was taken hold of, so that it does not jump to the crosshair. */
  function drag(look: Look, held: NonNullable<typeof stroke>): boolean {
    const { picked } = desk;
    if (!picked) return false;
    const { x, y, z } = ringOf(picked, edits.layout);
    const target = sightOn(eye, look, terrain, y === undefined ? undefined : () => y);
    if (!target) return false;
    held.grip ??= { x: x - target.x, z: z - target.z };
    const to = { x: target.x + held.grip.x, z: target.z + held.grip.z };
    if (groundDistance(to, { x, z }) < DRAG_METRES) return false;
    desk.put(movedTo(picked, to.x, to.z), palette.picked, held.hasChanged);
    return true;
  }

  return (state, look) => {
    choose(desk, state);
    adjust(desk, state);
    const { tool } = palette;
    if (state.pressed('use')) {
      if (tool === 'pick') palette.picked = thingInSight(eye, look, edits.things, edits.layout, terrain.land);
      stroke = { steps: 0, hasChanged: false, grip: null };
      stroke.hasChanged = isBrush(tool)
        ? dab(look, tool)
        : tool === 'pick'
          ? drag(look, stroke)
          : place(look);
    } else if (!state.held('use')) {
      stroke = null;
    } else if (stroke && ++stroke.steps >= DAB_STEPS && !desk.isBusy) {
      stroke.steps = 0;
      if (isBrush(tool) ? dab(look, tool) : drag(look, stroke)) stroke.hasChanged = true;
    }
  };
}
