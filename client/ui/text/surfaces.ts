import type { Showing } from '#common/space/surface.ts';

const KINDS: Record<Showing['kind'], string> = {
  text: 'Words',
  picture: 'A picture',
  video: 'A video',
  audio: 'Sound',
  page: 'A web page',
  map: 'The map',
};

export const SURFACE_TEXT = {
  kinds: KINDS,
  loading: '…',
  waiting: (kind: Showing['kind'], host: string): string =>
    `${KINDS[kind]} from ${host}. Step up to allow it.`,
  consent: (kind: Showing['kind'], origin: string): string =>
    `${KINDS[kind]} from ${origin}, which will see your network address.`,
  allow: 'Allow',
  playing: (name: string): string => `♪ ${name}`,
  unplayable: 'This browser cannot play it, or its site does not allow that.',
  notWeb: 'A surface shows only http and https addresses.',
  lead: 'Type words or an address, or drop a picture, a video or a sound here.',
  field: 'Words or address',
  kind: 'Show as',
  show: 'Show it',
  file: 'Choose a file',
  clear: 'Clear',
  sending: (name: string): string => `Sending ${name}`,
  unknownFile: (name: string): string => `${name} is not a picture, a video, a sound or plain text.`,
  tooLarge: (name: string, megabytes: number): string =>
    `${name} is over ${megabytes} MB. Put it online, and give its address.`,
  tooLong: (most: number): string => `A surface holds at most ${most} characters.`,
  nowhere: 'Stand at a sign, a frame or a screen of your own to put that on it.',
};
