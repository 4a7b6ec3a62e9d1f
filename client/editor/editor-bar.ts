import type { Action } from '../input/action.ts';
import { element, shownSetter, textSetter } from '../ui/dom.ts';
import { EDITOR_TEXT as WORDS } from '../ui/text/editor.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';
import { button } from '../ui/widgets.ts';
import type { Desk } from './desk.ts';
import { choiceOf, isBrush, isChoosing } from './palette.ts';

type Adjustment = keyof typeof WORDS.actions;

function canAdjust(action: Adjustment, { palette, picked }: Desk): boolean {
  if (isBrush(palette.tool) || !picked)
    return isBrush(palette.tool) && (action === 'block' || action === 'dodge');
  if (action === 'interact') return picked.kind === 'portals' || picked.kind === 'surfaces';
  if (action === 'rotate') return picked.kind !== 'ranges';
  return action === 'dismantle' || picked.kind === 'placed' || picked.kind === 'ranges';
}

/** The tool in hand, which opens the editor's screen, and what else can be done just now. */
export function createEditorBar({ actions, hints }: UiContext, desk: Desk): LivePart {
  const { palette, parts, history } = desk;
  function actionButton(action: Action, label: Node | string, classNames = ''): HTMLElement {
    const node = element('button', `hud-button ${classNames}`, [label, hints.chip(action)], {
      type: 'button',
    });
    actions.fingers.bindButton(node, action);
    return node;
  }
  const toolName = element('strong');
  const setToolName = textSetter(toolName);
  const adjustments = (Object.keys(WORDS.actions) as Adjustment[]).map((action) => {
    const node = actionButton(action, WORDS.actions[action]);
    return { action, node, setShown: shownSetter(node) };
  });
  const [undo, redo] = (['undo', 'redo'] as const).map((kind) =>
    button('hud-button for-touch', [WORDS[kind]], () => desk.send({ kind })),
  );
  const [setUndoShown, setRedoShown] = [undo, redo].map(shownSetter);
  const flying = (['jump', 'crouch'] as const).map((action) =>
    actionButton(action, WORDS.flying[action], 'not-for-touch'),
  );
  return {
    element: element('div', 'editor-bar', [
      actionButton('inventory', toolName, 'editor-tool'),
      ...adjustments.map(({ node }) => node),
      ...flying,
      undo,
      redo,
    ]),
    refresh() {
      const { tool, size } = palette;
      const choice = isChoosing(tool)
        ? choiceOf(palette, tool, parts.replica.known.edits.layout)?.title
        : undefined;
      setToolName(
        [WORDS.tools[tool], choice, isBrush(tool) && WORDS.metres(size)].filter(Boolean).join(' · '),
      );
      for (const { action, setShown } of adjustments) setShown(canAdjust(action, desk));
      setUndoShown(history.canUndo);
      setRedoShown(history.canRedo);
    },
  };
}
