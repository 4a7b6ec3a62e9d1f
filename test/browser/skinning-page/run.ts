// Run by `npm run bench -- skinning`, with the path of the peer's module. Prints both sides' results as JSON.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { figure } from '#assets/species/compsognathus.ts';
import { startServer } from '#server/start-server.ts';
import { bakeCached } from '#tools/baking/cache.ts';
import { figureStep } from '#tools/baking/figure-step.ts';
import { buildFixtureSite } from '../harness/fixture-site.ts';
import { launchChromium } from '../harness/launch.ts';

const siteFolder = await buildFixtureSite('test/browser/skinning-page', { 'virtual:peer': process.argv[2] });
const { result, files } = await bakeCached(figureStep('compsognathus', figure), '.cache/figure-sheets');
for (const [name, bytes] of [...files, ['figure.json', JSON.stringify(result)] as const]) {
  mkdirSync(dirname(join(siteFolder, name)), { recursive: true });
  writeFileSync(join(siteFolder, name), bytes);
}
const server = await startServer({ siteFolder, host: '127.0.0.1', port: 0 });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  await page.goto(server.origins.local);
  console.log(JSON.stringify({ bones: result.bones.length, sides: await page.evaluate('timeBothSides()') }));
} finally {
  await browser.close();
  await server.stop();
}
