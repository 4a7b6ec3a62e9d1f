import { expect, test } from 'vitest';
import { createInviteCode, parseInviteCode } from '#common/protocol/invite-code.ts';

test('new codes differ, use all 32 characters and read back', () => {
  const codes = Array.from({ length: 500 }, createInviteCode);
  expect(new Set(codes).size).toBe(500);
  expect(new Set(codes.join('')).size).toBe(32);
  expect(codes.map(parseInviteCode)).toEqual(codes);
});

test.for([
  [' abcde-fghjk ', 'ABCDEFGHJK'],
  ['oOiIlL2345', '0011112345'],
  ['ABCDEFGHJ', null],
  ['ABCDEFGHJKM', null],
  ['ABCDEFGHJU', null],
] as const)('%s reads as %s', ([typed, code]) => {
  expect(parseInviteCode(typed)).toBe(code);
});
