import type { Job } from '#common/space/taming.ts';
import type { Order } from '#common/tames/rules.ts';

const ORDERS: Record<Order, string> = { follow: 'Follow', stay: 'Stay', guard: 'Guard', work: 'Work' };

const JOBS: Record<Job, string> = {
  haul: 'Hauls more than any other.',
  fell: 'Fells trees, under you or at work by itself.',
  mine: 'Breaks rocks and ore, under you or at work by itself.',
  forage: 'At work, gathers what lies and grows around it.',
  fish: 'Catches fish, under you or at work by itself.',
  scout: 'At your side, uncovers more of the map and marks hunters on it.',
  fight: 'Bites harder, and sets upon whatever you strike.',
  subdue: 'Its bite puts to sleep whatever you strike.',
};

/** The words of taming, raids, the alphas and the ending. */
export const TAME_TEXT = {
  heading: 'Tames',
  none: 'You have no tames yet. Crouch with berries in hand near a timid plant eater, or knock out a fiercer creature and feed it.',
  orders: ORDERS,
  ordersLabel: 'Orders',
  jobs: JOBS,
  name: 'Name',
  health: 'Health',
  growth: 'Growth',
  level: (species: string, level: number): string => `${species}, level ${level}`,
  away: (metres: number): string => `${metres} m away. Tell it to follow, and it will find you.`,
  down: 'Beaten. Feed it, or let it rest.',
  needsSaddle: (saddle: string): string => `To ride it, make a ${saddle.toLowerCase()}.`,
  load: 'Its load',
  loadAll: 'Load materials',
  unloadAll: 'Take all',
  setFree: 'Set free',
  confirmSetFree: 'Really set it free?',
  allFollow: 'All follow',
  allStay: 'All stay',

  torpor: 'Torpor',
  held: (seconds: number): string => `Held for ${seconds} s`,
  trust: 'Trust',
  lure: (species: string): string => `Crouch, and a ${species} will come to your hand`,
  feedIt: (food: string): string => `Feed it ${food.toLowerCase()}`,
  tamed: (name: string): string => `${name} is yours`,
  tamedHint: 'Name it and give it orders',
  grown: (name: string, level: number): string => `${name} has reached level ${level}`,
  beaten: (name: string): string => `${name} is down`,
  mount: { use: 'Strike', sprint: 'Sprint', jump: 'Leap', rise: 'Rise', sink: 'Sink', interact: 'Get off' },

  raid: {
    coming: 'Something has caught your scent',
    comingHint: (direction: string): string => `A raid is coming from the ${direction}`,
    countdown: (seconds: number): string => `Raid in ${seconds} s`,
    on: (species: string, left: number): string => `Raid: ${species} × ${left}`,
    beaten: 'The raid is beaten',
    gone: 'The raiders have gone',
    directions: ['north', 'north-west', 'west', 'south-west', 'south', 'south-east', 'east', 'north-east'],
  },
  alpha: {
    dazed: 'Spent! Strike now',
    slain: (title: string): string => `${title} has fallen`,
    slainHint: (key: string): string => `Take the ${key.toLowerCase()} to the gate. Its altar has a spare`,
    keySet: (set: number, all: number): string => `${set} of ${all} keys are in the gate`,
  },
  ending: {
    opened: (gate: string): string => `${gate} stands open`,
    skip: 'Skip',
    playOn: 'Play on',
    days: (days: number): string => `Opened on day ${days}`,
    hunters: 'Hunters',
    wardens: 'Wardens slain',
    tames: 'At your side',
    gift: (title: string): string => `Step up to the gate, and ${title} will answer your call.`,
  },
};
