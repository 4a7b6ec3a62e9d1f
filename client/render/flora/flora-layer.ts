import { Group } from 'three';
import { cellAt } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import type { Point } from '#common/math/point.ts';
import type { Prop } from '#common/props/prop.ts';
import type { Spawns } from '#common/props/scatter-start.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { PropSpec } from '#common/space/prop.ts';
import type { Assets } from '../../assets.ts';
import type { FarForest } from '../../flora/far-forest.ts';
import type { BareSpot } from '../../flora/packed-props.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Stage } from '../stage.ts';
import { createErrands } from './errands.ts';
import { createGovernor } from './governor.ts';
import { createGrass } from './grass.ts';
import { addFarForest, createImpostorBatch } from './impostors.ts';
import { createFloraMaterials } from './materials.ts';
import { createModels } from './models.ts';
import { addMotion, advanceMotions, fallOf, type Motion } from './motions.ts';
import { type ChangingProps, createNearCells } from './near-cells.ts';
import { addFalling, addLandmarks, addNearCell, type NearPass } from './near-props.ts';
import { createOutlook, type Hills } from './outlook.ts';
import { createPatchJob } from './patch-job.ts';
import { createPictures } from './pictures.ts';
import { FLORA_PRESETS } from './presets.ts';

const GROUND_PATCH_METRES = 16;
const FOREST_PATCH_METRES = 64;
/** A move this long in one frame is a jump to somewhere else. */
const JUMP_METRES = 30;
/** The largest undergrowth shows this many times further than the preset's reach for it. */
const UNDERGROWTH_REACH = 1.5;
/** Grass, impostors and their shadows. */
const FIXED_DRAW_CALLS = 3;
/** What the first picture can do without is fetched once the layer has been settled for this long. */
const LEISURE_SECONDS = 1;

export interface FloraSources {
  props: readonly PropSpec[];
  landSpec: LandSpec;
  /** `revision` rises whenever a tile arrives. */
  land: Land & { readonly revision: number };
  spawns: Spawns;
  view: ChangingProps;
  assets: Assets;
  /** For the frame being drawn, so they must be updated first. */
  hills: Hills;
}

export interface FloraLayer extends Layer {
  /** Lights up the pick-up under the player's aim, by its index in its cell. */
  highlight(cell: number, index: number | null): void;
  /** Plants dissolve where they would hide this point, such as the chest of a hunter seen from behind. */
  reveal(point: Readonly<Point> | null): void;
  /** Lays plants flat in one circle, so that a small carcass shows. A radius of 0 lets them stand. */
  press(x: number, y: number, z: number, radius: number): void;
  /** Shows a blow to a prop. */
  shake(cell: number, index: number): void;
  /** Shows a prop that has left its cell going: a tree falls towards `yaw` and sinks, and a rock just sinks. */
  topple(prop: Prop, yaw: number): void;
  /** Replaces the circles that are kept free of grass and undergrowth. The same array again does nothing. */
  setClearings(spots: readonly BareSpot[]): void;
  /** The same kinds, stood elsewhere by the editor. */
  replant(layout: Pick<FloraSources, 'props' | 'spawns'>): void;
  /** For cells whose land has changed. */
  reseat(cells: readonly number[]): void;
}

export function createFloraLayer(stage: Stage, sources: FloraSources): FloraLayer {
  const { props, landSpec, land, spawns, view, assets } = sources;
  const { jobs } = assets;
  const object = new Group();
  const errands = createErrands();
  const pictures = createPictures(props, assets);
  const materials = createFloraMaterials(stage, pictures.texture);
  const models = createModels({ props, assets, pictures, materials, errands, parent: object });
  const nearCells = createNearCells(sources, errands);
  const outlook = createOutlook(sources.hills);
  const grass = createGrass(stage, materials);
  const impostors = createImpostorBatch(materials, 'picture');
  const impostorShadows = createImpostorBatch(materials, 'shadow');
  // After the meshes, which hide many of them.
  impostors.mesh.renderOrder = 1;
  object.add(grass.mesh, impostors.mesh, impostorShadows.mesh);
  const meshGovernor = createGovernor();
  const forestGovernor = createGovernor();
  const aimed: NearPass['aimed'] = { cell: 0, index: null };
  const motions: Motion[] = [];
  const pass: NearPass = {
    props,
    models,
    outlook,
    impostors,
    impostorShadows,
    aimed,
    motions,
    preset: FLORA_PRESETS[stage.quality],
    detail: 1,
  };
  const farView = { props, models, outlook, isNear: nearCells.has, changed: view.changed };
  let forest: FarForest | null = null;
  let bareSpots: readonly BareSpot[] = [];
  let settledSeconds = 0;
  let nearImpostors = 0;
  let errandsSeen = 0;
  let isOutdated = true;

  // The worker answers in order, so this is in place before any other job.
  void jobs.plantFlora(props, landSpec, spawns);
  const groundJob = createPatchJob(
    errands,
    GROUND_PATCH_METRES,
    (x, z) => jobs.mapGround(x, z, bareSpots),
    grass.setGround,
  );
  const forestJob = createPatchJob(
    errands,
    FOREST_PATCH_METRES,
    (x, z) => jobs.growForest(x, z, pass.preset),
    (grown) => {
      forest = grown;
    },
  );

  function fillNear(detail: number): number {
    pass.detail = detail;
    impostors.count = impostorShadows.count = 0;
    for (const batch of models.batches) batch.count = 0;
    for (const near of nearCells.cells) addNearCell(pass, near);
    if (forest) addLandmarks(pass, forest.landmarks);
    addFalling(pass);
    nearImpostors = impostors.count;
    let triangles = impostorShadows.count * impostorShadows.trianglesEach;
    let drawCalls = FIXED_DRAW_CALLS;
    for (const batch of models.batches) {
      triangles += batch.count * batch.trianglesEach;
      drawCalls += Math.sign(batch.count);
    }
    return Math.max(triangles / pass.preset.meshTriangles, drawCalls / pass.preset.drawCalls);
  }

  function fillFar(detail: number): number {
    impostors.count = nearImpostors;
    materials.thinning.value = pass.preset.thinningMetres * detail;
    if (forest) addFarForest(impostors, forest, farView, detail);
    return (impostors.count * impostors.trianglesEach) / pass.preset.forestTriangles;
  }

  function refill(frame: Frame): void {
    if (frame.camera.position.distanceTo(outlook.eye) > JUMP_METRES) {
      for (const governed of [meshGovernor, forestGovernor, grass]) governed.reset();
    }
    outlook.capture(frame, stage.shadowFrustum);
    meshGovernor.fit(frame.seconds, fillNear);
    forestGovernor.fit(frame.seconds, fillFar);
    grass.refill(outlook, pass.preset.grass, frame.seconds);
    for (const batch of models.batches) batch.upload();
    impostors.upload();
    impostorShadows.upload();
    errandsSeen = errands.finished;
    // Detail comes back a little each frame, so that it fades in.
    isOutdated = meshGovernor.isRecovering() || forestGovernor.isRecovering();
  }

  function isSettled(): boolean {
    return errands.urgent === 0 && errands.finished === errandsSeen && nearCells.isComplete();
  }

  function prefetch(): void {
    for (const near of nearCells.cells) {
      if (near.isPrefetched || !near.decoration) continue;
      near.isPrefetched = true;
      models.prefetch(near.tangible);
      models.prefetch(near.decoration);
    }
  }

  return {
    object,
    update(frame) {
      const preset = FLORA_PRESETS[stage.quality];
      if (preset !== pass.preset) forestJob.outdate();
      pass.preset = preset;
      materials.follow(frame.camera.position, frame.deltaSeconds);
      const { x, y, z } = frame.camera.position;
      if (land.isReady(cellAt(land.grid, x, z))) {
        if (y - land.heightAt(x, z) < preset.grass.metres) groundJob.follow(frame, land.revision);
        forestJob.follow(frame, land.revision);
      }
      if (nearCells.update(frame, preset.nearMetres, preset.smallReach * UNDERGROWTH_REACH))
        isOutdated = true;
      isOutdated ||= motions.length > 0;
      advanceMotions(motions, props, frame.deltaSeconds);
      if (isOutdated || errands.finished !== errandsSeen || outlook.isStale(frame)) refill(frame);
      if (isSettled()) settledSeconds += frame.deltaSeconds;
      errands.isAtLeisure = settledSeconds > LEISURE_SECONDS;
      if (errands.isAtLeisure) prefetch();
    },
    isSettled,
    highlight(cell, index) {
      if (index === aimed.index && (index === null || cell === aimed.cell)) return;
      aimed.cell = cell;
      aimed.index = index;
      isOutdated = true;
    },
    reveal(point) {
      if (point) materials.revealed.set(point.x, point.y, point.z, 1);
      else materials.revealed.w = 0;
    },
    press: (x, y, z, radius) => void materials.pressed.set(x, y, z, radius),
    shake(cell, index) {
      const prop = view.propsIn(cell)[index];
      if (prop) addMotion(motions, prop, null);
    },
    topple: (prop, yaw) => addMotion(motions, prop, fallOf(prop, props[prop.kind], land, yaw)),
    setClearings(spots) {
      if (spots === bareSpots) return;
      bareSpots = spots;
      nearCells.setBareSpots(spots);
      groundJob.outdate();
      isOutdated = true;
    },
    replant(layout) {
      void jobs.plantFlora(layout.props, landSpec, layout.spawns);
      for (const part of [groundJob, forestJob, nearCells]) part.outdate();
    },
    reseat: nearCells.outdate,
    dispose() {
      errands.close();
      const { plant, stone, impostor } = materials;
      const owned = [
        grass,
        impostors,
        impostorShadows,
        ...models.batches,
        plant,
        stone,
        impostor,
        pictures.texture,
      ];
      for (const resource of owned) resource.dispose();
    },
  };
}
