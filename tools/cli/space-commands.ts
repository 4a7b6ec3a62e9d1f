import { Command, InvalidArgumentError, Option } from 'commander';
import { LAND_METRES } from '#common/space/limits.ts';
import type { AddOptions } from '../spaces/add.ts';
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
      await (await import('../spaces/init.ts')).initSpace(folder);
      console.log(`Made a space. Play it with: fernwild space preview ${folder}`);
    });

  space
    .command('land')
    .description('replace its land with a heightmap, whose top is north, or with a terrain mesh')
    .argument(...FOLDER)
    .argument('<file>', 'a PNG, a square RAW or R16 file, or a glTF, Collada or OBJ mesh')
    .option(
      '--size <metres>',
      'the length of its longer side (default: 1000, or a mesh’s own)',
      metresBetween(LAND_METRES.least, LAND_METRES.most),
    )
    .option(
      '--height <metres>',
      'the rise from black to white (default: 100, or a mesh’s own)',
      metresBetween(0, 4000),
    )
    .option('--sea <metres>', 'how far above black the sea stands', metresBetween(-1000, 4000), 0)
    .option('--biome <name>', 'what covers the ground above the beach', 'plains')
    .action(async (folder: string, file: string, options: LandOptions) => {
      console.error(`Cutting ${file}`);
      console.log((await (await import('../spaces/land.ts')).replaceLand(folder, file, options)).join('\n'));
    });

  space
    .command('add')
    .description('bring in a model as a prop, a creature or a scene, or replace the one of that name')
    .argument(...FOLDER)
    .argument('<file>', 'a .glb, .gltf, .dae or .obj file')
    .addOption(new Option('--creature', 'it roams the space, playing its clips').conflicts('scene'))
    .option('--scene', 'it keeps its layout, lights and links, and can be walked through')
    .addOption(
      new Option('--clips <file>', 'cut a creature’s timeline by seconds, as in {"run": [0, 4]}').conflicts(
        'scene',
      ),
    )
    .option('--name <name>', 'what to call it (default: the file’s name)')
    .option('--height <metres>', 'scale it to this height', metresBetween(0.01, 1000))
    .addOption(
      new Option('--up <axis>', 'with z, stand up a model that arrives lying down').choices(['y', 'z']),
    )
    .action(async (folder: string, file: string, options: AddOptions) => {
      console.error(`Importing ${file}`);
      console.log((await (await import('../spaces/add.ts')).addModel(folder, file, options)).join('\n'));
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
