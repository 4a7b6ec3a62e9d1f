import { randomUUID } from 'node:crypto';
import { Duplex } from 'node:stream';

/** A packet is its kind, a stream's id, its sender's id, and then a payload. */
const KINDS = ['open', 'data', 'taken', 'end', 'abort', 'probe'] as const;
type Kind = (typeof KINDS)[number];
const ID_LENGTH = 36;
const PAYLOAD_START = 1 + 2 * ID_LENGTH;
const NOTHING: Buffer = Buffer.alloc(0);

export interface BridgeOptions {
  /** A UUID. */
  ownId: string;
  /** Resolves to whether that instance was there to get the packet. */
  publish(instanceId: string, packet: Buffer): Promise<boolean>;
  onOpen(greeting: string, stream: Duplex): void;
}

/** Byte streams between server instances, over messages. Each write waits until the far end has taken it. */
export interface Bridge {
  open(instanceId: string, greeting: string): Duplex;
  receive(packet: Buffer): void;
  /** Breaks the streams whose far end has gone. */
  probe(): void;
  breakAll(): void;
}

interface End {
  stream: Duplex;
  farId: string;
  finishWrite?: () => void;
  owesReceipt: boolean;
}

export function createBridge({ ownId, publish, onOpen }: BridgeOptions): Bridge {
  const ends = new Map<string, End>();

  function send(kind: Kind, id: string, farId: string, payload = NOTHING): void {
    const packet = Buffer.concat([Buffer.of(KINDS.indexOf(kind)), Buffer.from(id + ownId), payload]);
    void publish(farId, packet).then((hasArrived) => hasArrived || ends.get(id)?.stream.destroy());
  }

  function createEnd(id: string, farId: string): Duplex {
    const stream = new Duplex({
      writev(chunks: { chunk: Buffer }[], done) {
        end.finishWrite = done;
        send('data', id, farId, Buffer.concat(chunks.map(({ chunk }) => chunk)));
      },
      read() {
        if (end.owesReceipt) send('taken', id, farId);
        end.owesReceipt = false;
      },
      final(done) {
        send('end', id, farId);
        done();
      },
      destroy(error, done) {
        if (ends.delete(id) && !stream.writableFinished) send('abort', id, farId);
        done(error);
      },
    });
    const end: End = { stream, farId, owesReceipt: false };
    ends.set(id, end);
    return stream;
  }

  return {
    open(farId, greeting) {
      const id = randomUUID();
      send('open', id, farId, Buffer.from(greeting));
      return createEnd(id, farId);
    },
    receive(packet) {
      const kind = KINDS[packet[0]];
      const id = packet.toString('latin1', 1, 1 + ID_LENGTH);
      const farId = packet.toString('latin1', 1 + ID_LENGTH, PAYLOAD_START);
      const payload = packet.subarray(PAYLOAD_START);
      const end = ends.get(id);
      if (kind === 'open') onOpen(payload.toString(), createEnd(id, farId));
      else if (!end) {
        if (kind !== 'abort') send('abort', id, farId);
      } else if (kind === 'data') {
        if (end.stream.push(payload)) send('taken', id, farId);
        else end.owesReceipt = true;
      } else if (kind === 'taken') end.finishWrite?.();
      else if (kind === 'end') end.stream.push(null);
      else if (kind === 'abort') end.stream.destroy();
    },
    probe() {
      for (const [id, { farId }] of ends) send('probe', id, farId);
    },
    breakAll() {
      for (const { stream } of ends.values()) stream.destroy();
    },
  };
}
