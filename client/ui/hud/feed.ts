import { type Child, element } from '../dom.ts';

/** A short list of lines that fade by themselves. */
export interface Feed {
  readonly element: HTMLElement;
  /** Adds a line, or rewrites the one that has this key and starts its time again. */
  post(key: string, classNames: string, children: readonly Child[]): void;
  has(key: string): boolean;
}

export function createFeed(classNames: string, maxLines: number, lifeSeconds: number): Feed {
  const list = element('div', `feed ${classNames}`, [], { role: 'log' });
  list.style.setProperty('--life', `${lifeSeconds}s`);
  const lines = new Map<string, { node: HTMLElement; timer: number }>();

  function remove(key: string): void {
    clearTimeout(lines.get(key)?.timer);
    lines.get(key)?.node.remove();
    lines.delete(key);
  }

  return {
    element: list,
    post(key, lineClassNames, children) {
      remove(key);
      const [oldest] = lines.keys();
      if (lines.size >= maxLines) remove(oldest);
      const node = element('p', lineClassNames, children);
      lines.set(key, { node, timer: window.setTimeout(() => remove(key), lifeSeconds * 1000) });
      list.append(node);
    },
    has: (key) => lines.has(key),
  };
}
