import { isGltf } from '#common/space/address.ts';
import './editor.css';
import { groundDistance } from '#common/math/point.ts';
import { toName } from '#common/space/fields.ts';
import { loadCode } from '../page.ts';
import type { FrameParts } from '../play/frame.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { offerDownload } from '../storage/offer-download.ts';
import { EDITOR_TEXT } from '../ui/text/editor.ts';
import { bringModel } from './bring-model.ts';
import { createDesk, type Desk } from './desk.ts';
import { createEditorBar } from './editor-bar.ts';
import { createEditorScreen } from './editor-screen.ts';
import { fly, sightOn } from './flight.ts';
import { createHandiwork, inscriberOf } from './handiwork.ts';
import { createMarksLayer, type MarksLayer } from './marks-layer.ts';
import { isBrush } from './palette.ts';
import { ringOf } from './things.ts';

/** Flying starts from this far above the camera, and looking this many radians down. */
const LIFT_OFF = { metres: 12, pitch: -0.4, inScene: 0.5 };
/** The host tells of what is round the hunter, so the hunter is brought along from this far off. */
const LEASH_METRES = 90;

/** Shapes the space from the air. Only the owner has one, and everyone sees what it does. */
export interface Editor {
  readonly isOpen: boolean;
  open(): void;
  close(): void;
  /** Each frame. While it is open it takes the camera, and says so. */
  direct(): boolean;
  takeDrop(files: readonly File[], words: string): void;
}

function markThings({ parts, picked, palette }: Desk, marks: MarksLayer): void {
  const { things, layout } = parts.replica.known.edits;
  for (const [id, thing] of things) {
    if (id === palette.picked && !isBrush(palette.tool)) continue;
    if (thing.kind === 'spawns') marks.ring(ringOf(thing, layout), 'spawn');
    if (thing.kind === 'ranges') marks.ring(ringOf(thing, layout), 'range');
  }
  if (picked && !isBrush(palette.tool)) marks.ring(ringOf(picked, layout), 'chosen');
}

async function exportAs({ parts, tell }: Desk, session: LastingSession, title: string): Promise<void> {
  tell(EDITOR_TEXT.exporting);
  const [{ exportSpace }, built = []] = await Promise.all([
    loadCode(import('./export-space.ts')),
    session.control?.builtIn(parts.scenery.content.address),
  ]);
  const zip = await exportSpace(parts, title, built);
  offerDownload(new Blob([zip as BlobPart], { type: 'application/zip' }), `${toName(title, 'space')}.zip`);
  tell(EDITOR_TEXT.exported);
}

export function createEditor(parts: FrameParts, session: LastingSession, until: AbortSignal): Editor {
  const { page, scenery, controls } = parts;
  const { stage, terrain, content } = scenery;
  const isVoid = content.space.land.void === true;
  const desk = createDesk(parts, session);
  const eye = stage.camera.position.clone();
  const work = createHandiwork(desk, eye);
  const marks = createMarksLayer(stage, terrain.land);
  let stoodAt = { x: 0, z: 0 };
  let isOpen = false;

  function setOpen(open: boolean): void {
    isOpen = open;
    document.documentElement.classList.toggle('editing', open);
    controls.divert = open
      ? (state) => {
          fly(eye, state, controls.look, terrain, isVoid);
          work(state, controls.look);
        }
      : null;
    if (!until.aborted) desk.send({ kind: 'open', isOpen: open });
  }

  function standBelow(): void {
    stoodAt = { x: eye.x, z: eye.z };
    desk.send({ kind: 'stand', at: { ...stoodAt, ceiling: eye.y } });
  }

  const editor: Editor = {
    get isOpen() {
      return isOpen;
    },
    open() {
      eye.copy(stage.camera.position).y += isVoid ? LIFT_OFF.inScene : LIFT_OFF.metres;
      controls.look.pitch = LIFT_OFF.pitch;
      stoodAt = { x: eye.x, z: eye.z };
      setOpen(true);
    },
    close() {
      standBelow();
      controls.look.pitch = 0;
      setOpen(false);
    },
    direct() {
      if (isOpen && !session.control) setOpen(false);
      if (!isOpen) return false;
      const { hunter } = controls;
      stage.camera.position.copy(eye);
      stage.camera.rotation.set(hunter.pitch, hunter.yaw, 0);
      if (!isVoid && groundDistance(eye, stoodAt) > LEASH_METRES) standBelow();
      const target = isVoid ? null : sightOn(eye, hunter, terrain);
      const { tool, size } = desk.palette;
      const radius = isBrush(tool) ? size / 2 : tool === 'range' ? size : 0.5;
      if (target && tool !== 'pick') marks.ring({ x: target.x, z: target.z, radius }, 'brush');
      markThings(desk, marks);
      return true;
    },
    takeDrop(files, words) {
      const { picked, palette } = desk;
      if (files.some(({ name }) => isGltf(name))) bringModel(desk, files).catch(desk.report);
      else if (picked?.kind !== 'surfaces' || palette.picked === null) desk.tell(EDITOR_TEXT.pickSurface);
      else
        parts.surfaces?.withShowroom(({ putUp }) =>
          putUp(files.at(0) ?? words, inscriberOf(desk, palette.picked ?? 0)),
        );
    },
  };

  function takeShortcut(event: KeyboardEvent): void {
    const letter = event.key.toLowerCase();
    if (
      !isOpen ||
      !(event.ctrlKey || event.metaKey) ||
      event.target instanceof HTMLInputElement ||
      (letter !== 'z' && letter !== 'y')
    )
      return;
    event.preventDefault();
    desk.send({ kind: letter === 'y' || event.shiftKey ? 'redo' : 'undo' });
  }

  stage.add(marks);
  addEventListener('keydown', takeShortcut, { signal: until });
  until.addEventListener('abort', () => setOpen(false));
  page.ui.extend((ui) => {
    const screen = createEditorScreen(ui, desk, {
      bringIn: (files) => void bringModel(desk, files).catch(desk.report),
      exportAs: (title) => void exportAs(desk, session, title).catch(desk.report),
      stop: editor.close,
    });
    return {
      ...createEditorBar(ui, desk),
      screenFor: (action) => (isOpen && action === 'inventory' ? screen : undefined),
    };
  });
  return editor;
}
