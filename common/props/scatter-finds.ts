import { cellAt } from '../grid.ts';
import type { Land } from '../land/land.ts';
import { toDegrees } from '../math/angle.ts';
import type { Site } from '../space/site.ts';
import type { RankedProp } from './prop.ts';
import type { ScatterKind } from './scatter-rules.ts';
import { type SetPiece, sineOfDegrees } from './scatter-start.ts';

/** In `beside`, this name stands for the last room of each cave. */
const CAVE_END = 'cave';

export function setPiecesInCaves(sites: readonly Site[], kinds: readonly ScatterKind[]): SetPiece[] {
  const ends = sites.flatMap((site) => (site.kind === 'cave' ? site.rooms.slice(-1) : []));
  return ends.flatMap((end) =>
    kinds.flatMap((kind) =>
      (kind.places.get(CAVE_END) ?? []).map(([x, , z]) => ({ kind, x: end.x + x, z: end.z + z, scale: 1 })),
    ),
  );
}

/** What lies in or on a landmark, and in its cell. Nothing sinks under the ground. */
export function findsAt(
  land: Land,
  host: RankedProp,
  hostName: string,
  kinds: readonly ScatterKind[],
): RankedProp[] {
  const sine = sineOfDegrees(toDegrees(host.yaw)) * host.scale;
  const cosine = sineOfDegrees(toDegrees(host.yaw) + 90) * host.scale;
  return kinds.flatMap((kind) =>
    (kind.places.get(hostName) ?? []).flatMap(([right, up, back]) => {
      const x = host.x + right * cosine + back * sine;
      const z = host.z - right * sine + back * cosine;
      if (cellAt(land.grid, x, z) !== cellAt(land.grid, host.x, host.z)) return [];
      const y = Math.max(up > 0 ? host.y + up * host.scale : -Infinity, land.heightAt(x, z));
      return { ...host, kind: kind.index, x, y, z, scale: 1 };
    }),
  );
}
