import { Color } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { createLandJobs } from '#client/jobs/land-jobs.ts';
import { groundColourAt } from '#client/land/ground-colour.ts';
import { createLandStream } from '#client/land/land-stream.ts';
import { LAND_DETAILS } from '#client/render/land/land-details.ts';
import { PROMPT_METRES } from '#client/render/flora/near-cells.ts';
import { cellAt, cellsAround } from '#common/grid.ts';
import { SITE_RADIUS } from '#common/sites/cave-plan.ts';
import { createRuggedLand, loadLand } from '#test/common/land/rugged-land.ts';

const rugged = createRuggedLand();
const whole = loadLand(rugged);

function openStream(sites = []) {
  const { api } = createLandJobs();
  const jobs = Object.fromEntries(
    Object.entries(api).map(([name, job]) => [name, (...values) => Promise.resolve(job(...values))]),
  );
  const requests = new Map();
  const loadTile = (name) => new Promise((resolve) => requests.set(Number(name), resolve));
  const deliver = (key) => requests.get(key)(rugged.files[key]);
  return { api, requests, deliver, stream: createLandStream({ ...rugged.spec, sites }, loadTile, jobs) };
}

describe('the land stream', () => {
  it('fetches only the tiles underfoot until they have come, in whatever order, and the rest when told', async () => {
    const { requests, deliver, stream } = openStream();
    stream.focus(500, 500);
    expect([...requests.keys()]).toEqual([0, 4]);
    deliver(4);
    deliver(0);
    await vi.waitUntil(() => stream.hasNearTiles(), { interval: 1 });
    expect(stream.land.isReady(cellAt(stream.land.grid, 500, 500))).toBe(true);
    expect(stream.land.heightAt(500, 500)).toBe(whole.heightAt(500, 500));
    expect([...requests.keys()]).toEqual([0, 4]);
    stream.lookFar();
    expect([...requests.keys()]).toEqual([0, 4, 2, 3, 1]);
    expect(stream.isIdle()).toBe(false);
    for (const key of [1, 2, 3]) deliver(key);
    await vi.waitUntil(() => stream.isIdle(), { interval: 1 });
    expect(stream.land.revision).toBe(5);
  });

  it('waits for the tile across a nearby edge too', () => {
    const { requests, stream } = openStream();
    stream.focus(40, 500);
    expect([...requests.keys()]).toEqual([0, 4, 3]);
  });

  it.each([
    ['the plants by the corner of a tile', -114.5, [], { x: -64, z: -64 }, 0],
    ['a cave behind the player', -260, [{ x: -170, z: -260 }], { x: -170, z: -260 }, SITE_RADIUS],
  ])('fetches, before it looks far, the land of %s', async (_what, at, sites, { x, z }, radius) => {
    expect(Math.hypot(x - at, z - at)).toBeLessThan(radius || PROMPT_METRES);
    const { requests, deliver, stream } = openStream(sites);
    stream.focus(at, at);
    await vi.waitFor(() => {
      for (const key of requests.keys()) deliver(key);
      expect(stream.hasNearTiles()).toBe(true);
    });
    const { land } = stream;
    expect(cellsAround(land.grid, x, z, radius).filter((cell) => !land.isReady(cell))).toEqual([]);
  });

  it('paints each leaf again only when its tile changes', () => {
    const { api } = openStream();
    const view = () =>
      api
        .viewLand({ x: 0, y: 90, z: 0 }, LAND_DETAILS.minimal)
        .paints.map(({ column, row }) => [column, row]);
    api.addLandTile(0, rugged.files[0]);
    expect(view()).toHaveLength(4);
    api.addLandTile(2, rugged.files[2]);
    expect(view()).toEqual([[128, 0]]);
    expect(view()).toEqual([]);
  });
});

describe('groundColourAt', () => {
  it("varies from lush to dry around the biome's colour", () => {
    const greens = Array.from({ length: 200 }, (_, step) => step * 9 - 900)
      .filter((x) => whole.heightAt(x, 700) < 20)
      .map((x) => groundColourAt(rugged.spec, whole, x, 700, new Color()).g / new Color('#66803a').g);
    expect(Math.min(...greens)).toBeCloseTo(0.62, 1);
    expect(Math.max(...greens)).toBeCloseTo(1.26, 1);
  });
});
