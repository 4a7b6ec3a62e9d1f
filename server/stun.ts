import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { limitByAddress, type Rate } from './allowance.ts';

// The layout is that of RFC 8489, sections 5 and 14.2.
const HEADER_BYTES = 20;
const ADDRESS_ATTRIBUTE_BYTES = 12;
const MAGIC_COOKIE = 0x2112a442;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4_FAMILY = 0x01;

function isBindingRequest(packet: Buffer): boolean {
  return (
    packet.length >= HEADER_BYTES &&
    packet.readUInt16BE(0) === BINDING_REQUEST &&
    packet.readUInt16BE(2) === packet.length - HEADER_BYTES &&
    packet.readUInt32BE(4) === MAGIC_COOKIE
  );
}

function answer(request: Buffer, { address, port }: RemoteInfo): Buffer {
  const reply = Buffer.alloc(HEADER_BYTES + ADDRESS_ATTRIBUTE_BYTES);
  request.copy(reply, 0, 0, HEADER_BYTES);
  reply.writeUInt16BE(BINDING_SUCCESS, 0);
  reply.writeUInt16BE(ADDRESS_ATTRIBUTE_BYTES, 2);
  const attribute = reply.subarray(HEADER_BYTES);
  attribute.writeUInt16BE(XOR_MAPPED_ADDRESS, 0);
  attribute.writeUInt16BE(ADDRESS_ATTRIBUTE_BYTES - 4, 2);
  attribute.writeUInt16BE(IPV4_FAMILY, 4);
  attribute.writeUInt16BE(port ^ (MAGIC_COOKIE >>> 16), 6);
  attribute.writeInt32BE(Buffer.from(address.split('.').map(Number)).readInt32BE() ^ MAGIC_COOKIE, 8);
  return reply;
}

export interface Stun {
  port: number;
  stop(): void;
}

/** Tells each asker the IPv4 address that it came from. Null if the port cannot be had. */
export async function startStun(address: string, port: number, rate: Rate): Promise<Stun | null> {
  const socket = createSocket('udp4');
  const mayAsk = limitByAddress(rate);
  socket.on('message', (packet, sender) => {
    // Sending to port 0 throws.
    if (!isBindingRequest(packet) || sender.port === 0 || !mayAsk(sender.address)) return;
    socket.send(answer(packet, sender), sender.port, sender.address);
  });
  // UDP may lose any packet, so a failed send needs no more than the asker's own retry.
  socket.on('error', () => {});
  try {
    await once(socket.bind(port, address), 'listening');
  } catch {
    socket.close();
    return null;
  }
  return { port, stop: () => socket.close() };
}
