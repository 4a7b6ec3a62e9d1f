import type { Input } from '../movement/body.ts';
import { EMOTES } from '../rules/emotes.ts';
import { HOTBAR_SIZE } from '../rules/inventory.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { campIntents } from './camp.ts';
import {
  angle,
  bits,
  type Codec,
  decode,
  encode,
  flag,
  float32,
  indexBelow,
  oneOf,
  struct,
  text,
  union,
  unsigned,
  type ValueOf,
  within,
} from './codec.ts';
import { nameCodec } from './greeting.ts';
import { QUEST_INTENTS } from './quest.ts';
import { TAME_INTENTS } from './tames.ts';
import { TOGETHER_REQUESTS } from './together.ts';
import { inscriptionCodec, stayCodec, TRAVEL_REQUESTS } from './travel.ts';

/** A player whose inputs go unanswered for this long stands still until the host catches up. */
export const MAX_PENDING_INPUTS: number = 4 * STEPS_PER_SECOND;
/** How many updates before the newest one a report acknowledges. */
export const ACKNOWLEDGED_HISTORY = 32;
export const MAX_PLAYER_MESSAGE_BYTES = 2048;

const inputCodec: Codec<Input> = struct({
  moveX: within(1, 6),
  moveY: within(1, 6),
  yaw: angle(14),
  pitch: within(Math.PI / 2, 9),
  jump: flag,
  sprint: flag,
  crouch: flag,
  straining: flag,
  block: flag,
  dodge: flag,
});

/** The input as the host will read it. The predictor must step with this one. */
export function asSent(input: Input): Input {
  return decode(inputCodec, encode(inputCodec, input));
}

function isSameInput(a: Input, b: Input | undefined): boolean {
  return (Object.keys(a) as (keyof Input)[]).every((key) => a[key] === b?.[key]);
}

/** Most inputs repeat the one before, and then cost one bit. */
const inputsCodec: Codec<readonly Input[]> = {
  write(writer, inputs) {
    writer.unsigned(inputs.length);
    for (const [index, input] of inputs.entries()) {
      const repeats = isSameInput(input, inputs[index - 1]);
      if (index > 0) writer.flag(repeats);
      if (!repeats) inputCodec.write(writer, input);
    }
  },
  read(reader) {
    const inputs: Input[] = [];
    for (let left = reader.unsigned(MAX_PENDING_INPUTS); left > 0; left--) {
      const previous = inputs.at(-1);
      inputs.push(previous && reader.flag() ? previous : inputCodec.read(reader));
    }
    return inputs;
  },
};

/** The fast lane: every input that the host has not applied yet, and which updates have arrived. */
export const reportCodec = struct({
  stay: stayCodec,
  newestUpdate: unsigned,
  /** Bit n is set if update `newestUpdate - 1 - n` was applied. */
  earlierUpdates: bits(ACKNOWLEDGED_HISTORY),
  /** Steps are numbered from 0 in each stay. */
  firstStep: unsigned,
  inputs: inputsCodec,
});

const shot = { seenTick: unsigned, yaw: angle(16), pitch: within(Math.PI / 2, 14) };

const intentCodec = union({
  select: { slot: indexBelow(HOTBAR_SIZE) },
  'pick-up': { cell: unsigned, index: unsigned },
  /** `seenTick` is the moment that the player's picture showed. */
  strike: { seenTick: unsigned },
  harvest: { creature: unsigned },
  draw: {},
  loose: shot,
  /** Chooses the ammunition for later shots. */
  nock: { item: unsigned },
  aim: {},
  throw: shot,
  pin: { x: float32, z: float32, label: nameCodec },
  emote: { emote: oneOf(EMOTES) },
  raise: { player: unsigned },
  unpin: { x: float32, z: float32 },
  respawn: {},
  inscribe: { piece: unsigned, inscription: inscriptionCodec },
  ...campIntents,
  ...TAME_INTENTS,
  ...QUEST_INTENTS,
});

/** The reliable lane. An intent waits until the host has applied the first `step` steps, as the player had. */
export const requestCodec = union({
  intent: { stay: stayCodec, step: unsigned, intent: intentCodec },
  introduce: { name: nameCodec, look: bits(8) },
  file: { name: text(1200) },
  /** No intent, since those wait while solo play stands still behind the journal. */
  'skip-goal': {},
  ...TOGETHER_REQUESTS,
  ...TRAVEL_REQUESTS,
});

export type Report = ValueOf<typeof reportCodec>;
export type Intent = ValueOf<typeof intentCodec>;
export type Request = ValueOf<typeof requestCodec>;
