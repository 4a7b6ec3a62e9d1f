function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const JOURNAL_TEXT = {
  tabs: { steps: 'Journal', guide: 'Field guide', records: 'Records' },
  skip: 'Skip this step',
  done: 'Done',
  ahead: (count: number): string => `${counted(count, 'more step')} to come`,
  finished: 'Every step is done. The island is yours.',
  guide: {
    progress: (studied: number, all: number): string =>
      `${studied} of ${all} studied. Keep an animal in view to learn about it.`,
    unknown: 'Not seen yet',
    watching: (share: number): string => `${Math.floor(share * 100)}% studied. Watch it for longer.`,
    size: (metres: number): string => `About ${metres} m long.`,
    tempers: {
      hunt: 'It hunts people.',
      defend: 'It fights if you come close.',
      fly: 'It takes to the air.',
      flee: 'It runs from you.',
      calm: 'It leaves you be.',
    },
    fearsFire: 'It fears fire.',
    sleeps: (isByDay: boolean): string => (isByDay ? 'It sleeps by day.' : 'It sleeps at night.'),
    home: (biomes: readonly string[]): string => `Lives in: ${biomes.join(', ')}.`,
    strength: (health: number, damage: number | null, speed: number): string =>
      `${health} health, ${damage === null ? '' : `${damage} damage, `}${Math.round(speed * 3.6)} km/h.`,
    yields: 'Yields',
    taming: { 'win-over': 'Creep up and offer', 'knock-out': 'Knock it out, then feed it' },
    jobs: {
      haul: 'hauls',
      fell: 'fells trees',
      mine: 'breaks rocks',
      forage: 'forages',
      fish: 'fishes',
      scout: 'scouts',
      fight: 'fights',
      subdue: 'knocks prey out',
    },
    job: (work: string, isRidden: boolean): string =>
      `Tamed, it ${work}${isRidden ? ' and can be ridden' : ''}.`,
    tally: (slain: number, tamed: number): string => `You have hunted ${slain} and tamed ${tamed}.`,
  },
  records: {
    lead: 'Your best in any world, kept in this browser. Creative worlds do not count.',
    now: 'This world',
    best: 'Best',
    none: 'None yet',
    days: (hours: number): string => `${counted(Math.floor(hours / 24), 'day')}, ${hours % 24} h`,
    labels: {
      hoursAlive: 'Days survived',
      biggestHunt: 'Biggest hunt',
      slain: 'Animals hunted',
      tamed: 'Animals tamed',
      caught: 'Fish caught',
      built: 'Pieces built',
    },
  },
} as const;
