import { expect, test } from 'vitest';

const sources = Object.entries(
  import.meta.glob<string>('../../../client/render/**/*.{glsl,ts}', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

function filesWith(pattern) {
  return sources.filter(([, source]) => pattern.test(source)).map(([path]) => path.split('render/').at(-1));
}

test('no shader lowers its precision, which makes figures jitter on phones', () => {
  expect(filesWith(/\bhighp\b/)).toContain('shaders/environment.glsl');
  expect(filesWith(/\b(lowp|mediump)\b/)).toEqual([]);
});

test('every material comes from the factory, so that all compile before play', () => {
  expect(filesWith(/new \w*Material\(/)).toEqual(['materials.ts']);
});

test('nothing relies on multi-draw, which Firefox lacks', () => {
  expect(filesWith(/BatchedMesh|multi_draw/)).toEqual([]);
});
