import { measureCorrections, measureTraffic } from './support/feel.ts';

// `npm run feel`: the figures for co-op in docs/performance.md. They are counts, so any machine gives the same.

const SEEDS = [1, 2, 3];
const centimetres = (metres: number) => `${(metres * 100).toFixed(1)} cm`;

for (const mount of ['', 'gallimimus', 'pteranodon']) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await measureCorrections({ seconds: 120, seed, mount }));
  const most = (figure) => Math.max(...runs.map((run) => run[figure]));
  const sizes = `${centimetres(most('worstPercent'))} at the 99th percentile, ${centimetres(most('worst'))} at worst`;
  const riding = mount && `, still riding in ${runs.filter(({ isRiding }) => isRiding).length} runs`;
  console.log(
    `${mount || 'On foot'}, at up to ${most('speed').toFixed(1)} m/s${riding}: corrections of ${sizes}`,
  );
}

for (const scene of [
  { players: 8, hunters: 24, grazers: 180 },
  { players: 16, hunters: 24, grazers: 180 },
  { players: 16, hunters: 200, grazers: 400 },
]) {
  const { inView, steering, bytesPerSecond, worstSecond } = await measureTraffic({ ...scene, seconds: 30 });
  const crowd = `${scene.players} players, ${inView.toFixed(0)} creatures in view, ${steering.toFixed(0)} steering`;
  console.log(`${crowd}: ${bytesPerSecond.toFixed(0)} B/s, and ${worstSecond} B in the worst second`);
}
