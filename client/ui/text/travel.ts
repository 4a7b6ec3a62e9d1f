import { STEPS_PER_SECOND } from '#common/time.ts';

export const TRAVEL_TEXT = {
  back: 'The way back',
  blank: { title: 'A dark portal', subtitle: 'Give it an address' },
  unvisited: 'Another site',
  page: 'A web page',
  scene: 'A scene',
  broken: 'Out of reach',
  goBack: (title: string): string => `Back to ${title}`,
  follow: (name: string, title: string): string => `Follow ${name} to ${title}`,
  went: (name: string, title: string): string =>
    `${name} is in ${title}. The pause screen can take you there.`,
  notWeb: 'A portal leads only to an http or https address.',
  address: {
    heading: 'Where does it lead?',
    label: 'Address',
    lead: 'The address of a space.json, a .glb scene, or of any web game.',
    set: 'Open the portal',
    hub: 'The hub',
  },
  consent: {
    heading: 'Another site',
    own: (origin: string): string =>
      `This leads to ${origin}, which will see your network address. Go there?`,
    guest: (name: string, origin: string): string =>
      `${name} wants to visit ${origin}. As the host, you would load its files, and it would see your network address.`,
    page: (origin: string): string => `This leaves the game for ${origin}. Your world is saved first.`,
    yes: 'Allow',
    leave: 'Leave',
    no: 'Not now',
    refused: (origin: string): string => `The host has not allowed ${origin}.`,
  },
  course: {
    time: (steps: number): string => `${(steps / STEPS_PER_SECOND).toFixed(2)} s`,
    checkpoint: 'Checkpoint',
    missed: (count: number): string => `It does not count: you missed ${count} of the checkpoints.`,
    best: 'Best times',
  },
};
