type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string;

/** Builds an element. Strings become text nodes, so nothing passed here is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classNames = '',
  children: readonly Child[] = [],
  attributes: Attributes = {},
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (classNames !== '') node.className = classNames;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function svgElement(tag: string, attributes: Attributes, children: readonly Node[] = []): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** Wraps `apply` so that it runs only for a new value. It is how a frame leaves the page untouched. */
export function whenChanged<Value>(apply: (value: Value) => void): (value: Value) => void {
  let applied = false;
  let last: Value;
  return (value) => {
    if (applied && value === last) return;
    applied = true;
    last = value;
    apply(value);
  };
}

export function textSetter(node: Element): (text: string) => void {
  return whenChanged((text) => {
    node.textContent = text;
  });
}

export function classSetter(node: Element, className: string): (present: boolean) => void {
  return whenChanged((present) => node.classList.toggle(className, present));
}

export function shownSetter(node: HTMLElement): (shown: boolean) => void {
  return whenChanged((shown) => {
    node.hidden = !shown;
  });
}

/** Sets a CSS variable, ignoring changes finer than `step`. */
export function variableSetter(node: HTMLElement, name: string, step: number): (value: number) => void {
  const setSteps = whenChanged((steps: number) => node.style.setProperty(name, String(steps * step)));
  return (value) => setSteps(Math.round(value / step));
}

/** Plays the element's `pulse` animation from its start. */
export function pulse(node: HTMLElement): void {
  node.classList.add('pulse');
  for (const animation of node.getAnimations()) animation.currentTime = 0;
  node.addEventListener('animationend', () => node.classList.remove('pulse'), { once: true });
}
