import { TAU, percentile } from '#common/math/scalar.ts';
import { streamLegs, TOLERANCE_METRES } from './leg-stream.ts';
import { type Comparison, demand, mean } from './measure.ts';
import { loadPeer, peerTitle } from './peers.ts';
import { recordWanderers, type Wanderer } from './wanderers.ts';

const PEER = '@geckos.io/typed-array-buffer-schema';
const SCENARIO = { creatures: 200, ticks: 1200, warmingTicks: 200 };
const STEPS_PER_METRE = 64;
const YAW_STEPS = 256;

interface Snapshot {
  tick: number;
  creatures: Record<string, number>[];
}

interface Geckos {
  BufferSchema: { schema(name: string, fields: object): object };
  Model: new (
    schema: object,
    kilobytes: number,
  ) => {
    toBuffer(snapshot: Snapshot): ArrayBuffer;
    fromBuffer(buffer: ArrayBuffer): Snapshot;
  };
  int16: object;
  uint8: object;
  uint32: object;
}

/** Whole snapshots, which is how the peer stays right when one is lost. */
async function snapshotBytes(frames: readonly Wanderer[][]): Promise<number[]> {
  const { BufferSchema, Model, int16, uint8, uint32 } = await loadPeer<Geckos>(PEER);
  const fields = { id: uint8, x: int16, y: int16, z: int16, yaw: uint8, activity: uint8, health: uint8 };
  const creature = BufferSchema.schema('creature', fields);
  const model = new Model(BufferSchema.schema('snapshot', { tick: uint32, creatures: [creature] }), 16);
  return frames.map((frame, tick) => {
    const creatures = frame.map(({ x, z, yaw, activity, health }, id) => ({
      id,
      x: Math.round(x * STEPS_PER_METRE),
      y: 0,
      z: Math.round(z * STEPS_PER_METRE),
      yaw: Math.round((yaw / TAU) * YAW_STEPS) & (YAW_STEPS - 1),
      activity,
      health,
    }));
    const buffer = model.toBuffer({ tick, creatures });
    demand(model.fromBuffer(buffer).creatures[1].x === creatures[1].x, 'the peer lost a position');
    return buffer.byteLength;
  });
}

/** The bytes in an update of 200 creatures that all keep moving. */
export async function compare(): Promise<Comparison> {
  const frames = recordWanderers(SCENARIO.creatures, SCENARIO.ticks);
  const ours = streamLegs(frames);
  const errors = ours.errors.slice(SCENARIO.warmingTicks).flat();
  const [median, worstPercent, worst] = [0.5, 0.99, 1].map((share) => percentile(errors, share));
  demand(worstPercent <= TOLERANCE_METRES, `creatures arrived ${worstPercent} m out of place`);
  const inCentimetres = (metres: number): string => `${(metres * 100).toFixed(1)} cm`;
  return {
    unit: 'B/update',
    ours: mean(ours.bytes.slice(SCENARIO.warmingTicks)),
    peer: mean(await snapshotBytes(frames.slice(SCENARIO.warmingTicks))),
    peerName: peerTitle(PEER),
    notes: [
      'Ours includes the player’s own body and what is resent, with 5% of updates lost and 200 ms to acknowledge.',
      `Our creatures were off by ${inCentimetres(median)} at the median, ${inCentimetres(worstPercent)} at the 99th percentile and ${inCentimetres(worst)} at worst.`,
      'The peer’s are within 1.1 cm in each snapshot that arrives. It sends heights, which we read from the land.',
    ],
  };
}
