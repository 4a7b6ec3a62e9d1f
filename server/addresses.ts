import type { IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { reachOf } from '#common/signalling/reach.ts';

/** Adapters of containers, virtual machines and VPNs, which a phone on the same Wi-Fi cannot reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|veth|virbr|vmnet|vmware|virtualbox|vboxnet|bridge|u?tun|tap|wg|zt|tailscale)/i;

export interface Origins {
  /** The address to open on this machine. */
  local: string;
  /** Addresses for other devices, the likeliest first. */
  network: string[];
  /** A tunnel's address, while one is open. */
  internet?: string;
}

function lanAddresses(adapters: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(adapters)
    .toSorted(
      ([first], [second]) => Number(VIRTUAL_ADAPTER.test(first)) - Number(VIRTUAL_ADAPTER.test(second)),
    )
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

/** Where a server that listens on `address` can be opened. */
export function originsOf(
  { address, port, isSecure }: AddressInfo & { isSecure?: boolean },
  adapters = networkInterfaces(),
): Origins {
  const originAt = (hostname: string): string => `${isSecure ? 'https' : 'http'}://${hostname}:${port}`;
  if (address === '0.0.0.0' || address === '::') {
    return { local: originAt('localhost'), network: lanAddresses(adapters).map(originAt) };
  }
  const hostname = address.includes(':') ? `[${address}]` : address;
  const origin = originAt(hostname);
  return { local: origin, network: reachOf(hostname) === 'this-device' ? [] : [origin] };
}

/** Any web page may open a socket to this server, but only the game's own may learn its other addresses. */
export function inviteOriginFor(
  { origin, host }: IncomingHttpHeaders,
  { network, internet }: Origins,
): string | null {
  const page = URL.parse(origin ?? '');
  if (page === null || page.host !== host) return null;
  const reach = reachOf(page.hostname);
  if (reach === 'internet') return null;
  return internet ?? (reach === 'this-device' ? network.at(0) : null) ?? null;
}
