import type { Hearing } from '../../audio/hearing.ts';
import { GLIDE_SECONDS } from '../../audio/mixer.ts';

const OPUS = { codec: 'opus', sampleRate: 48_000, numberOfChannels: 1 };
const PACKET_MICROSECONDS = 20_000;
/** Speech starts this long after it comes, so that uneven arrival leaves no gaps. Beyond the second, it is dropped. */
const CUSHION_SECONDS = { least: 0.15, most: 0.7 };
const MAX_UNDECODED_PACKETS = 50;

/** One friend's voice, from where they stand. */
export interface Speaker {
  readonly isSpeaking: boolean;
  play(packets: readonly Uint8Array[], hearing: Readonly<Hearing>): void;
  close(): void;
}

export function createSpeaker(context: AudioContext): Speaker {
  const tone = new BiquadFilterNode(context, { type: 'lowpass' });
  const level = new GainNode(context, { gain: 0 });
  const side = new StereoPannerNode(context);
  tone.connect(level).connect(side).connect(context.destination);
  let decoder: AudioDecoder | null = null;
  let packetsHeard = 0;
  let endsAt = 0;

  function schedule(audio: AudioData): void {
    const buffer = new AudioBuffer({ length: audio.numberOfFrames, sampleRate: audio.sampleRate });
    audio.copyTo(buffer.getChannelData(0), { planeIndex: 0, format: 'f32-planar' });
    audio.close();
    if (endsAt <= context.currentTime) endsAt = context.currentTime + CUSHION_SECONDS.least;
    if (endsAt > context.currentTime + CUSHION_SECONDS.most) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(tone);
    source.start(endsAt);
    endsAt += buffer.duration;
  }

  function decode(data: Uint8Array): void {
    // A packet that makes no sense closes the decoder, and the next packet gets a new one.
    if (decoder?.state !== 'configured') {
      decoder = new AudioDecoder({ output: schedule, error() {} });
      decoder.configure(OPUS);
    }
    if (data.length === 0 || decoder.decodeQueueSize > MAX_UNDECODED_PACKETS) return;
    decoder.decode(
      new EncodedAudioChunk({ type: 'key', timestamp: packetsHeard++ * PACKET_MICROSECONDS, data }),
    );
  }

  return {
    get isSpeaking() {
      return endsAt > context.currentTime;
    },
    play(packets, { gain, pan, cutoffHertz }) {
      level.gain.setTargetAtTime(gain, context.currentTime, GLIDE_SECONDS);
      side.pan.setTargetAtTime(pan, context.currentTime, GLIDE_SECONDS);
      tone.frequency.setTargetAtTime(
        Math.min(cutoffHertz, context.sampleRate / 2),
        context.currentTime,
        GLIDE_SECONDS,
      );
      for (const packet of packets) decode(packet);
    },
    close() {
      side.disconnect();
      if (decoder?.state === 'configured') decoder.close();
    },
  };
}
