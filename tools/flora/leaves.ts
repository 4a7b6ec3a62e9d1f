import { Color, Vector2 } from 'three';
import { toRadians } from '#common/math/angle.ts';
import { createRandom, type Random, randomBetween } from '#common/math/random.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '#common/props/picture-file.ts';
import type { LeavesSource, SpraySource, StalksSource } from '#common/props/prop-source.ts';
import { CANVAS_HEIGHT, CANVAS_WIDTH, type Canvas, createCanvas, SAMPLES } from './canvas.ts';

const MIDDLE = PICTURE_WIDTH / 2;
/** Pixels left clear at the edges, since the outermost repeat wherever a card overshoots its picture. */
const MARGIN = 3;
const BARE_STALK = 0.07;
const BARB_ANGLE = toRadians(48);
const STALK_PIECES = 10;
const BUNCHES = 3;
/** The share of a stalk from one tier of petals to the next. */
const TIER_STEP = 0.09;

/** Half a spray's width at a point along it, from 0 to 1. */
export function sprayOutline(along: number): number {
  return Math.sin(Math.PI * Math.min(1, along) ** 0.8) ** 0.8;
}

/** Fills around a line, out to the half width that `widthAt` gives from 0 at its start to 1 at its end. */
function stroke(
  canvas: Canvas,
  from: Vector2,
  to: Vector2,
  widthAt: (along: number) => number,
  colour: Color,
): void {
  const line = to.clone().sub(from);
  const length = line.length();
  const pad = Math.max(widthAt(0), widthAt(0.4)) + 1;
  const low = from.clone().min(to).subScalar(pad).multiplyScalar(SAMPLES).floor();
  const high = from.clone().max(to).addScalar(pad).multiplyScalar(SAMPLES).ceil();
  const border = SAMPLES;
  for (let row = Math.max(low.y, 0); row < Math.min(high.y, CANVAS_HEIGHT - border); row++) {
    for (let column = Math.max(low.x, border); column < Math.min(high.x, CANVAS_WIDTH - border); column++) {
      const x = (column + 0.5) / SAMPLES - from.x;
      const y = (row + 0.5) / SAMPLES - from.y;
      const along = (x * line.x + y * line.y) / (length * length);
      const aside = Math.abs(x * line.y - y * line.x) / length;
      if (along >= 0 && along <= 1 && aside <= widthAt(along)) canvas[row * CANVAS_WIDTH + column] = colour;
    }
  }
}

/** A pointed leaf. Its angle is measured from straight up, towards the right. */
function paintLeaf(
  canvas: Canvas,
  base: Vector2,
  angle: number,
  length: number,
  width: number,
  colour: Color,
): Vector2 {
  const tip = new Vector2(Math.sin(angle), Math.cos(angle)).multiplyScalar(length).add(base);
  stroke(canvas, base, tip, (along) => (width / 2) * Math.sin(Math.PI * lerp(0.12, 1, along ** 0.8)), colour);
  return tip;
}

function grey(random: Random, low: number, high: number): Color {
  // A few shades are enough, and they pack well.
  return new Color().setScalar(Math.round(randomBetween(random, low, high) * 8) / 8);
}

function paintSpray(canvas: Canvas, spray: SpraySource, random: Random): void {
  const { barbs } = spray;
  const room = MIDDLE - MARGIN - (barbs?.length ?? 0) / 2;
  for (let pair = 0; pair < spray.pairs; pair++) {
    for (const side of [-1, 1]) {
      const order = (pair + (side + 1) / 5) / spray.pairs;
      const tipAlong = lerp(BARE_STALK + 0.05, 0.97, order);
      const angle = toRadians(90 - lerp(spray.sweep, spray.sweep / 2 + 35, order * order));
      const reach = room * sprayOutline(tipAlong) * (1 - randomBetween(random, 0, spray.ragged));
      const length = reach / Math.sin(angle);
      const baseY = Math.max(
        tipAlong * PICTURE_HEIGHT - length * Math.cos(angle),
        BARE_STALK * PICTURE_HEIGHT,
      );
      const base = new Vector2(MIDDLE, baseY);
      const tip = paintLeaf(canvas, base, side * angle, length, spray.width, grey(random, 0.7, 1));
      if (!barbs) continue;
      const count = Math.ceil((barbs.count * length) / MIDDLE);
      for (let barb = 1; barb <= count; barb++) {
        const along = barb / (count + 1);
        for (const turn of [-BARB_ANGLE, BARB_ANGLE]) {
          const at = base.clone().lerp(tip, along);
          const shade = grey(random, 0.55 + along * 0.3, 0.75 + along * 0.25);
          paintLeaf(canvas, at, side * angle + turn, barbs.length * (1.15 - along * 0.6), barbs.width, shade);
        }
      }
    }
  }
  const ribTip = new Vector2(MIDDLE, PICTURE_HEIGHT - MARGIN);
  stroke(canvas, new Vector2(MIDDLE, 0), ribTip, (along) => lerp(2.4, 1, along), new Color(0.9, 0.8, 0.55));
  if (spray.fruit) paintFruit(canvas, spray.fruit, random);
}

/** Colours a finished spray, and hangs bunches of three berries along it. */
function paintFruit(canvas: Canvas, fruit: NonNullable<SpraySource['fruit']>, random: Random): void {
  const green = new Color(fruit.leafColour);
  for (const [sample, shade] of canvas.entries()) canvas[sample] = shade && shade.clone().multiply(green);
  const roundness = (along: number): number => fruit.size * Math.sqrt(along * (1 - along));
  for (let bunch = 0; bunch < BUNCHES; bunch++) {
    const centre = new Vector2(
      MIDDLE + (bunch % 2 ? 1 : -1) * fruit.size,
      lerp(0.4, 0.85, bunch / BUNCHES) * PICTURE_HEIGHT,
    );
    for (const turn of [0, 1, 2]) {
      const foot = centre
        .clone()
        .addScalar(fruit.size * 0.4)
        .rotateAround(centre, (turn * TAU) / 3);
      const colour = new Color(fruit.colour).multiply(grey(random, 0.6, 1));
      stroke(canvas, foot, foot.clone().setY(foot.y + fruit.size), roundness, colour);
    }
  }
}

function paintStalks(canvas: Canvas, stalks: StalksSource, random: Random): void {
  const { head } = stalks;
  const room = MARGIN + (head?.length ?? 0) * (head?.petals === 1 ? 0.2 : 1);
  for (let stalk = 0; stalk < stalks.count; stalk++) {
    const crowned = head !== undefined && (stalks.count - 1 - stalk) % head.every === 0;
    const topX = lerp(room, PICTURE_WIDTH - room, (stalk * 0.618 + 0.1) % 1);
    const baseX = lerp(MIDDLE, topX, randomBetween(random, 0.3, 0.8));
    const height =
      (PICTURE_HEIGHT - MARGIN - (head?.length ?? 0)) * randomBetween(random, crowned ? 0.6 : 0.35, 1);
    const pointAt = (along: number): Vector2 => new Vector2(lerp(baseX, topX, along * along), height * along);
    const shade = randomBetween(random, 0.75, 1.1);
    for (let piece = 0; piece < STALK_PIECES; piece++) {
      const along = piece / STALK_PIECES;
      const colour = new Color(stalks.colours[0])
        .lerp(new Color(stalks.colours[1]), along)
        .multiplyScalar(shade);
      const halfWidth = (stalks.width / 2) * (crowned ? 0.6 : 1 - along * along * 0.9);
      stroke(canvas, pointAt(along), pointAt(along + 1.1 / STALK_PIECES), () => halfWidth, colour);
    }
    if (!crowned) continue;
    for (let tier = 0; tier < head.tiers; tier++) {
      const centre = pointAt(1 - tier * TIER_STEP);
      for (let petal = 0; petal < head.petals; petal++) {
        const angle = (petal / head.petals) * TAU;
        paintLeaf(
          canvas,
          centre,
          angle,
          head.length,
          head.width,
          new Color(head.colours[1]).multiplyScalar(shade),
        );
        paintLeaf(canvas, centre, angle, head.length / 3, head.width / 2, new Color(head.colours[0]));
      }
    }
  }
}

export function paintLeaves(leaves: LeavesSource): Canvas {
  const canvas = createCanvas();
  if (leaves.kind === 'spray') paintSpray(canvas, leaves, createRandom(leaves.pairs));
  else paintStalks(canvas, leaves, createRandom(leaves.count));
  return canvas;
}
