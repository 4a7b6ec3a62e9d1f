import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORT_RULE = 'eslint(no-restricted-imports)';
const importing = (specifier) => `import { value } from '${specifier}';\nexport const copy = [value];`;

/** A file, its text, and the rule that must refuse it (null where it is allowed). */
const CASES = [
  ['common/alias.ts', importing('#client/target.ts'), IMPORT_RULE],
  ['common/deep/relative.ts', importing('../../client/target.ts'), IMPORT_RULE],
  ['common/again.ts', `export { value } from '#worker/target.ts';`, IMPORT_RULE],
  ['common/lazy.ts', `export const lazy = import('#worker/target.ts');`, IMPORT_RULE],
  [
    'common/node.ts',
    `import { sep } from 'node:path';\nexport const copy = [sep];`,
    'import(no-nodejs-modules)',
  ],
  ['worker/bake.ts', importing('#bake/target.ts'), IMPORT_RULE],
  ['worker/common.ts', importing('#common/target.ts'), null],
  ['worker/clock.ts', 'export const now = Date.now();', 'eslint(no-restricted-globals)'],
  ['worker/entry.worker.ts', 'export const now = Date.now();', null],
  ['bake/assets.ts', importing('#assets/target.ts'), IMPORT_RULE],
  ['assets/tools.ts', importing('#tools/target.ts'), IMPORT_RULE],
  ['client/bake.ts', importing('#bake/target.ts'), IMPORT_RULE],
  ['client/jobs/bake.ts', importing('#bake/target.ts'), null],
  ['client/stock.ts', `export { MeshBasicMaterial } from 'three';`, IMPORT_RULE],
  ['client/worker.ts', importing('#worker/target.ts'), IMPORT_RULE],
  ['client/type.ts', `import type { Api } from '#worker/target.ts';\nexport type Apis = Api[];`, null],
  ['server/client.ts', importing('#client/target.ts'), IMPORT_RULE],
  ['server/worker.ts', importing('#worker/target.ts'), null],
  ['tools/client.ts', importing('#client/target.ts'), IMPORT_RULE],
  ['tools/server.ts', importing('#server/target.ts'), null],
  ['scripts/package.js', importing('commander'), IMPORT_RULE],
  ['common/floating.ts', 'Promise.resolve().then(String);', 'typescript(no-floating-promises)'],
  ['test/floating.ts', 'Promise.resolve().then(String);', 'typescript(no-floating-promises)'],
  ['common/loose.ts', 'export const loose: any = 1;', 'typescript(no-explicit-any)'],
  ['common/hen.ts', `${importing('#common/egg.ts')}\nexport const hen = 1;`, 'import(no-cycle)'],
  ['common/egg.ts', `import { hen } from './hen.ts';\nexport const value = [hen];`, 'import(no-cycle)'],
] as const;

let folder;
let findings: { filename: string; code: string }[];

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

beforeAll(() => {
  // Inside the project, so that the linter finds its type checker in node_modules.
  mkdirSync('.cache', { recursive: true });
  folder = mkdtempSync(resolve('.cache/lint-'));
  for (const file of ['.oxlintrc.json', 'package.json', 'tsconfig.json'])
    copyFileSync(file, join(folder, file));
  for (const top of ['assets', 'bake', 'client', 'common', 'server', 'tools', 'worker']) {
    write(`${top}/target.ts`, 'export const value = 1;\nexport type Api = number;');
  }
  for (const [path, text] of CASES) write(path, text);
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--no-ignore', '--format=json'], { cwd: folder });
  findings = JSON.parse(String(stdout)).diagnostics;
});

afterAll(() => rmSync(folder, { recursive: true }));

test.for(CASES)('the linter judges %s', ([path, , rule]) => {
  const rules = findings.filter(({ filename }) => filename === path).map(({ code }) => code);
  expect(rules).toEqual(rule ? expect.arrayContaining([rule]) : []);
});
