import type { Thing } from '#common/space/things.ts';
import type { Edit, History } from '#worker/editor/edit.ts';
import type { FrameParts } from '../play/frame.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { createPalette, type Palette } from './palette.ts';
import { type Standing, standingThing } from './things.ts';

/** What all the editor's parts work through. */
export interface Desk {
  readonly parts: FrameParts;
  readonly palette: Palette;
  readonly history: History;
  /** Whether the host has yet to answer. A held brush waits, so that it never runs ahead of a slow device. */
  readonly isBusy: boolean;
  /** As last asked for, which may be ahead of what the host has told. */
  readonly picked: Standing | null;
  send(edit: Edit): void;
  /** With no id it is a new thing. Returns its id. */
  put(thing: Thing | null, id: number | null, continues?: boolean): number;
  tell(text: string): void;
  report(error: unknown): void;
}

export function createDesk(parts: FrameParts, session: LastingSession): Desk {
  const { page, replica } = parts;
  const { edits } = replica.known;
  let lastPut: { id: number; thing: Thing | null } | null = null;
  let highestId = -1;
  let unanswered = 0;

  const desk = {
    parts,
    palette: createPalette(),
    history: { canUndo: false, canRedo: false },
    get isBusy() {
      return unanswered > 0;
    },
    get picked() {
      const { picked } = desk.palette;
      if (lastPut?.id !== picked) return standingThing(edits.things, picked);
      return lastPut.thing?.kind === 'imports' ? null : lastPut.thing;
    },
    send(edit: Edit): void {
      if (edit.kind === 'undo' || edit.kind === 'redo') lastPut = null;
      unanswered++;
      void Promise.resolve(session.control?.edit(edit))
        .then((history) => Object.assign(desk.history, history))
        .catch((error: unknown) => {
          lastPut = null;
          desk.report(error);
        })
        .finally(() => unanswered--);
    },
    put(thing: Thing | null, id: number | null, continues = false): number {
      highestId = Math.max(highestId, ...edits.things.keys());
      lastPut = { id: id ?? ++highestId, thing };
      desk.send({ kind: 'things', things: [[lastPut.id, thing]], continues });
      return lastPut.id;
    },
    tell: (text: string): void => page.ui.notify({ kind: 'told', text }),
    report: page.ui.warn,
  };
  return desk;
}
