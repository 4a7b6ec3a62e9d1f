import { expect, test } from 'vitest';
import { createEnvironment } from '#client/render/environment.ts';
import { packUniforms } from '#client/render/packed-uniforms.ts';

test('each name that a shader reads stands for the value of that name', () => {
  const environment = createEnvironment();
  const packed = packUniforms(environment);
  const macros = [...packed.declarations.matchAll(/#define (\w+) uPacked\[(\d+)]\.(\w+)/g)];
  let next = 1;
  const wanted = macros.map(([, name, , swizzle]) => {
    const numbers = Array.from(swizzle, () => next++);
    if (numbers.length === 1) environment[name].value = numbers[0];
    else environment[name].value.fromArray(numbers);
    return numbers;
  });
  packed.pack();
  const { uPacked, ...unpacked } = packed.uniforms;
  const read = macros.map(([, , row, swizzle]) =>
    Array.from(swizzle, (axis) => uPacked.value[row * 4 + 'xyzw'.indexOf(axis)]),
  );
  expect(read).toEqual(wanted);
  expect([...macros.map(([, name]) => name), ...Object.keys(unpacked)].toSorted()).toEqual(
    Object.keys(environment).toSorted(),
  );
});
