import { messageOf } from '#common/errors.ts';

/** Gives a lazy import a message that a player can read. */
export function loadCode<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch((error: unknown) => {
    throw new Error(`The game’s code could not be downloaded. ${messageOf(error)}`, { cause: error });
  });
}
