import { expect, test } from 'vitest';
import { choosePrompt } from '#client/play/choose-prompt.ts';

const OFFERS = {
  nothing: null,
  branch: { verb: 'pick-up', refusal: null },
  'busy fire': { verb: 'cook', refusal: 'station-full' },
  'unspoken door': { verb: 'open', refusal: null, isUnspoken: true },
  'door behind': { verb: 'close', refusal: null, isAside: true },
  wall: { verb: 'build', refusal: null },
  meat: { verb: 'eat', refusal: null },
  bite: { verb: 'reel', refusal: null },
  tree: { verb: 'chop', refusal: null },
};

test.each([
  ['nothing', 'meat', 1, 'meat'],
  ['nothing', 'meat', 6, 'nothing'],
  ['busy fire', 'meat', 1, 'meat'],
  ['busy fire', 'meat', 6, 'busy fire'],
  ['branch', 'meat', 1, 'branch'],
  ['branch', 'bite', 60, 'bite'],
  ['branch', 'wall', 60, 'branch'],
  ['door behind', 'wall', 60, 'wall'],
  ['door behind', 'nothing', 60, 'door behind'],
  ['unspoken door', 'nothing', 0, 'nothing'],
  ['unspoken door', 'tree', 60, 'tree'],
])('with %s in reach and %s to use for %i seconds, the prompt is %s', (touchable, usable, seconds, shown) => {
  expect(choosePrompt(OFFERS[touchable], OFFERS[usable], seconds)).toBe(OFFERS[shown]);
});
