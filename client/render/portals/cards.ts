import { CanvasTexture } from 'three';

export const CARD_COLUMNS = 3;
export const CARD_ROWS = 2;
const CARD_PIXELS = 384;
/** As shares of the card's side. */
const TITLE = { y: 0.64, size: 0.115, width: 0.68 };
const SUBTITLE = { y: 0.735, size: 0.058, width: 0.56 };
const SHADE = { from: 0.42, to: 0.72 };

/** What a portal shows of where it leads. It is replaced, never changed. */
export interface Card {
  readonly title: string;
  readonly subtitle: string;
  readonly picture: ImageBitmap | null;
}

/** One texture that holds the cards in view. */
export interface Cards {
  readonly texture: CanvasTexture;
  /** The place of each card. Cards that are no longer among them give up theirs. */
  arrange(shown: readonly Card[]): number[];
}

function paint(pen: CanvasRenderingContext2D, { title, subtitle, picture }: Card): void {
  const side = CARD_PIXELS;
  pen.clearRect(0, 0, side, side);
  if (picture) {
    const crop = Math.min(picture.width, picture.height);
    pen.drawImage(
      picture,
      (picture.width - crop) / 2,
      (picture.height - crop) / 2,
      crop,
      crop,
      0,
      0,
      side,
      side,
    );
  }
  const shade = pen.createLinearGradient(0, SHADE.from * side, 0, SHADE.to * side);
  shade.addColorStop(0, '#04101c00');
  shade.addColorStop(1, '#04101cc8');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, side, side);
  pen.textAlign = 'center';
  pen.fillStyle = '#fff6e0';
  pen.font = `bold ${TITLE.size * side}px Georgia, serif`;
  pen.fillText(title, side / 2, TITLE.y * side, TITLE.width * side);
  pen.fillStyle = '#bfeef6';
  pen.font = `${SUBTITLE.size * side}px system-ui, sans-serif`;
  pen.fillText(subtitle, side / 2, SUBTITLE.y * side, SUBTITLE.width * side);
}

export function createCards(): Cards {
  const canvas = document.createElement('canvas');
  canvas.width = CARD_COLUMNS * CARD_PIXELS;
  canvas.height = CARD_ROWS * CARD_PIXELS;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const texture = Object.assign(new CanvasTexture(canvas), { flipY: false });
  const places = Array.from({ length: CARD_COLUMNS * CARD_ROWS }, (): Card | null => null);

  return {
    texture,
    arrange(shown) {
      return shown.map((card) => {
        if (places.includes(card)) return places.indexOf(card);
        const place = places.findIndex((held) => !held || !shown.includes(held));
        if (place < 0) return place;
        places[place] = card;
        pen.setTransform(
          1,
          0,
          0,
          1,
          (place % CARD_COLUMNS) * CARD_PIXELS,
          Math.floor(place / CARD_COLUMNS) * CARD_PIXELS,
        );
        paint(pen, card);
        texture.needsUpdate = true;
        return place;
      });
    },
  };
}
