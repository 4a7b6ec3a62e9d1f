import type { Lane, Link } from '#common/protocol/link.ts';
import type { Space } from '#common/space/space.ts';
import { type Authority, createAuthority, type Machine, type WorldOptions } from '../authority.ts';

/** The calls from outside that change a world. */
const RECORDED_CALLS = ['setPaused', 'changeSettings', 'cheat', 'edit', 'handOver', 'save'] as const;

/** Something that reached the world from outside. Links and loads are numbered as they begin. */
export type Input =
  | { kind: 'tick' }
  | { kind: 'accept'; visitor: Parameters<Authority['accept']>[1] }
  | { kind: 'message'; link: number; lane: Lane; bytes: Uint8Array }
  | { kind: 'close'; link: number; reason: string }
  | { kind: 'loaded'; load: number; outcome: PromiseSettledResult<Uint8Array | Space> }
  | { kind: 'call'; name: (typeof RECORDED_CALLS)[number]; given: unknown[] };

/** All that made a world what it is. */
export interface Recording {
  readonly options: WorldOptions;
  readonly inputs: Input[];
  readonly randomness: Uint8Array[];
}

const TICK: Input = { kind: 'tick' };

function recordedLink(link: Link, number: number, inputs: Input[]): Link {
  return {
    ...link,
    listen: ({ onMessage, onClose }) =>
      link.listen({
        onMessage(lane, bytes) {
          inputs.push({ kind: 'message', link: number, lane, bytes: bytes.slice() });
          onMessage(lane, bytes);
        },
        onClose(reason) {
          inputs.push({ kind: 'close', link: number, reason });
          onClose(reason);
        },
      }),
  };
}

/** An authority that notes all its inputs. They pile up for as long as it runs. */
export function createRecordedAuthority(options: WorldOptions, machine: Machine): [Authority, Recording] {
  const recording: Recording = { options, inputs: [], randomness: [] };
  const { inputs, randomness } = recording;
  let [loads, links] = [0, 0];

  async function noted<Loaded extends Uint8Array | Space>(loading: Promise<Loaded>): Promise<Loaded> {
    const load = loads++;
    const [outcome] = await Promise.allSettled([loading]);
    inputs.push({ kind: 'loaded', load, outcome });
    return loading;
  }

  const authority = createAuthority(options, {
    ...machine,
    loadSpace: (address, asker) => noted(machine.loadSpace(address, asker)),
    download: (address, fileName) => noted(machine.download(address, fileName)),
    randomBytes: (count) => randomness[randomness.push(machine.randomBytes(count)) - 1],
  });
  const calls = RECORDED_CALLS.map((name) => [
    name,
    (...given: unknown[]): unknown => {
      inputs.push({ kind: 'call', name, given });
      return Reflect.apply(authority[name], authority, given);
    },
  ]);
  const recorded: Authority = {
    ...authority,
    ...(Object.fromEntries(calls) as Partial<Authority>),
    tick() {
      inputs.push(TICK);
      authority.tick();
    },
    accept(link, visitor) {
      inputs.push({ kind: 'accept', visitor });
      authority.accept(recordedLink(link, links++, inputs), visitor);
    },
  };
  return [recorded, recording];
}
