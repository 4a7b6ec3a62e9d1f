#!/usr/bin/env node
import { ensurePackages } from './packages.js';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Fernwild needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

ensurePackages({ development: false });
// oxlint-disable-next-line no-restricted-imports -- Packages are installed by now.
const { register } = await import('tsx/esm/api');
register({ tsconfig: false });
// oxlint-disable-next-line no-restricted-imports
await import('#tools/cli.ts');
