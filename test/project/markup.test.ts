import { expect, test } from 'vitest';

const sources = import.meta.glob('../../client/**/*.ts', { eager: true, query: '?raw', import: 'default' });
const SINKS =
  /\b(innerHTML|outerHTML|insertAdjacentHTML|srcdoc|createContextualFragment|setHTMLUnsafe|document\.write)\b/;

test('the page never reads a string as markup, so names, chat and titles from a peer stay text', () => {
  expect(Object.keys(sources)).toContain('../../client/ui/dom.ts');
  expect(Object.keys(sources).filter((path) => SINKS.test(sources[path]))).toEqual([]);
});
