import { renderUnicodeCompact } from 'uqr';
import type { Origins } from '#server/addresses.ts';

/** The blocks draw the light parts of a QR code, so it needs these colours whatever the terminal's theme. */
const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

function qrCode(address: string): string[] {
  const rows = renderUnicodeCompact(address, { border: 2 }).split('\n');
  return rows.map((row) => (process.stdout.isTTY ? WHITE_ON_BLACK + row + PLAIN : row));
}

/** With the code of a world that the server hosts, each address is an invite to it. */
export function printBanner({ local, network, internet }: Origins, code?: string): void {
  const path = code ? `/#join=${code}` : '/';
  const lines = ['Fernwild is running. Press Ctrl+C to stop it.', '', `On this computer:  ${local}${path}`];
  lines.push(...network.map((origin) => `On your network:   ${origin}${path}`));
  if (internet)
    lines.push(
      `For anyone:        ${internet}${path}`,
      '',
      'Scan this with a phone:',
      ...qrCode(`${internet}${path}`),
    );
  else if (network.length > 0)
    lines.push('', 'Scan this with a phone on the same network:', ...qrCode(`${network[0]}${path}`));
  console.log(`\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`);
}
