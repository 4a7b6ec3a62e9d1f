import { DoubleSide } from 'three';
import type { Placement } from '#common/building/piece.ts';
import { TAU } from '#common/math/scalar.ts';
import { createInstances } from '../instances.ts';
import type { Layer } from '../layer.ts';
import type { Stage } from '../stage.ts';
import { CARD_COLUMNS, CARD_ROWS, type Card, createCards } from './cards.ts';
import fragment from './veil.frag.glsl?raw';
import vertex from './veil.vert.glsl?raw';

const MOST_VEILS = 32;
const RIM_POINTS = 20;
const VALUES_PER_VEIL = 8;

/** A portal's opening, placed by its middle. */
export interface Veil extends Placement {
  readonly radius: number;
  readonly card: Card;
}

export interface PortalsLayer extends Layer {
  /** Nearest first: only the first few show their cards. */
  show(veils: readonly Veil[]): void;
}

export function createPortalsLayer(stage: Stage): PortalsLayer {
  const cards = createCards();
  const material = stage.createMaterial({
    name: 'veil',
    vertex,
    fragment,
    side: DoubleSide,
    defines: { CARD_COLUMNS, CARD_ROWS },
    uniforms: { uCards: { value: cards.texture } },
  });
  const rim = Array.from({ length: RIM_POINTS }, (_, point) => (point * TAU) / RIM_POINTS);
  const positions = rim.flatMap((angle) => [Math.cos(angle), Math.sin(angle), 0]);
  const indices = rim.slice(2).flatMap((_, point) => [0, point + 1, point + 2]);
  const instances = createInstances(
    { positions, indices, attributes: ['opening', 'card'], capacity: MOST_VEILS },
    material,
  );

  return {
    object: instances.mesh,
    show(veils) {
      const shown = veils.slice(0, MOST_VEILS);
      const places = cards.arrange(shown.slice(0, CARD_COLUMNS * CARD_ROWS).map(({ card }) => card));
      for (const [index, { x, y, z, radius, yaw }] of shown.entries()) {
        const place = places.at(index) ?? -1;
        const card = [place % CARD_COLUMNS, Math.floor(place / CARD_COLUMNS), Number(place >= 0)];
        instances.values.set([x, y, z, radius, yaw, ...card], index * VALUES_PER_VEIL);
      }
      instances.show(shown.length);
    },
    update() {},
    isSettled: () => true,
    dispose() {
      instances.mesh.geometry.dispose();
      material.dispose();
      cards.texture.dispose();
    },
  };
}
