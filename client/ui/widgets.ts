import { type Child, element, svgElement, whenChanged } from './dom.ts';
import { glyph } from './glyphs.ts';
import type { CostView, ItemView, StackView } from './play-view.ts';
import { TEXT } from './text.ts';
import type { UiContext } from './ui-context.ts';

const LOW_CONDITION = 0.2;

export function button(
  classNames: string,
  children: readonly Child[],
  onPress: () => void,
): HTMLButtonElement {
  const parts = children.map((child) => (typeof child === 'string' ? element('span', '', [child]) : child));
  const node = element('button', classNames, parts, { type: 'button' });
  node.addEventListener('click', () => onPress());
  return node;
}

/** Closes the open screen, and then acts. */
export function closing<Given extends unknown[]>(
  ui: UiContext,
  act: (...given: Given) => void,
): (...given: Given) => void {
  return (...given) => {
    ui.screens.close();
    act(...given);
  };
}

/** A button that asks for files, and the hidden field that does the asking. */
export function filePicker(label: string, take: (files: File[]) => void, multiple = false): HTMLElement[] {
  // No `accept`: iOS greys out files of a type that it does not know.
  const picker = Object.assign(element('input', '', [], { type: 'file', hidden: true }), { multiple });
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) take(files);
  });
  return [button('button', [label], () => picker.click()), picker];
}

export function itemIcon(item: Pick<ItemView, 'iconUrl'>): HTMLImageElement {
  // Each SVG is a document of its own, and the closed screens hold a hundred.
  return element('img', 'item-icon', [], { loading: 'lazy', src: item.iconUrl, alt: '', draggable: false });
}

/** For an element of the class `costs`. A tick marks what the player has enough of. */
export function costItems(costs: readonly CostView[]): HTMLElement[] {
  return costs.map(({ item, have, count }) => {
    const icon = itemIcon(item);
    icon.alt = item.title;
    const attributes = { title: item.title };
    const parts = [icon, TEXT.outOf(have, count)];
    return have >= count
      ? element('span', 'met', [...parts, glyph('check')], attributes)
      : element('span', '', parts, attributes);
  });
}

/** The drawing is in index.html, where it shows before any script runs. */
export function masthead(): HTMLElement {
  const attributes = { class: 'wordmark', role: 'img', 'aria-label': TEXT.game };
  return element('h1', 'masthead', [
    svgElement('svg', attributes, [svgElement('use', { href: '#wordmark' })]),
  ]);
}

export function ornament(): HTMLElement {
  return element('div', 'ornament', [glyph('footprint')]);
}

export function dialog(label: string, classNames: string, children: readonly Child[]): HTMLElement {
  return element('section', `screen ${classNames}`, children, {
    role: 'dialog',
    'aria-modal': true,
    'aria-label': label,
  });
}

function watermark(): SVGElement {
  const fronds = [-76, -40].map((degrees) =>
    svgElement('use', { href: '#frond', transform: `scale(-1 1) rotate(${degrees})` }),
  );
  return svgElement(
    'svg',
    {
      class: 'watermark',
      viewBox: '-620 -620 620 620',
      preserveAspectRatio: 'xMaxYMax',
      'aria-hidden': true,
    },
    fronds,
  );
}

/** A framed screen with a heading and a close button. */
export function panel(
  ui: UiContext,
  heading: string,
  classNames: string,
  body: readonly Child[],
): HTMLElement {
  const close = button('close', [ui.hints.padChip('east'), glyph('close')], () => ui.screens.close());
  close.setAttribute('aria-label', TEXT.close);
  const top = element('div', 'panel-top', [element('h2', '', [heading]), close]);
  const screen = dialog(heading, 'veiled', [
    element('div', `panel ${classNames}`, [watermark(), top, ...body]),
  ]);
  screen.addEventListener('click', (event) => {
    if (event.target === screen) ui.screens.close();
  });
  return screen;
}

export interface Slot {
  readonly element: HTMLButtonElement;
  show(stack: StackView | null, worn: boolean): void;
}

/** One cell of the hotbar or the pack. */
export function createSlot(index: number): Slot {
  const picture = element('span', 'slot-picture');
  const count = element('span', 'slot-count');
  const wear = element('span', 'slot-wear');
  const node = element('button', 'slot', [picture, count, wear], { type: 'button' });
  const setItem = whenChanged((item: ItemView | undefined) =>
    picture.replaceChildren(item ? itemIcon(item) : ''),
  );
  return {
    element: node,
    show(stack, worn) {
      node.classList.toggle('worn', worn);
      setItem(stack?.item);
      const condition = stack?.condition ?? 1;
      wear.hidden = condition === 1;
      wear.style.setProperty('--left', String(condition));
      wear.classList.toggle('low', condition < LOW_CONDITION);
      count.textContent = stack !== null && stack.count > 1 ? String(stack.count) : '';
      const contents =
        stack === null ? TEXT.inventory.empty : TEXT.inventory.stack(stack.item.title, stack.count);
      node.setAttribute(
        'aria-label',
        TEXT.inventory.slot(index + 1, worn ? TEXT.inventory.worn(contents) : contents),
      );
    },
  };
}
