import { element, whenChanged } from '../ui/dom.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createCycler, settingRow } from '../ui/screens/setting-rows.ts';
import { createTextField } from '../ui/text-field.ts';
import { EDITOR_TEXT as WORDS } from '../ui/text/editor.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, closing, filePicker, panel } from '../ui/widgets.ts';
import type { Desk } from './desk.ts';
import {
  BRUSH_SIZES,
  choiceOf,
  choicesFor,
  HERD_SIZES,
  isBrush,
  isChoosing,
  type Tool,
  TOOLS,
} from './palette.ts';

const MAX_TITLE_LENGTH = 80;

export interface EditorCommands {
  bringIn(files: File[]): void;
  exportAs(title: string): void;
  stop(): void;
}

function row<Value>(
  label: string,
  values: readonly Value[],
  present: Value,
  titleOf: (value: Value) => string,
  set: (value: Value) => void,
): HTMLElement {
  const cycler = createCycler(label, values, titleOf, (value) => {
    set(value);
    cycler.show(value);
  });
  cycler.show(present);
  return cycler.row;
}

function optionsFor({ palette, parts }: Desk, tool: Tool): HTMLElement[] {
  const { layout } = parts.replica.known.edits;
  const rows: HTMLElement[] = [];
  const choice = isChoosing(tool) && choiceOf(palette, tool, layout);
  if (isChoosing(tool) && choice)
    rows.push(
      row(
        WORDS.choices[tool],
        choicesFor(tool, layout),
        choice,
        ({ title }) => title,
        ({ name }) => (palette.chosen[tool] = name),
      ),
    );
  if (isBrush(tool) || tool === 'range')
    rows.push(row(WORDS.size, BRUSH_SIZES, palette.size, WORDS.metres, (size) => (palette.size = size)));
  if (tool === 'range')
    rows.push(row(WORDS.count, HERD_SIZES, palette.count, String, (count) => (palette.count = count)));
  return rows;
}

export function createEditorScreen(ui: UiContext, desk: Desk, commands: EditorCommands): Screen {
  const { palette } = desk;
  const tools = TOOLS.map((tool) => button('button', [WORDS.tools[tool]], () => (palette.tool = tool)));
  const options = element('div');
  const ownTitle = desk.parts.scenery.content.space.title;
  const title = Object.assign(createTextField(ui, WORDS.title, MAX_TITLE_LENGTH), { value: ownTitle });
  function showTool(tool: Tool): void {
    for (const [index, node] of tools.entries())
      node.setAttribute('aria-pressed', String(TOOLS[index] === tool));
    options.replaceChildren(...optionsFor(desk, tool));
  }
  const followTool = whenChanged(showTool);
  const body = element('div', 'scrolls', [
    element('div', 'editor-tools', tools),
    options,
    element('div', 'button-row', [
      ...(['undo', 'redo'] as const).map((kind) =>
        button('button', [WORDS[kind]], () => desk.send({ kind })),
      ),
      ...filePicker(WORDS.import, closing(ui, commands.bringIn), true),
    ]),
    settingRow(WORDS.title, [title]),
    element('div', 'button-row', [
      button('button', [WORDS.stop], closing(ui, commands.stop)),
      button(
        'button primary',
        [WORDS.export],
        closing(ui, () => commands.exportAs(title.value.trim() || ownTitle)),
      ),
    ]),
  ]);
  return {
    name: 'editor',
    element: panel(ui, WORDS.heading, 'form editor', [body]),
    dismissible: true,
    enter() {
      showTool(palette.tool);
      return tools[TOOLS.indexOf(palette.tool)];
    },
    refresh: () => followTool(palette.tool),
  };
}
