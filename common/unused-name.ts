/** `first` if it is free, or else the first that is of `numbered(2)`, `numbered(3)` and so on. */
export function unusedName(
  taken: readonly { readonly name: string }[],
  first: string,
  numbered: (number: number) => string,
): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = first;
  for (let number = 2; names.has(name); number++) name = numbered(number);
  return name;
}
