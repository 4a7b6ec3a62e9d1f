import { expect, test } from 'vitest';
import { destinationOf, withScheme } from '#client/travel/destination.ts';

const site = new URL('https://game.test/play/');
const from = 'https://friend.test/garden/space.json';
const space = (address, spawn = null) => ({ kind: 'space', address, spawn });

test.each([
  ['back', { kind: 'back' }],
  ['fernwild:course#at=start', space('spaces/course/space.json', 'start')],
  ['../shed/space.json', space('https://friend.test/shed/space.json')],
  [' other.test/a/space.json ', space('https://other.test/a/space.json')],
  [
    'https://copy.test/?space=https://other.test/space.json#at=loft',
    space('https://other.test/space.json', 'loft'),
  ],
  ['other.test', { kind: 'page', url: new URL('https://other.test/') }],
  ['', null],
  ['data:text/html,hello', null],
  ['https://copy.test/?space=file:///space.json', null],
  ['http://', null],
])('a portal that is given %j leads to %j', (typed, destination) => {
  expect(destinationOf(withScheme(typed), from, site)).toEqual(destination);
});
