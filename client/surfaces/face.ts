import { CanvasTexture, type Texture } from 'three';

const CARD = { pixels: 768, margin: 0.07, largest: 0.3, smallest: 0.035, leading: 1.2, shrink: 0.9 };
const COLOURS = { paper: '#e9d9b4', ink: '#2c1a0e' };

/** What is on one surface just now. */
export interface Face {
  readonly texture: Texture;
  /** Its width over its height. */
  readonly aspect: number;
  /** A page to lay behind the canvas, in place of the texture. */
  readonly frame?: HTMLIFrameElement;
  /** Each frame, with how far off the player is. */
  follow?(metres: number): void;
  dispose(): void;
}

export function canvasFace(canvas: HTMLCanvasElement): Face {
  const texture = Object.assign(new CanvasTexture(canvas), { flipY: false, anisotropy: 4 });
  return { texture, aspect: canvas.width / canvas.height, dispose: () => texture.dispose() };
}

export function createCanvas(width: number, aspect: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width,
    height: Math.round(width / aspect),
  });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** It breaks between words in any script, those that leave no spaces too. */
function wrap(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(/\p{Ideographic}|[^\s\p{Ideographic}]+\s*|\s+/gu) ?? []) {
    const last = lines.length - 1;
    if (lines[last] === '' || pen.measureText((lines[last] + word).trimEnd()).width <= width)
      lines[last] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** Words, as large as will fit. */
export function cardFace(text: string, aspect: number): Face {
  const pen = createCanvas(CARD.pixels, aspect);
  const { width, height } = pen.canvas;
  const [roomAcross, roomDown] = [width, height].map((pixels) => pixels - 2 * CARD.margin * height);
  let size = (height * CARD.largest) / CARD.shrink;
  let lines: string[];
  const overflows = (): boolean =>
    lines.length * size * CARD.leading > roomDown ||
    lines.some((line) => pen.measureText(line).width > roomAcross);
  do {
    size *= CARD.shrink;
    pen.font = `bold ${size}px Georgia, serif`;
    lines = wrap(pen, text, roomAcross);
  } while (overflows() && size > height * CARD.smallest);
  Object.assign(pen, { fillStyle: COLOURS.paper }).fillRect(0, 0, width, height);
  Object.assign(pen, { fillStyle: COLOURS.ink, textAlign: 'center', textBaseline: 'middle' });
  for (const [index, line] of lines.entries())
    pen.fillText(
      line,
      width / 2,
      height / 2 + (index - (lines.length - 1) / 2) * size * CARD.leading,
      roomAcross,
    );
  return canvasFace(pen.canvas);
}
