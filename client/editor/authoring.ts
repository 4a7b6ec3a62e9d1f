import { WORKSHOP } from '#common/space/address.ts';
import { onDrop } from '../drops.ts';
import { loadCode, type Page } from '../page.ts';
import type { FrameParts } from '../play/frame.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import type { PauseChoice } from '../ui/screens/pause.ts';
import { EDITOR_TEXT } from '../ui/text/editor.ts';

/** Pages on their way to the workshop, where the editor is to open by itself. */
const setOut = new WeakSet<Page>();

/** Offers the editor, whose code is fetched when it is first opened, and hands on what is dropped. Returns its place on the pause screen. */
export function offerEditor(
  parts: FrameParts,
  session: LastingSession,
  until: AbortSignal,
): () => PauseChoice[] {
  const { page, scenery } = parts;
  const isEditable = scenery.content.space.lenders.length > 0;

  async function open(): Promise<void> {
    page.ui.closeScreens();
    const { createEditor } = await loadCode(import('./editor.ts'));
    if (!until.aborted) (parts.editor ??= createEditor(parts, session, until)).open();
  }

  function stop(): void {
    page.ui.closeScreens();
    parts.editor?.close();
  }

  function goToWorkshop(): void {
    setOut.add(page);
    parts.travel?.go({ kind: 'space', address: WORKSHOP, spawn: null });
  }

  onDrop((dropped) => {
    const [files, words] = [[...dropped.files], dropped.getData('text/plain')];
    if (page.ui.screen === 'surface') page.ui.closeScreens();
    if (parts.editor?.isOpen) parts.editor.takeDrop(files, words);
    else parts.surfaces?.takeDrop(files.at(0) ?? words);
  }, until);
  if (setOut.delete(page) && isEditable) void open();

  return () => {
    if (!session.control) return [];
    if (!isEditable) return [{ label: EDITOR_TEXT.make, choose: goToWorkshop, isLate: true }];
    return [
      parts.editor?.isOpen
        ? { label: EDITOR_TEXT.stop, choose: stop }
        : { label: EDITOR_TEXT.edit, choose: () => void open() },
    ];
  };
}
