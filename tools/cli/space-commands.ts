import { Command, InvalidArgumentError } from 'commander';
import type { LandOptions } from '../spaces/land.ts';
import { buildSite } from './build.ts';
import { withListenOptions } from './listen-options.ts';
import { SITE_FOLDER } from './paths.ts';
import type { ListenOptions } from './serve.ts';

const FOLDER = ['<folder>', 'the folder that holds space.json'] as const;

function metresBetween(low: number, high: number): (text: string) => number {
  return (text) => {
    if (text.trim() !== '' && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Give metres from ${low} to ${high}, such as ${high / 4}.`);
  };
}

export function createSpaceCommands(): Command {
  const space = new Command('space').description('make a space of your own, for any static host');

  space
    .command('init')
    .description('start a space that can be played at once')
    .argument(...FOLDER)
    .action(async (folder: string) => {
      (await import('../spaces/init.ts')).initSpace(folder);
      console.log(`Made a space. Play it with: fernwild space preview ${folder}`);
    });

  space
    .command('land')
    .description('replace its land with a heightmap, whose top is north')
    .argument(...FOLDER)
    .argument('<file>', 'a PNG, or a square RAW or R16 file')
    .option('--size <metres>', 'the length of its longer side', metresBetween(32, 16_000), 1000)
    .option('--height <metres>', 'the rise from black to white', metresBetween(0, 4000), 100)
    .option('--sea <metres>', 'how far above black the sea stands', metresBetween(-1000, 4000), 0)
    .option('--biome <name>', 'what covers the ground above the beach', 'plains')
    .action(async (folder: string, file: string, options: LandOptions) => {
      console.error(`Cutting ${file}`);
      console.log((await import('../spaces/land.ts')).replaceLand(folder, file, options).join('\n'));
    });

  space
    .command('check')
    .description('find its faults, and report its sizes')
    .argument(...FOLDER)
    .action(async (folder: string) => {
      await buildSite({ out: SITE_FOLDER, compress: true });
      console.log((await (await import('../spaces/check.ts')).checkSpace(folder, SITE_FOLDER)).join('\n'));
    });

  withListenOptions(space.command('preview'), '127.0.0.1')
    .description('play it, reloading as its files change')
    .argument(...FOLDER)
    .action(async (folder: string, options: ListenOptions) =>
      (await import('../spaces/preview.ts')).previewSpace(folder, options),
    );

  return space;
}
