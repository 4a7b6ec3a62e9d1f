import { MAX_VOICE_PACKET_BYTES } from '#common/protocol/together.ts';
import captureUrl from './capture.worklet.ts?worker&url';

const BITS_PER_SECOND = 20_000;
/** Each packet holds 20 ms. */
const PACKETS_PER_MESSAGE = 3;

export interface MicrophoneOptions {
  /** Asked of each chunk, with its loudest sample. A chunk that is not wanted goes nowhere. */
  isWanted(peak: number): boolean;
  send(packets: Uint8Array[]): void;
  onLost(): void;
}

function createEncoder(sampleRate: number, { send, onLost }: MicrophoneOptions): AudioEncoder {
  const waiting: Uint8Array[] = [];
  const encoder = new AudioEncoder({
    error: onLost,
    output(chunk) {
      const packet = new Uint8Array(chunk.byteLength);
      chunk.copyTo(packet);
      if (packet.length <= MAX_VOICE_PACKET_BYTES) waiting.push(packet);
      if (waiting.length === PACKETS_PER_MESSAGE) send(waiting.splice(0));
    },
  });
  encoder.configure({ codec: 'opus', sampleRate, numberOfChannels: 1, bitrate: BITS_PER_SECOND });
  return encoder;
}

/** Asks for the microphone and encodes it. Resolves to the way to give it back. */
export async function openMicrophone(context: AudioContext, options: MicrophoneOptions): Promise<() => void> {
  await context.audioWorklet.addModule(captureUrl);
  const { sampleRate } = context;
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 },
  });
  const [track] = stream.getAudioTracks();
  const encoder = createEncoder(sampleRate, options);
  const source = new MediaStreamAudioSourceNode(context, { mediaStream: stream });
  const capture = new AudioWorkletNode(context, 'capture', { numberOfOutputs: 0 });
  let samplesSent = 0;

  capture.port.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => {
    const peak = data.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
    if (!options.isWanted(peak) || encoder.state !== 'configured') return;
    const timestamp = Math.round((samplesSent / sampleRate) * 1e6);
    const shape = { sampleRate, numberOfChannels: 1, numberOfFrames: data.length };
    const audio = new AudioData({ format: 'f32', ...shape, timestamp, data });
    samplesSent += data.length;
    encoder.encode(audio);
    audio.close();
  };
  track.addEventListener('ended', options.onLost);
  source.connect(capture);

  return () => {
    track.stop();
    source.disconnect();
    capture.port.close();
    if (encoder.state !== 'closed') encoder.close();
  };
}
