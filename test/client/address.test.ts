import { expect, test } from 'vitest';
import { parseAddress } from '#client/address.ts';

const parse = (rest) => parseAddress(new URL(`https://games.example/fernwild/${rest}`));

test('a bare address shows the title for the home island', () => {
  expect(parse('index.html')).toMatchObject({
    site: new URL('https://games.example/fernwild/'),
    skipsTitle: false,
    space: 'spaces/island/space.json',
    joinCode: null,
    debug: false,
  });
});

test('the parts combine', () => {
  expect(
    parse('?world=My%20camp&seed=7&creatures=0&host&quality=low&debug&server=http://lan:9#at=cove'),
  ).toMatchObject({
    world: 'My camp',
    skipsTitle: true,
    seed: 7,
    population: 0,
    hosts: true,
    quality: 'low',
    debug: true,
    server: new URL('http://lan:9'),
    spawn: 'cove',
  });
  expect(parse('#join=ABCDEFGH23&debug')).toMatchObject({ joinCode: 'ABCDEFGH23', debug: true });
});

test('a space on this site keeps a relative address, and any other its whole one', () => {
  expect(parse('?space=https://games.example/fernwild/spaces/hub/space.json').space).toBe(
    'spaces/hub/space.json',
  );
  expect(parse('?space=../other/space.json').space).toBe('https://games.example/other/space.json');
});

test.each([
  ['?creatures=lots', /"creatures" in the address must be a number from 0 to 100000, not "lots"/],
  ['?seed=', /"seed" in the address/],
  ['?quality=ultra', /one of minimal, low, medium, high/],
  ['?space=javascript:alert(1)', /must be an http or https address/],
])('%s is refused with the cause', (rest, message) => {
  expect(() => parse(rest)).toThrow(message);
});
