import { expect, test } from 'vitest';
import { MAX_SAVE_BYTES } from '#common/saved-record.ts';
import { packWorldFile, unpackWorldFile } from '#common/saves/world-file.ts';
import { bytesOf } from './sample.ts';

test('a small file that unpacks past the limit is refused', async () => {
  const file = await bytesOf(packWorldFile([{ key: 'a', bytes: new Uint8Array(MAX_SAVE_BYTES) }]));
  await expect(unpackWorldFile(file)).rejects.toThrow('too large');
});
