import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOME_SPACE } from '#common/space/address.ts';
import { SITE_FOLDER, useHarness } from '../harness/harness.ts';
import { skipDrawing } from '../interface/hands.ts';

const harness = useHarness();
const TILE_CORNER = { x: -1138, z: 1934 };
const OPEN_SEA = { x: 4050, z: 4050 };

test('a world opens again wherever it was left: at each cave, pool and lair, by a corner of tiles, and at sea', async () => {
  const { land } = JSON.parse(readFileSync(join(SITE_FOLDER, HOME_SPACE), 'utf8'));
  const player = await harness.play('?world=anywhere&creatures=0', { prepare: skipDrawing });
  for (const { x, z } of [...land.sites, ...Object.values(land.places), TILE_CORNER, OPEN_SEA]) {
    for (const line of ['god on', `teleport ${x} ${z}`, 'save']) await player.run(line);
    await player.page.reload();
    await player.waitUntilPlayable();
    const { player: at } = await player.status();
    expect(Math.hypot(at.x - x, at.z - z)).toBeLessThan(30);
  }
});
