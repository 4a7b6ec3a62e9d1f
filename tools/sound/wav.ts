/** A recording as its file has it. */
export interface Recording {
  sampleRate: number;
  channels: Float32Array[];
}

const FORMAT = { integer: 1, float: 3, extensible: 0xfffe };
const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const LEAST_FORMAT_BYTES = 16;
const SUBFORMAT_OFFSET = 24;
const RATES = { least: 4000, most: 384_000 };

/** Editors put markers, tags and padding before and after the sound, each chunk padded to an even length. */
function chunksOf(file: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length; ) {
    const name = file.toString('latin1', at, at + 4);
    // A recorder that cannot go back to write the length leaves it at nothing, or at more than the file.
    const length = file.readUInt32LE(at + 4) || (name === 'data' ? file.length : 0);
    at += CHUNK_HEADER_BYTES;
    if (!chunks.has(name)) chunks.set(name, file.subarray(at, at + length));
    at += length + (length % 2);
  }
  return chunks;
}

function sampleReader(format: number, bytes: number, data: Buffer): (at: number) => number {
  if (format === FORMAT.float && bytes === 4) return (at) => data.readFloatLE(at);
  if (format === FORMAT.float && bytes === 8) return (at) => data.readDoubleLE(at);
  if (format === FORMAT.integer && bytes === 1) return (at) => data[at] / 128 - 1;
  if (format === FORMAT.integer && [2, 3, 4].includes(bytes))
    return (at) => data.readIntLE(at, bytes) / 2 ** (8 * bytes - 1);
  throw new Error('its sound is compressed. Export it again as PCM or floating point');
}

/** Reads integer and floating-point WAV, Broadcast WAV and RF64. Throws the reason if it cannot. */
export function readWav(file: Buffer): Recording {
  if (!/^(RIFF|RF64|BW64).{4}WAVE/s.test(file.toString('latin1', 0, RIFF_HEADER_BYTES)))
    throw new Error('it is not a WAV file');
  const chunks = chunksOf(file);
  const [header, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!header || !data || header.length < LEAST_FORMAT_BYTES) throw new Error('it is cut short');
  const isExtensible = header.readUInt16LE(0) === FORMAT.extensible && header.length > SUBFORMAT_OFFSET + 1;
  const channelCount = header.readUInt16LE(2);
  const sampleRate = header.readUInt32LE(4);
  const frameBytes = header.readUInt16LE(12);
  const sampleBytes = frameBytes / channelCount;
  const read = sampleReader(header.readUInt16LE(isExtensible ? SUBFORMAT_OFFSET : 0), sampleBytes, data);
  if (sampleRate < RATES.least || sampleRate > RATES.most) throw new Error(`its rate is ${sampleRate} Hz`);
  const frames = new Float32Array(Math.floor(data.length / frameBytes));
  const channels = Array.from({ length: channelCount }, (_, channel) =>
    frames.map((_sample, frame) => read(frame * frameBytes + channel * sampleBytes) || 0),
  );
  return { sampleRate, channels };
}
