export interface SoundProbe {
  /** The loudest sample that has reached the speakers so far. */
  peak: number;
  /** Where each sprite playback that does not loop began, and how long it was, in seconds. */
  shots: { offset: number; seconds: number }[];
  decodes: number;
}

/** An init script. It listens in on Web Audio, as `window.soundProbe`. */
export function installSoundProbe() {
  const probe: SoundProbe = { peak: 0, shots: [], decodes: 0 };
  Object.assign(window, { soundProbe: probe });

  function before(prototype, method: string, listener) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      listener(this, ...values);
      return original.apply(this, values);
    };
  }

  before(BaseAudioContext.prototype, 'decodeAudioData', () => probe.decodes++);
  before(AudioBufferSourceNode.prototype, 'start', (source, _when, offset, seconds) => {
    if (!source.loop) probe.shots.push({ offset, seconds });
  });
  before(AudioNode.prototype, 'connect', (node, target) => {
    if (!(target instanceof AudioDestinationNode)) return;
    const analyser = new AnalyserNode(node.context, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    node.connect(analyser);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      for (const sample of samples) probe.peak = Math.max(probe.peak, Math.abs(sample));
    }, 100);
  });
}
