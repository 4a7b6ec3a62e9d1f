import type { Comparison } from './measure.ts';

/** Each is loaded only when it runs, so that no command pays for the others. */
const BENCHES = {
  crowd: () => import('./crowd.ts'),
  world: () => import('./world.ts'),
  paths: () => import('./paths.ts'),
  repath: () => import('./repath.ts'),
  skinning: () => import('./skinning.ts'),
  play: () => import('./play.ts'),
  features: () => import('./features.ts'),
  collision: () => import('./collision.ts'),
  network: () => import('./network.ts'),
  saves: () => import('./saves.ts'),
  server: () => import('./server.ts'),
} satisfies Record<string, () => Promise<{ compare(): Promise<Comparison> }>>;

type BenchName = keyof typeof BENCHES;
export const BENCH_NAMES = Object.keys(BENCHES) as BenchName[];

const rounded = (value: number): number => Number(value.toPrecision(4));

export function formatComparison(bench: string, { notes, ...result }: Comparison, asJson: boolean): string {
  const { unit, peerName } = result;
  const [ours, peer, ratio] = [result.ours, result.peer, result.peer / result.ours].map(rounded);
  if (asJson) return JSON.stringify({ bench, unit, ours, peer, peerName, ratio });
  return [`${bench}: ${ours} ${unit} against ${peer} for ${peerName}, a ratio of ${ratio}`, ...notes].join(
    '\n  ',
  );
}

/** With no names, runs them all. */
export async function runBenches(names: BenchName[], { json = false }): Promise<void> {
  for (const name of names.length > 0 ? names : BENCH_NAMES) {
    const { compare } = await BENCHES[name]();
    console.log(formatComparison(name, await compare(), json));
  }
}
