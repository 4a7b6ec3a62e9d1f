import { startServer } from '#server/start-server.ts';
import { printBanner } from './banner.ts';
import { type BuildOptions, buildSite } from './build.ts';

export interface ListenOptions {
  host: string;
  port: number;
}

export async function serve(options: BuildOptions & ListenOptions): Promise<void> {
  await buildSite(options);
  const server = await startServer({ siteFolder: options.out, host: options.host, port: options.port });
  const stopSignal = new Promise((resolve) => {
    // npm passes Ctrl+C on as a second signal, so these listeners stay until the end.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  printBanner(server.origins);
  await stopSignal;
  await server.stop();
}
