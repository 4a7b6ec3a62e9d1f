// Reading the words of a console command or a page address. Each function throws a message that says what was wanted.

function refuse(label: string, wanted: string, word: string | undefined): Error {
  return new Error(`${label} must be ${wanted}${word === undefined ? '' : `, not "${word}"`}.`);
}

export function parseNumber(word: string | undefined, label: string, low: number, high: number): number {
  const value = word?.trim() ? Number(word) : Number.NaN;
  if (value >= low && value <= high) return value;
  throw refuse(label, `a number from ${low} to ${high}`, word);
}

export function parseWhole(word: string | undefined, label: string, low: number, high: number): number {
  const value = parseNumber(word, label, low, high);
  if (Number.isInteger(value)) return value;
  throw refuse(label, 'a whole number', word);
}

export function parseChoice<Choice extends string>(
  word: string | undefined,
  label: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === word);
  if (choice === undefined) throw refuse(label, `one of ${choices.join(', ')}`, word);
  return choice;
}
