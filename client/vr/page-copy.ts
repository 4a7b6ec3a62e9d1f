import type { FetchGate } from '../fetch-gate.ts';
import { element, svgElement } from '../ui/dom.ts';

// A picture has no focus and no pointer, so the copy marks the focused control with a class.
const FOCUSED = 'has-focus';
const PICTURE_STYLE = 'html, body { background: none }';

function collectStyles(): string {
  return [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
    .join('')
    .replaceAll(':focus-within', `:has(.${FOCUSED})`)
    .replaceAll(/:focus(-visible)?|:hover/g, `.${FOCUSED}`)
    .concat(PICTURE_STYLE);
}

function toDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.addEventListener('load', () => resolve(reader.result as string)));
}

/** Copies the interface as it stands into an SVG picture, which the browser can draw like any other. */
export interface PageCopier {
  /** The same text for as long as the interface looks the same. */
  markup(): string;
  toPicture(markup: string): Promise<HTMLImageElement>;
}

export function createPageCopier(root: HTMLElement, gate: FetchGate): PageCopier {
  const serialiser = new XMLSerializer();
  const drawings = document.querySelector('body > svg');
  /** A picture may load no files, so they go inside it. */
  const inlined = new Map<string, string>();
  let styles = { sheets: 0, markup: '' };

  function inline(address: string): string {
    if (!address.startsWith('http')) return address;
    if (!inlined.has(address)) {
      inlined.set(address, '');
      const type = address.endsWith('.svg') ? 'image/svg+xml' : 'image/png';
      gate.download(new URL(address)).then(
        async (bytes) => inlined.set(address, await toDataUrl(new Blob([bytes.slice()], { type }))),
        () => inlined.delete(address),
      );
    }
    return inlined.get(address) ?? '';
  }

  function copyOf(node: Node): Node {
    if (!(node instanceof HTMLElement)) return node.cloneNode(true);
    const copy = node.cloneNode() as HTMLElement;
    if (getComputedStyle(node).display === 'none') return element('span', '', [], { hidden: '' });
    if (node === document.activeElement) copy.classList.add(FOCUSED);
    if (node instanceof HTMLInputElement) copy.setAttribute('value', node.value);
    else if (node instanceof HTMLImageElement) copy.setAttribute('src', inline(node.src));
    else if (node instanceof HTMLCanvasElement) {
      copy.style.background = `url(${node.toDataURL()}) 0 0 / 100% 100%`;
    }
    copy.append(...Array.from(node.childNodes, copyOf));
    if (node.scrollTop > 0 || node.scrollLeft > 0) {
      for (const child of copy.children as Iterable<HTMLElement>)
        child.style.translate = `${-node.scrollLeft}px ${-node.scrollTop}px`;
    }
    return copy;
  }

  return {
    markup() {
      const page = document.documentElement.cloneNode() as HTMLElement;
      page.append(element('body', '', [copyOf(root)]));
      return serialiser.serializeToString(page);
    },
    async toPicture(markup) {
      if (styles.sheets !== document.styleSheets.length) {
        const parts = [svgElement('style', {}, [new Text(collectStyles())]), ...(drawings?.children ?? [])];
        const text = parts.map((part) => serialiser.serializeToString(part)).join('');
        styles = { sheets: document.styleSheets.length, markup: text };
      }
      const size = `width="${innerWidth}" height="${innerHeight}"`;
      const { fontSize } = getComputedStyle(document.documentElement);
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} style="font-size:${fontSize}">${styles.markup}<foreignObject ${size}>${markup}</foreignObject></svg>`;
      const picture = new Image();
      picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await picture.decode();
      return picture;
    },
  };
}
