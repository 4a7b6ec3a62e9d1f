import { BLOCK_SAMPLES, type LandBlock } from '../land/block.ts';
import { MAX_SPACE_BYTES } from '../space/limits.ts';
import { MAX_THINGS } from '../space/things.ts';
import { MalformedError } from './bits.ts';
import { type Codec, list, optional, struct, text, unsigned } from './codec.ts';

/** Neighbouring samples differ little, so each is sent as its step from the last. */
const samplesCodec: Codec<readonly number[]> = {
  write(writer, samples) {
    for (let at = 0; at < BLOCK_SAMPLES; at++) writer.small(samples[at] - (at > 0 ? samples[at - 1] : 0), 2);
  },
  read(reader) {
    let sample = 0;
    return Array.from({ length: BLOCK_SAMPLES }, () => {
      sample += reader.small(2);
      if (Math.abs(sample) > 0x7fff) throw new MalformedError('A number is out of range');
      return sample;
    });
  },
};

export const blockCodec: Codec<LandBlock> = struct({
  index: unsigned,
  heights: samplesCodec,
  covers: samplesCodec,
});

export const EDIT_NEWS = {
  reshaped: { block: blockCodec },
  /** Each thing as JSON, or null once it is gone. */
  things: { changes: list(struct({ id: unsigned, json: optional(text(MAX_SPACE_BYTES)) }), 2 * MAX_THINGS) },
};
