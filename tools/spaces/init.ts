import { existsSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { islet } from '#assets/spaces/relief.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { ManifestSchema, type WrittenManifest } from '#common/space/manifest.ts';
import { SPACE_FORMAT } from '#common/space/space.ts';
import { hashedName } from '../baking/cache.ts';
import { bakePlainLand } from '../baking/plain-land.ts';
import { reviseSpace } from './folder.ts';

const SCHEMA_FILE = 'space.schema.json';
const ISLET = { size: 1024, levels: 1, heightAt: (x: number, z: number) => islet(x, z, 6, 40, 220) };
const LONGEST_TITLE = 80;

/** What an editor checks as the author types. Rules that join two fields are left to `space check`. */
function manifestJsonSchema(): object {
  return toJsonSchema(ManifestSchema, { typeMode: 'input', errorMode: 'ignore' });
}

/** What a new space has in it, as examples to change. */
export const STARTER = {
  portals: [{ to: 'fernwild:hub', near: 'start', x: -7, z: -12, yaw: 30 }],
  placed: [{ prop: 'skeleton', near: 'start', x: 14, z: -30, yaw: 70 }],
  ranges: [{ species: 'gallimimus', x: 0, z: -50, radius: 40, count: 6 }],
};

export function hasStarterLand({ land }: WrittenManifest): boolean {
  return String(land.tiles) === String(bakePlainLand(ISLET, 'plains', hashedName).tiles);
}

export async function initSpace(folder: string): Promise<void> {
  const path = join(folder, MANIFEST_FILE);
  if (existsSync(path)) throw new Error(`${path} exists already. Pick another folder.`);
  await reviseSpace(folder, (emit) => ({
    $schema: `./${SCHEMA_FILE}`,
    format: SPACE_FORMAT,
    title: basename(resolve(folder)).slice(0, LONGEST_TITLE),
    uses: 'fernwild:island',
    spawns: { start: { x: 0, z: 0, yaw: 0 } },
    ...STARTER,
    triggers: [],
    land: bakePlainLand(ISLET, 'plains', emit),
  }));
  writeFileSync(join(folder, SCHEMA_FILE), JSON.stringify(manifestJsonSchema()));
}
