/** What goes wrong with a device, a connection, a save or a file. */
export const TROUBLES = {
  noWebGl:
    'This browser has no WebGL 2, which draws the game. Turn on hardware acceleration, or update the browser.',
  ownCopy: (cause: string): string =>
    `A friend is hosting this world, but you could not join. ${cause} This is your own copy.`,
  slow: 'This device draws the game slowly. Closing other tabs may help.',
  noCode: 'Its code could not be downloaded.',
  stopped: (role: string, cause: string): string => `The ${role} stopped. ${cause}`,
  notDownloaded: (address: string, cause: string): string => `Could not download ${address}: ${cause}.`,
  notAllowed: (origin: string): string => `This space needs files from ${origin}, which you did not allow.`,
  otherOrigin: (origin: string): string =>
    `This world uses files from ${origin}. That site will see your network address. Load them?`,

  insecureServer: (origin: string): string =>
    `This page uses HTTPS, so its co-op server must too, and ${origin} does not.`,
  notACode: 'That is not an invite code. A code has ten letters and digits.',
  noAnswer: 'The host’s game does not answer. It may be asleep: ask your friend to bring it to the front.',
  noRelay: 'No direct connection to the host opened, and the host did not reach the relay either.',
  serverLost: 'The connection to the co-op server was lost while joining.',
  noWebRtc: 'This browser has no WebRTC, so it can join only through a co-op server.',
  noAddress: 'This device has no network address that a friend could reach.',
  noPath: 'No direct path opened. Some mobile networks and routers allow none, and need a co-op server.',
  notHandedOver: 'Their copy of the world did not catch up in time, so you are still the host.',
  left: 'You have left this world.',
  nowHosting: 'You are the host now',
  rejoining: 'The connection was lost. You are safe, and will rejoin as soon as it is back.',
  awaitingHost: 'The host has left or is away. You are safe, and will rejoin when the world is open again.',
  swapped: 'You joined again elsewhere.',

  notSaved: (cause: string): string =>
    `Your world is not being saved. ${cause} To keep it, pause and export it from This world.`,
  damagedSave: (when: string): string =>
    `The latest save was damaged, so the world has gone back to how it was at ${when}.`,
  copyNotSaved: (cause: string): string => `Your copy of this world is not being saved. ${cause}`,
  noBackup: (cause: string): string => `The backup on disk has failed. ${cause}`,
  erased: 'This world has been erased in another tab.',
  openElsewhere: 'This world has been opened in another tab.',

  tookTooLong: (seconds: number): string => `It took more than ${seconds} seconds.`,
  noReader: 'The code that reads it could not be downloaded.',
  tooLarge: (bytes: number, most: number): string => `It holds ${bytes} bytes, and the most is ${most}.`,
  needsFile: (name: string): string => `It needs ${name}. Drop the two together.`,
  emptyFile: 'The file is empty.',
  notSent: 'The file was not sent, because the connection ended.',
  notAPicture: 'It is not a picture that this browser can show.',
} as const;
