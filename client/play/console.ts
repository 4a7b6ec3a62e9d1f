import { messageOf } from '#common/errors.ts';
import { toRadians, wrapAngle } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { parseChoice, parseNumber } from '#common/words.ts';
import type { Replica } from '../replica/replica.ts';
import type { Session } from '../session/session.ts';
import { type Controls, MAX_PITCH } from './controls.ts';
import type { Scenery } from './scenery.ts';

const USAGE = {
  give: 'ITEM COUNT',
  teleport: 'X Z',
  look: 'YAW PITCH',
  time: 'HH:MM',
  weather: 'NAME',
  spawn: 'SPECIES COUNT',
  tame: 'SPECIES',
  fort: 'COUNT',
  god: '[on|off]',
  save: '',
  replay: '[FPS]',
  overlay: 'on|off',
  list: 'species|items|pieces',
  help: '',
};
const COMMANDS = Object.keys(USAGE) as (keyof typeof USAGE)[];
const MAX_FRAME_RATE = 240;
const MAX_DEGREES = 3600;

interface ConsoleParts {
  session: Session;
  scenery: Scenery;
  replica: Replica;
  controls: Controls;
  failure: AbortSignal;
  /** Resolves once a frame has been drawn in which the condition holds and the picture is whole. */
  untilShown(condition: () => boolean): Promise<void>;
}

/** Returns the function that runs a line. It resolves once the effect is visible, and rejects on refusal. */
export function createConsole(parts: ConsoleParts): (line: string) => Promise<string> {
  const { session, scenery, replica, controls, untilShown } = parts;

  async function look([yaw, pitch]: string[]): Promise<string> {
    const yawDegrees = parseNumber(yaw, 'YAW', -MAX_DEGREES, MAX_DEGREES);
    const pitchDegrees = parseNumber(pitch, 'PITCH', -90, 90);
    controls.look.yaw = wrapAngle(toRadians(yawDegrees));
    controls.look.pitch = clamp(toRadians(pitchDegrees), -MAX_PITCH, MAX_PITCH);
    await untilShown(() => true);
    return `Looking to ${yawDegrees}, ${pitchDegrees}.`;
  }

  async function overlay([state]: string[]): Promise<string> {
    scenery.signs.showsOverlay = parseChoice(state, 'The state', ['on', 'off']) === 'on';
    await untilShown(() => true);
    return `The overlay is ${state}.`;
  }

  function list([kind]: string[]): string {
    const table = scenery.content[parseChoice(kind, 'The list', ['species', 'items', 'pieces'])];
    return table.all.map(({ name }) => name).join('\n');
  }

  async function run(line: string): Promise<string> {
    const [first, ...words] = line.trim().toLowerCase().split(/\s+/);
    const name = parseChoice(first, 'The command', COMMANDS);
    if (name === 'help') return COMMANDS.map((command) => `${command} ${USAGE[command]}`.trim()).join('\n');
    if (name === 'list') return list(words);
    if (name === 'look') return look(words);
    if (name === 'overlay') return overlay(words);
    if (!session.control) throw new Error(`Only the host may use "${name}".`);
    if (name === 'save') {
      await session.control.save();
      return 'Saved.';
    }
    if (name === 'replay') {
      const [own, replayed] = await session.control.replay(
        parseNumber(words[0] ?? '60', 'FPS', 1, MAX_FRAME_RATE),
      );
      if (own !== replayed) throw new Error(`The replay came to ${replayed}, and the world is at ${own}.`);
      return `The replay came to the world's own hash, ${own}.`;
    }
    const { text, updateNumber } = await session.control.cheat(name, words, controls.look.yaw);
    await untilShown(() => {
      if (replica.newestUpdate >= updateNumber) scenery.stage.settleSky();
      return replica.newestUpdate >= updateNumber;
    });
    return text;
  }

  // A failed game has no worker and no frames, so nothing else would ever settle the promise.
  const failed = new Promise<never>((_, reject) => {
    parts.failure.addEventListener('abort', () =>
      reject(new Error(`The game has stopped. ${messageOf(parts.failure.reason)}`)),
    );
  });
  void Promise.allSettled([failed]);
  return (line) => Promise.race([failed, run(line)]);
}
