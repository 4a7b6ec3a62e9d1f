import type { Remote } from 'comlink';
import type { Piece } from '#common/building/piece.ts';
import { isSheltered } from '#common/collision/ray.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { createColliderLoader } from '#common/imports/load-colliders.ts';
import { toRadians } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { damp } from '#common/math/scalar.ts';
import { createProfiler } from '#common/profiler.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import type { Content } from '#common/space/content.ts';
import type { LoadFile } from '#common/space/files.ts';
import { STARTING_HOUR } from '#common/time.ts';
import { type Assets, createAssets } from '../assets.ts';
import type { Jobs } from '../jobs/jobs.worker.ts';
import { startJobs } from '../jobs/start-jobs.ts';
import { createLandStream } from '../land/land-stream.ts';
import { type Chart, createChart } from '../map/chart.ts';
import type { Page } from '../page.ts';
import { createEffectsLayer } from '../render/effects/effects-layer.ts';
import { createFiguresLayer } from '../render/figures/figures-layer.ts';
import { createFloraLayer } from '../render/flora/flora-layer.ts';
import type { ImportsLayer } from '../render/imports/imports-layer.ts';
import { createLateImports } from '../render/imports/late-imports.ts';
import { createLandLayer, type LandLayer } from '../render/land/land-layer.ts';
import { createObjectsLayer } from '../render/objects/objects-layer.ts';
import { createPortalsLayer, type PortalsLayer } from '../render/portals/portals-layer.ts';
import { createSignsLayer } from '../render/signs/signs-layer.ts';
import { createSitesLayer } from '../render/sites/sites-layer.ts';
import { createStage, type Stage } from '../render/stage.ts';
import type { Ground } from '../replica/state.ts';
import { createDressing, type Dressing } from './dressing.ts';
import { runFrames } from './frame-loop.ts';
import { createSpaceFiles, type SpaceFiles } from './space-files.ts';

/** The camera behind the title: above the start, swaying slowly. Metres, radians and seconds. */
const TITLE_SHOT = { height: 2.6, pitch: 0.06, sway: 0.12, period: 14 };

const SHELTER_EASE_PER_SECOND = 6;

/** A space on the stage: its land, and the layers that draw it and whatever is in it. */
export interface Scenery extends Ground {
  readonly stage: Stage;
  readonly flora: ReturnType<typeof createFloraLayer>;
  /** The species in their order, and then the hunter. */
  readonly figures: ReturnType<typeof createFiguresLayer>;
  readonly objects: ReturnType<typeof createObjectsLayer>;
  readonly effects: ReturnType<typeof createEffectsLayer>;
  readonly signs: ReturnType<typeof createSignsLayer>;
  readonly portals: PortalsLayer;
  readonly imports: ImportsLayer;
  readonly files: SpaceFiles;
  readonly dressing: Dressing;
  /** Whether the picture is whole, but for any dressing that is held. */
  isReady(): boolean;
  /** Whether hills hide the whole of an upright cylinder from the camera. */
  readonly isHidden: LandLayer['isHidden'];
  readonly compiled: Promise<void>;
  readonly chart: Chart;
  readonly jobs: Remote<Jobs>;
  /** Told of a file that cannot be had. Unless it is changed, that ends the game. */
  onBroken: (error: unknown) => void;
  /** Told when a near figure's foot lands. */
  onStep: ((figureId: number, at: Point) => void) | null;
  readonly loadMesh: Assets['loadMesh'];
  /** Tells the stage whether the camera is under water or a roof. Rain keeps off while a roof is over the camera, or over the hunter's `eyes`. */
  followCamera(deltaSeconds: number, eyes?: Readonly<Point>): void;
  showBehindTitle(until: AbortSignal): Promise<void>;
  /** Puts another space on the same stage, and disposes of this one. */
  replaceWith(content: Content): Scenery;
}

function stageFor({ address, settings, canvas }: Page): Stage {
  const chosen = address.quality ?? settings.current.quality;
  return createStage(canvas, { quality: chosen === 'auto' ? undefined : chosen });
}

/** With `hasOwnLand`, the site may not have the tiles, so the host is asked for them first. */
export function createScenery(
  page: Page,
  content: Content,
  hasOwnLand: boolean,
  earlierStage?: Stage,
): Scenery {
  const { space } = content;
  const { jobs, stop: stopJobs } = startJobs(page);
  const files = createSpaceFiles(page, content.address, hasOwnLand);
  const onBroken = (error: unknown): Promise<never> => {
    scenery.onBroken(error);
    // Whatever waits for the file goes with this scenery.
    return new Promise<never>(() => {});
  };
  const loadFile: LoadFile = (fileName) => files.load(fileName).catch(onBroken);
  const loadTile: LoadFile = (fileName) => files.loadTile(fileName).catch(onBroken);

  const dressing = createDressing(loadFile, space.hunter.figure);
  const assets = createAssets(dressing.loadFile, jobs);
  const stream = createLandStream(space.land, loadTile, jobs);
  const { land } = stream;
  const { spawns } = space;
  // The helper and the likeliest tiles load while the GPU starts.
  stream.focus(spawns.start.x, spawns.start.z);
  const stage = earlierStage ?? stageFor(page);
  const props = createPropField(land, createScatter(space.props, space.land, land, spawns));
  const pieces = new Map<number, readonly Piece[]>();
  const figureSpecs = [...space.species.map(({ figure }) => figure), space.hunter.figure];
  const ground = createLandLayer(stage, stream);
  ground.object.visible = !space.land.void;
  const terrain = createTerrain(land, props, space.props, pieces, space.land.sites);
  const loadColliders = createColliderLoader(terrain.stood, loadFile);
  let layout = space;
  terrain.stood.arrange(layout);
  loadColliders().catch(onBroken);
  const layers = {
    ground,
    sites: createSitesLayer(stage, space.land, land, jobs),
    flora: createFloraLayer(stage, {
      props: space.props,
      landSpec: space.land,
      land,
      spawns,
      view: props,
      hills: ground,
      assets,
    }),
    figures: createFiguresLayer(
      stage,
      figureSpecs,
      { heightAt: land.heightAt, isHidden: ground.isHidden },
      assets,
      (id, x, y, z) => scenery.onStep?.(id, { x, y, z }),
    ),
    objects: createObjectsLayer(stage, space.models, assets),
    effects: createEffectsLayer(stage),
    signs: createSignsLayer(stage),
    portals: createPortalsLayer(stage),
    imports: createLateImports({
      stage,
      terrain,
      loadFile,
      jobs,
      layout: () => layout,
      onBroken: (error) => scenery.onBroken(error),
    }),
  };
  for (const layer of Object.values(layers)) stage.add(layer);
  let shelter = 0;

  const scenery: Scenery = {
    ...layers,
    isHidden: ground.isHidden,
    content,
    stage,
    props,
    pieces,
    terrain,
    files,
    dressing,
    isReady() {
      if (!dressing.isHeld) return stage.isSettled();
      const footing = [ground, layers.sites, layers.imports];
      return footing.every((layer) => layer.isSettled()) && layers.figures.hasSettled(space.species.length);
    },
    reshape(block, cells) {
      stream.reshape(block);
      layers.flora.reseat(cells);
    },
    rearrange(next) {
      layout = next;
      layers.flora.replant(layout);
      loadColliders().catch(onBroken);
    },
    compiled: stage.compile(),
    chart: createChart(stream, jobs),
    jobs,
    onBroken: page.fail,
    onStep: null,
    loadMesh: assets.loadMesh,
    followCamera(deltaSeconds, eyes = stage.camera.position) {
      const { x, y, z } = stage.camera.position;
      const isCovered = [eyes, stage.camera.position].some((point) => isSheltered(scenery.terrain, point));
      shelter = damp(shelter, Number(isCovered), SHELTER_EASE_PER_SECOND, deltaSeconds);
      stage.setShelter(shelter);
      stage.setUnderwater(y < land.waterAt(x, z));
    },
    async showBehindTitle(until) {
      const { x, z, yaw } = spawns.start;
      const profiler = createProfiler(() => 0);
      await scenery.compiled;
      runFrames(stage, [until, page.failure], (seconds, deltaSeconds) => {
        const sway = page.settings.current.reducedMotion
          ? 0
          : TITLE_SHOT.sway * Math.sin(seconds / TITLE_SHOT.period);
        stage.camera.position.set(x, land.heightAt(x, z) + TITLE_SHOT.height, z);
        stage.camera.rotation.set(TITLE_SHOT.pitch, toRadians(yaw) + sway, 0);
        stage.setSky(STARTING_HOUR, 'clear', seconds);
        scenery.followCamera(deltaSeconds);
        stage.update(seconds, deltaSeconds, profiler);
        if (!stage.isSettled()) return;
        stage.render(profiler);
        page.ui.revealPicture();
      });
    },
    replaceWith(next) {
      const disposeLayers = stage.strike();
      // The new layers take up the shader programs before the old ones let go of them.
      const replacement = createScenery(page, next, true, stage);
      scenery.onBroken = () => {};
      disposeLayers();
      stream.dispose();
      stopJobs();
      return replacement;
    },
  };
  return scenery;
}
