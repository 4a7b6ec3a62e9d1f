import type { Page } from 'playwright-core';

const COLUMNS = 3;
const STYLE = `
  body { display: grid; grid-template-columns: repeat(${COLUMNS}, auto); gap: 4px; width: max-content; margin: 0; background: #111 }
  figure { position: relative; margin: 0 }
  img { display: block }
  figcaption { position: absolute; bottom: 0; padding: 2px 8px; font: 14px sans-serif; color: #fff; background: #000a }`;

export interface Shot {
  caption: string;
  /** A data address. */
  picture: string;
}

/** Lays the shots out on a blank page, and photographs it. */
export async function writeSheet(page: Page, shots: Shot[], path: string): Promise<void> {
  await page.addStyleTag({ content: STYLE });
  await page.evaluate(async (list) => {
    for (const { caption, picture } of list) {
      const figure = document.body.appendChild(document.createElement('figure'));
      figure.appendChild(document.createElement('img')).src = picture;
      figure.appendChild(document.createElement('figcaption')).textContent = caption;
    }
    await Promise.all(Array.from(document.images, (image) => image.decode()));
  }, shots);
  await page.locator('body').screenshot({ path });
}
