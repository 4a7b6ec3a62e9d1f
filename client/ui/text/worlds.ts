const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function ago(time: number): string {
  const elapsed = Date.now() - time;
  const [unit, length] = UNITS.find(([, milliseconds]) => elapsed >= milliseconds) ?? [];
  return unit ? new Intl.RelativeTimeFormat('en').format(-Math.floor(elapsed / length), unit) : 'just now';
}

export const WORLDS_TEXT = {
  summary: (day: number, savedAt: number): string => `Day ${day} · ${ago(savedAt)}`,
  shared: 'Shared with friends',
  forked: 'Has two versions',
  manage: (name: string): string => `Manage ${name}`,
  none: 'No world is saved at this address yet.',
  import: 'Import a file',
  imported: (name: string): string => `${name} is ready.`,
  inherited: (name: string): string => `You play as ${name}.`,
  partly: 'The end of the file was damaged, so this is the last whole save in it.',
  onDisk: 'Backed up on this computer',
  deleted: 'Deleted',
  restore: 'Restore',
  restoreNamed: (name: string): string => `Restore ${name}`,
  erase: (name: string): string => `Erase ${name} for good`,
  eraseHeading: 'Erase for good?',
  eraseNote: (name: string): string => `${name} and its earlier saves will be gone from this device.`,
  eraseYes: 'Erase',
  eraseNo: 'Keep it',
  safety: {
    'backed-up': 'Worlds are also backed up on this computer’s disk as you play.',
    kept: 'This browser has promised to keep your worlds. Export one to move it to another device or address.',
    'at-risk':
      'This browser may clear your worlds to make room, or after a week away. Export any that you care about.',
    framed:
      'Inside another site’s page, the browser may not keep your worlds. Export any that you care about.',
  },
  world: {
    name: 'Name',
    play: 'Play',
    rename: 'Rename',
    renamed: 'Renamed.',
    nameTaken: 'You already have a world of that name.',
    copy: 'Copy',
    copyName: (name: string): string => `${name} copy`,
    export: 'Export',
    exported: 'The file is in your downloads. It holds everyone’s characters and the invite.',
    earlier: 'Earlier saves',
    delete: 'Delete',
    deleted: (name: string): string => `${name} is under Deleted, until you erase it.`,
  },
  earlier: {
    note: 'The present state is kept in this list when you go back.',
    none: 'There is no earlier save yet.',
    when: (time: number): string =>
      new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
    kinds: { routine: '', replaced: 'Before it was replaced', damaged: 'Could not be opened' },
    day: (day: number): string => `Day ${day}`,
    restored: (name: string): string => `${name} has gone back.`,
  },
  fork: {
    heading: 'Two versions',
    note: 'This world was played in two places at once. Choose one to carry on with. Both stay in your list.',
    apart: (minutes: number, isPlayedHere: boolean): string =>
      `${minutes} min of its own, last run ${isPlayedHere ? 'here' : 'by a friend'}`,
  },
  keeping: {
    export: 'Export to a file',
    notYet: 'Your copy of this world is still arriving.',
    heir: 'You keep a copy of this world, and may take over if the host leaves.',
    keeper: 'You keep a copy of this world, and can open it from Saved worlds another day.',
    host: 'The world runs on this device. If you leave, a friend takes over.',
    handOver: 'Let a friend host',
    handOverNote: 'Their device runs the world from then on, and you stay as a guest.',
    handingOver: (name: string): string => `Handing the world to ${name}…`,
    computer: 'Computer',
    phone: 'Phone or tablet',
    giveBack: 'Return a character',
    giveBackNote:
      'A friend on a new device or address arrives as a newcomer. Choose the character that was theirs.',
    whose: (name: string): string => `Who gets ${name}?`,
    whoseNote: 'The character that they have now is kept, and can be returned in the same way.',
    nobody: 'There is nobody to choose just now.',
  },
};
