import { ACTIVITIES, createLeg, createPose, type Leg, poseOnLeg } from '#common/creatures/leg.ts';
import { MAX_LEG_TICKS, quantiseLeg } from '#common/creatures/leg-codec.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom, randomUnit } from '#common/math/random.ts';
import { createBody } from '#common/movement/body.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { type CreatureState, MAX_CREATURES_PER_UPDATE } from '#common/protocol/creature-changes.ts';
import { updateCodec } from '#common/protocol/from-host.ts';
import type { Report } from '#common/protocol/from-player.ts';
import * as delivery from '#worker/replication/creature-delivery.ts';
import type { Wanderer } from './wanderers.ts';

/** A new leg begins once the last is this many metres off. */
export const TOLERANCE_METRES = 0.1;
const LOSS = 0.05;
const ROUND_TRIP_TICKS = 4;
/** The widest arc that a leg can hold, in metres. */
const WIDEST_RADIUS = 32;

export interface Stream {
  bytes: number[];
  /** For each tick, how many metres each creature is from where the receiver has it. */
  errors: number[][];
}

const pose = createPose();

function stateFor(wanderer: Wanderer, tick: number, last: CreatureState | undefined): CreatureState {
  const { x, z, yaw, speed, turnRate, health } = wanderer;
  const activity = ACTIVITIES[wanderer.activity];
  const holds =
    last?.leg.activity === activity &&
    groundDistance(poseOnLeg(last.leg, tick, pose), wanderer) < TOLERANCE_METRES;
  if (last && holds) return last.health === health ? last : { ...last, health };
  const turnRadius = speed / Math.abs(turnRate);
  const arc = turnRadius <= WIDEST_RADIUS && { turnRadius, turn: Math.sign(turnRate) * 6 };
  const span = { startTick: tick, endTick: tick + MAX_LEG_TICKS };
  const leg: Leg = { ...createLeg(), ...span, ...arc, activity, x, z, yaw, speed, startSpeed: speed };
  quantiseLeg(leg);
  return { species: 0, health, youth: 0, attention: 'unaware', leg };
}

/** Sends the wanderers as the game sends creatures: whole updates, over a link that loses some, resent until acknowledged. */
export function streamLegs(frames: readonly Wanderer[][]): Stream {
  const random = createRandom(1);
  const head = {
    stay: 0,
    appliedSteps: 0,
    body: createBody({ x: 0, y: 0, z: 0 }),
    friends: [],
    creaturesAlive: 0,
  };
  const feed: delivery.CreatureFeed = new Map(frames[0].map((_, id) => [id, delivery.untold(0, 1)]));
  const states: CreatureState[] = [];
  const received: Leg[] = [];
  const reports: (Pick<Report, 'newestUpdate' | 'earlierUpdates'> | undefined)[] = [];
  const stream: Stream = { bytes: [], errors: [] };
  let acknowledged = 0;

  for (const [tick, frame] of frames.entries()) {
    const number = tick + 1;
    const report = tick >= ROUND_TRIP_TICKS ? reports[tick - ROUND_TRIP_TICKS] : undefined;
    if (report) delivery.acknowledgeCreatures(feed, report);
    acknowledged = report?.newestUpdate ?? acknowledged;
    for (const [id, tracked] of feed) {
      const state = stateFor(frame[id], tick, states[id]);
      if (state !== states[id]) delivery.revise(tracked, number, number);
      states[id] = state;
    }
    const creatures = [...feed]
      .filter(([, tracked]) => delivery.isOwed(tracked, acknowledged))
      .slice(0, MAX_CREATURES_PER_UPDATE)
      .map(([id, tracked]) => delivery.takeChange(id, tracked, states[id], number));
    const bytes = encode(updateCodec, { ...head, number, tick, creatures });
    if (randomUnit(random) >= LOSS) {
      for (const { id, state, move } of decode(updateCodec, bytes).creatures)
        received[id] = (state ?? move)?.leg ?? received[id];
      reports[tick] = { newestUpdate: number, earlierUpdates: 0 };
    }
    stream.bytes.push(bytes.length);
    stream.errors.push(
      frame.map((wanderer, id) =>
        groundDistance(poseOnLeg(received[id] ?? createLeg(), tick, pose), wanderer),
      ),
    );
  }
  return stream;
}
