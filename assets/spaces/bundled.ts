import type { WrittenManifest } from '#common/space/manifest.ts';

/** A small space on the island's content. Baking cuts its land from `heightAt`. */
export interface BundledSpace {
  readonly manifest: Omit<WrittenManifest, 'format' | 'uses' | 'land'>;
  /** The island's biome that covers it, above the beach. */
  readonly biome: string;
  /** Of its tiles. One, unless given. */
  readonly levels?: number;
  readonly heightAt: (x: number, z: number) => number;
}
