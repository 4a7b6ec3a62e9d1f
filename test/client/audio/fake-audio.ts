import { vi } from 'vitest';

export const SAMPLE_RATE = 1000;

/** It jumps to each target, where a real one glides. */
class FakeParameter {
  value: number;
  constructor(value: number) {
    this.value = value;
  }
  setTargetAtTime(value: number) {
    this.value = value;
  }
  setValueAtTime(value: number) {
    this.value = value;
  }
}

class FakeNode extends EventTarget {
  next!: FakeNode;
  gain: FakeParameter;
  pan: FakeParameter;
  frequency: FakeParameter;
  detune = new FakeParameter(0);
  options;
  constructor(_context?: unknown, options: Record<string, number> = {}) {
    super();
    this.options = options;
    this.gain = new FakeParameter(options.gain ?? 1);
    this.pan = new FakeParameter(options.pan);
    this.frequency = new FakeParameter(options.frequency);
  }
  connect(next: FakeNode) {
    this.next = next;
    return next;
  }
  disconnect() {}
}

/** Stubs Web Audio, media elements, the page and the clock. It returns what a test can see and steer. */
export function stubAudio() {
  const sources: FakeSource[] = [];
  const elements: FakeElement[] = [];
  const page = Object.assign(new EventTarget(), { hidden: false });
  const browser = { userActivation: { isActive: false }, allowsMedia: true, milliseconds: 0 };

  class FakeSource extends FakeNode {
    offset = 0;
    isStopped = false;
    start(_when: number, offset: number) {
      this.offset = offset;
      sources.push(this);
    }
    stop() {
      this.isStopped = true;
    }
    get heard() {
      const [tone, level, panner] = [this.next, this.next.next, this.next.next.next];
      return { hertz: tone.frequency.value, gain: level.gain.value, pan: panner.pan.value };
    }
  }

  class FakeElement extends EventTarget {
    src = '';
    paused = true;
    constructor() {
      super();
      elements.push(this);
    }
    async play() {
      if (!browser.allowsMedia) throw new Error('NotAllowedError');
      this.paused = false;
    }
    pause() {
      this.paused = true;
    }
  }

  const context = Object.assign(new EventTarget(), {
    state: 'suspended',
    currentTime: 0,
    sampleRate: 48000,
    destination: new FakeNode(),
    become(state: string) {
      context.state = state;
      context.dispatchEvent(new Event('statechange'));
    },
    resume: async () => context.become('running'),
    suspend: async () => context.become('suspended'),
    close: async () => context.become('closed'),
    createMediaElementSource: () => new FakeNode(),
    /** The "file" is its own samples. */
    async decodeAudioData(bytes: ArrayBuffer) {
      const samples = new Float32Array(bytes);
      return { sampleRate: SAMPLE_RATE, getChannelData: () => samples };
    },
  });

  for (const name of [
    'GainNode',
    'BiquadFilterNode',
    'StereoPannerNode',
    'DynamicsCompressorNode',
    'WaveShaperNode',
  ])
    vi.stubGlobal(name, FakeNode);
  vi.stubGlobal('AudioBufferSourceNode', FakeSource);
  vi.stubGlobal('Audio', FakeElement);
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  vi.stubGlobal('window', page);
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', browser);
  vi.spyOn(performance, 'now').mockImplementation(() => browser.milliseconds);

  return {
    context,
    page,
    browser,
    sources,
    elements,
    sounding: () => sources.filter((source) => !source.isStopped),
    tap: () => page.dispatchEvent(new Event('pointerup')),
    pass(seconds: number) {
      browser.milliseconds += seconds * 1000;
      if (context.state === 'running') context.currentTime += seconds;
    },
  };
}
