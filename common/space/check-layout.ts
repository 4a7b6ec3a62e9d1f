import type { Content } from './content.ts';

/** Throws unless all that a space's layout names is there. */
export function checkLayout({ space, pieces, species }: Content): void {
  const { built, triggers, ranges, spawns, props, stood, imports } = space;
  function checkSpawn(name: string | undefined): void {
    if (name === undefined || Object.hasOwn(spawns, name)) return;
    throw new Error(
      `There is no spawn point named "${name}". Choose from: ${Object.keys(spawns).join(', ')}.`,
    );
  }

  for (const { near } of [
    ...built,
    ...triggers,
    ...stood,
    ...props.flatMap(({ scatter }) => scatter.at ?? []),
  ])
    checkSpawn(near);
  for (const { piece } of built) pieces.named(piece);
  for (const { model } of [...stood, ...space.species]) {
    if (model !== undefined && !imports.some(({ name }) => name === model))
      throw new Error(`There is no imported model named "${model}".`);
  }
  for (const range of ranges) species.named(range.species);
  for (const trigger of triggers) {
    if (trigger.kind === 'teleport') checkSpawn(trigger.to);
    if (trigger.kind !== 'door') continue;
    if (!built.some(({ name, piece }) => name === trigger.opens && pieces.named(piece).door))
      throw new Error(`No built door is named "${trigger.opens}".`);
  }
}
