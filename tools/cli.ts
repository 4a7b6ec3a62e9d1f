import { Argument, Command, Option } from 'commander';
import { LOG_FORMATS } from '#server/log.ts';
import { BENCH_NAMES, runBenches } from './bench/run-bench.ts';
import { printBanner } from './cli/banner.ts';
import { type BuildOptions, buildSite } from './cli/build.ts';
import { withListenOptions } from './cli/listen-options.ts';
import { BACKUP_FOLDER, BAKED_FOLDER, SITE_FOLDER } from './cli/paths.ts';
import { type ListenOptions, serve } from './cli/serve.ts';
import { createSpaceCommands } from './cli/space-commands.ts';
import type { PackOptions } from './sound/pack-folder.ts';

function withBuildOptions(command: Command): Command {
  return command
    .addOption(new Option('--out <folder>', 'where the built site goes').default(SITE_FOLDER, 'dist'))
    .option('--no-compress', 'write no Brotli and gzip copies');
}

const program = new Command('fernwild').description('Builds and serves Fernwild.');

withBuildOptions(withListenOptions(program.command('serve'), '0.0.0.0'))
  .description('build the game if it changed, then serve it and co-op')
  .option('--share', 'open an HTTPS tunnel with cloudflared, so that friends anywhere can join')
  .option('--behind-proxy', 'count limits by the address that a reverse proxy adds to X-Forwarded-For')
  .option('--tls-cert <file>', 'serve HTTPS with this PEM certificate chain')
  .option('--tls-key <file>', 'the PEM private key of that certificate')
  .option(
    '--world <file>',
    'host this world around the clock, saving to the file; a missing file starts a new one',
  )
  .addOption(
    new Option('--backups <folder>', 'where the worlds played on this computer are backed up').default(
      BACKUP_FOLDER,
      '~/.fernwild/backups',
    ),
  )
  .option('--no-backups', 'keep no backups')
  .addOption(
    new Option('--log <format>', 'text on a terminal, and json elsewhere, by default').choices(LOG_FORMATS),
  )
  .action(serve);

withBuildOptions(program.command('build'))
  .description('write a static site that works under any sub-path')
  .action(async (options: BuildOptions) => {
    await buildSite(options);
    console.log(`The site is in ${options.out}`);
  });

withListenOptions(program.command('dev'), '127.0.0.1')
  .description('serve the sources, reloading and rebaking as they change')
  .action(async (options: ListenOptions) =>
    printBanner(await (await import('./cli/dev.ts')).develop(options)),
  );

program.addCommand(createSpaceCommands());

program
  .command('bake')
  .description('bake assets/ into baked/, for the development server')
  .action(async () => (await import('./cli/bake.ts')).bakeSpaces(BAKED_FOLDER));

program
  .command('sounds')
  .description('pack a folder of WAV files into an MP3 sprite with a JSON index')
  .argument('<folder>', 'where the WAV files are')
  .option('--out <folder>', 'where the two files go', '.')
  .addOption(
    new Option('--fidelity <name>', 'from the fewest bytes to the most')
      .choices(['low', 'deep', 'middle', 'bright'])
      .default('bright'),
  )
  .action(async (folder: string, options: PackOptions) => {
    const paths = await (await import('./sound/pack-folder.ts')).packFolder(folder, options);
    console.log(`Wrote ${paths.join(' and ')}`);
  });

program
  .command('bench')
  .description('time the game’s code beside the best library for the same work')
  .addArgument(new Argument('[names...]', 'which to run; all by default').choices(BENCH_NAMES))
  .option('--json', 'print one line of JSON for each')
  .action(runBenches);

try {
  await program.parseAsync();
} catch (error) {
  // A plain Error is a message for the user. Any other kind is a bug, and keeps its stack.
  if (!(error instanceof Error) || error.name !== 'Error') throw error;
  program.error(`\n${error.message}`);
}
