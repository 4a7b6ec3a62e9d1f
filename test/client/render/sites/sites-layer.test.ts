import { MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { meshSite } from '#client/render/sites/mesh-site.ts';
import { createSitesLayer } from '#client/render/sites/sites-layer.ts';
import { solidsOf } from '#common/sites/site-solids.ts';
import { hillside } from '#test/common/sites/hillside.ts';

const { cave, spring, tar, sites, land } = hillside(2);
const meshes = new Map(sites.map((site) => [site, meshSite(site, land)]));
const solids = new Map(sites.map((site) => [site, solidsOf(site)]));
const chamber = cave.rooms.at(-1);

function openLayer(quality, ground = land) {
  const stage = {
    quality,
    camera: new PerspectiveCamera(),
    environment: { uWind: { value: new Vector3(1, 0, 1) } },
    createMaterial: () => new MeshBasicMaterial(),
    isSettled: () => true,
    setDarkness: vi.fn(),
  };
  const jobs = {
    meshSite: vi.fn(async (site) => meshes.get(site)),
    solidsOfSite: async (site) => solids.get(site),
  };
  const layer = createSitesLayer(stage, { sites }, ground, jobs);
  /** The triangles of each draw, the shadow's too. */
  async function drawsFrom({ x, y, z }, above = 1.7) {
    stage.camera.position.set(x, y + above, z);
    layer.update({ seconds: 1 });
    // The jobs answer at once, and their answers are in by the next task.
    await new Promise(setImmediate);
    layer.update({ seconds: 2 });
    return layer.object.children
      .filter(({ visible }) => visible)
      .flatMap(({ geometry: { index, drawRange, instanceCount = 1 }, castShadow }) => {
        const triangles = (Math.min(index.count - drawRange.start, drawRange.count) / 3) * instanceCount;
        return castShadow ? [triangles, triangles] : triangles;
      });
  }
  return { stage, jobs, layer, drawsFrom };
}

describe('the layer of sites', () => {
  it.each(Object.entries({ minimal: 4000, low: 10_000, medium: 25_000, high: 60_000 }))(
    'keeps %s within three draws and %d triangles',
    async (quality, budget) => {
      const { drawsFrom } = openLayer(quality);
      for (const place of [{ ...cave, z: 30 }, ...cave.rooms, spring, tar]) {
        const draws = await drawsFrom(place);
        expect(draws.length).toBeGreaterThan(0);
        expect(draws.length).toBeLessThanOrEqual(3);
        expect(draws.reduce((sum, triangles) => sum + triangles)).toBeLessThanOrEqual(budget);
      }
    },
  );

  it('builds nothing far from a site, and lets go of one that is left behind', async () => {
    const { jobs, layer, drawsFrom } = openLayer('high');
    const far = { x: 0, y: 40, z: 3000 };
    expect(await drawsFrom(far)).toEqual([]);
    expect(jobs.meshSite).not.toHaveBeenCalled();
    await drawsFrom(chamber);
    const disposed = vi.spyOn(layer.object.children[0].geometry, 'dispose');
    expect(await drawsFrom(far)).toEqual([]);
    expect(disposed).toHaveBeenCalled();
  });

  it('is dark in a chamber, and not on the rock above it', async () => {
    const { stage, drawsFrom } = openLayer('low');
    await drawsFrom(chamber);
    expect(stage.setDarkness).toHaveBeenLastCalledWith(1);
    await drawsFrom(chamber, 22);
    expect(stage.setDarkness).toHaveBeenLastCalledWith(0);
  });

  it('holds up play in a cave until its ground has arrived and it is drawn', async () => {
    const ground = { ...land, isReady: () => false };
    const { layer, drawsFrom } = openLayer('low', ground);
    await drawsFrom(chamber);
    expect(layer.isSettled()).toBe(false);
    ground.isReady = () => true;
    await drawsFrom(chamber);
    expect(layer.isSettled()).toBe(true);
  });
});
