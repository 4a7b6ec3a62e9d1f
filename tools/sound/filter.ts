import { clamp } from '#common/math/scalar.ts';
import { HIGHEST_HERTZ, SAMPLE_RATE } from './signal.ts';

const LOWEST_HERTZ = 10;

/** A state-variable filter with trapezoidal integrators, which stays stable while it is swept. */
export class Filter {
  low = 0;
  /** At its centre it passes the input unchanged. */
  band = 0;
  high = 0;
  private tangent = 0;
  private damping = 0;
  private feedback = 0;
  private bandState = 0;
  private lowState = 0;

  constructor(hertz: number = HIGHEST_HERTZ, focus: number = Math.SQRT1_2) {
    this.tune(hertz, focus);
  }

  tune(hertz: number, focus: number): void {
    this.tangent = Math.tan((Math.PI * clamp(hertz, LOWEST_HERTZ, HIGHEST_HERTZ)) / SAMPLE_RATE);
    this.damping = 1 / focus;
    this.feedback = 1 / (1 + this.tangent * (this.tangent + this.damping));
  }

  /** Takes one sample, and leaves the three outputs in its fields. */
  feed(input: number): this {
    const band = (this.bandState + this.tangent * (input - this.lowState)) * this.feedback;
    this.low = this.lowState + this.tangent * band;
    this.bandState = 2 * band - this.bandState;
    this.lowState = 2 * this.low - this.lowState;
    this.band = band * this.damping;
    this.high = input - this.band - this.low;
    return this;
  }
}
