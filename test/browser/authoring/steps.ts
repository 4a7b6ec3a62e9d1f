import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decode } from 'fast-png';

/** Drops files, or some words, on the page as a person does from outside it. */
export function drop({ page }, ...dropped) {
  const items = dropped.map((item) =>
    typeof item === 'string'
      ? item
      : {
          name: item.name ?? basename(item.path),
          type: item.type ?? '',
          bytes: [...(item.bytes ?? readFileSync(item.path))],
        },
  );
  return page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const item of given) {
      if (typeof item === 'string') dataTransfer.setData('text/plain', item);
      else dataTransfer.items.add(new File([Uint8Array.from(item.bytes)], item.name, { type: item.type }));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, items);
}

/** The share of the window's pixels whose red, green and blue pass a test. */
export async function shareOf({ page }, isMatch) {
  const { data, channels } = decode(await page.screenshot());
  let matches = 0;
  for (let at = 0; at < data.length; at += channels)
    matches += Number(isMatch(data[at], data[at + 1], data[at + 2]));
  return (matches * channels) / data.length;
}

export const isMagenta = (red, green, blue) => red > 140 && blue > 140 && green < 70;
export const isCyan = (red, green, blue) => red < 50 && green > 190 && blue > 190;
