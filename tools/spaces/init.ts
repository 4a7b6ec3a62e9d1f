import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { islet } from '#assets/spaces/relief.ts';
import { ManifestSchema } from '#common/space/manifest.ts';
import { SPACE_FORMAT } from '#common/space/space.ts';
import { bakePlainLand } from '../baking/plain-land.ts';
import { emitterInto, MANIFEST_FILE, writeManifest } from './folder.ts';

const SCHEMA_FILE = 'space.schema.json';
const ISLET = { size: 1024, levels: 1, heightAt: (x: number, z: number) => islet(x, z, 6, 40, 220) };
const LONGEST_TITLE = 80;

/** What an editor checks as the author types. Rules that join two fields are left to `space check`. */
function manifestJsonSchema(): object {
  return toJsonSchema(ManifestSchema, { typeMode: 'input', errorMode: 'ignore' });
}

export function initSpace(folder: string): void {
  const path = join(folder, MANIFEST_FILE);
  if (existsSync(path)) throw new Error(`${path} exists already. Pick another folder.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, SCHEMA_FILE), JSON.stringify(manifestJsonSchema()));
  writeManifest(folder, {
    $schema: `./${SCHEMA_FILE}`,
    format: SPACE_FORMAT,
    title: basename(resolve(folder)).slice(0, LONGEST_TITLE),
    uses: 'fernwild:island',
    spawns: { start: { x: 0, z: 0, yaw: 0 } },
    portals: [{ to: 'fernwild:hub', near: 'start', x: -7, z: -12, yaw: 30 }],
    placed: [{ prop: 'skeleton', near: 'start', x: 14, z: -30, yaw: 70 }],
    ranges: [{ species: 'gallimimus', x: 0, z: -50, radius: 40, count: 6 }],
    triggers: [],
    land: bakePlainLand(ISLET, 'plains', emitterInto(folder)),
  });
}
