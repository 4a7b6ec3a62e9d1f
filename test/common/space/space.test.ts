import { expect, test } from 'vitest';
import { createContent } from '#common/space/content.ts';
import { parseSpace } from '#common/space/space.ts';
import { ADDRESS, provingGround } from '#test/worker/support/proving-ground.ts';

test('content is named by its pack’s address', () => {
  expect(createContent(ADDRESS, provingGround()).items.named('spear').id).toBe(`${ADDRESS}#spear`);
});

test('a page that is not JSON is refused by name', () => {
  expect(() => parseSpace('<!doctype html>', 'there.json')).toThrow(
    /^there.json is not a valid space. Invalid JSON/,
  );
});

test.each([
  [(space) => (space.format = 2), /format: It was made for another version/],
  [(space) => (space.items[1].stackSize = 0), /items\.1\.stackSize/],
  [(space) => delete space.spawns.start, /spawn point named "start"/],
  [(space) => (space.recipes[0].costs = { gold: 1 }), /no item named "gold"/],
  [(space) => (space.pieces = []), /no piece named "/],
  [(space) => (space.pieces[0].model = 'constructor'), /no model named "constructor"/],
  [(space) => space.items.push(space.items[0]), /more than one item named "wood"/],
])('a faulty space is refused with the cause: %s', (change, message) => {
  expect(() => createContent(ADDRESS, provingGround(change))).toThrow(message);
});
