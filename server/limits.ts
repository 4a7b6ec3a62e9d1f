const KIB = 1024;

/** What the co-op server grants to strangers. docs/hosting.md lists these. */
export const LIMITS = {
  sockets: 4096,
  socketsPerAddress: 128,
  guestsPerRoom: 32,
  /** Also the rate at which one address can guess codes. */
  connections: { burst: 120, perSecond: 2 },
  signalsPerGuest: { burst: 64, perSecond: 2 },
  signalsPerHost: { burst: 1024, perSecond: 64 },
  stunRequests: { burst: 200, perSecond: 50 },
  relayBytes: { burst: 2048 * KIB, perSecond: 1024 * KIB },
  /** What may wait unsent on one socket. Links pace themselves well below this. */
  bufferedBytes: 1024 * KIB,
  /** So that a flood cannot fill the disk with its own refusals. */
  loggedRefusals: { burst: 60, perSecond: 1 },
  joinSeconds: 60,
  pingSeconds: 20,
  /** How long a host has to show that it is there when another asks for its seat. */
  seatChallengeSeconds: 2,
  /** How long after it starts the server keeps every seat for its former host. */
  hostsReturnSeconds: 15,
  /** Codes whose host has gone, kept to tell a late friend so. */
  vacantRooms: 10_000,
};
export type Limits = typeof LIMITS;

/** In milliseconds. Node.js would let a request that dribbles in hold its connection for minutes. */
export const REQUEST_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 2000,
};
