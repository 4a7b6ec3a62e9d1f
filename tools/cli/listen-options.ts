import { type Command, InvalidArgumentError, Option } from 'commander';

const DEFAULT_PORT = 7070;
const HIGHEST_PORT = 65535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

export function withListenOptions(command: Command, defaultHost: string): Command {
  const port = new Option('--port <number>', 'port to listen on; 0 picks a free one');
  return command
    .addOption(port.env('PORT').default(DEFAULT_PORT).argParser(parsePort))
    .option('--host <address>', 'address to listen on', defaultHost);
}
