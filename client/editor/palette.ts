import type { Space } from '#common/space/space.ts';

const BRUSHES = ['raise', 'lower', 'smooth', 'paint'] as const;
export const TOOLS = [...BRUSHES, 'prop', 'pick', 'range', 'spawn', 'portal', 'surface'] as const;
/** Metres across. */
export const BRUSH_SIZES = [6, 10, 16, 24, 40, 64, 100] as const;
export const HERD_SIZES = [1, 2, 3, 5, 8, 12, 20] as const;

export type Brush = (typeof BRUSHES)[number];
export type Tool = (typeof TOOLS)[number];
export type Choice = { readonly name: string; readonly title: string };
export type ChoosingTool = 'paint' | 'prop' | 'range' | 'surface';

/** What the author has in hand. */
export interface Palette {
  tool: Tool;
  size: (typeof BRUSH_SIZES)[number];
  count: (typeof HERD_SIZES)[number];
  /** By name, what each tool lays down. */
  readonly chosen: Partial<Record<ChoosingTool, string>>;
  /** The id of the thing last placed or picked. */
  picked: number | null;
}

export function createPalette(): Palette {
  return { tool: 'raise', size: 24, count: 5, chosen: { paint: 'forest' }, picked: null };
}

export function isBrush(tool: Tool): tool is Brush {
  return BRUSHES.some((brush) => brush === tool);
}

export function isChoosing(tool: Tool): tool is ChoosingTool {
  return tool === 'paint' || tool === 'prop' || tool === 'range' || tool === 'surface';
}

export function choicesFor(
  tool: ChoosingTool,
  { land, props, imports, species, pieces }: Space,
): readonly Choice[] {
  if (tool === 'paint') return land.biomes;
  if (tool === 'surface') return pieces.filter(({ surface }) => surface);
  if (tool === 'range')
    return species.filter(({ life, model }) => model !== undefined || life.range.abundance > 0);
  const isBody = ({ name }: Choice): boolean => species.some(({ model }) => model === name);
  return [
    ...imports.filter((model) => !isBody(model)).toReversed(),
    ...props.filter(({ collider }) => collider),
    ...props.filter(({ collider }) => !collider),
  ];
}

export function choiceOf({ chosen }: Palette, tool: ChoosingTool, layout: Space): Choice | undefined {
  const choices = choicesFor(tool, layout);
  return choices.find(({ name }) => name === chosen[tool]) ?? choices.at(0);
}

export function stepThrough<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}
