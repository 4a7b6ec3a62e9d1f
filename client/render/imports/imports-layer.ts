import { Color, DataTexture, Euler, Group, Quaternion, Sphere } from 'three';
import type { Terrain } from '#common/collision/terrain.ts';
import type { PlacedModel } from '#common/imports/placing.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length3, type Point } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { ImportSpec } from '#common/space/import.ts';
import type { Space, SpeciesSpec } from '#common/space/space.ts';
import type { FigurePose } from '../figures/figure-pose.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Quality } from '../quality.ts';
import type { OwnLight } from '../sky/own-light.ts';
import { type Acting, act, createActing } from './acting.ts';
import { createKit, INSTANCE_FLOATS, type Kit, type Workshop } from './kit.ts';
import { createLampUniforms, lampsOf, lightLamps, type PlacedLamp, turnedWith } from './lamps.ts';

/** The angle, in radians, by which a coarser level may stray. A model under four times this is not drawn. */
const TOLERANCE: Record<Quality, number> = { minimal: 0.004, low: 0.003, medium: 0.0015, high: 0.001 };
const LEAST_SIZE = 4;
/** Poses reach beyond the bounds of a model at rest. */
const POSE_MARGIN = 1.5;
/** A creature with no clip for dying rolls onto its side in this long. */
const FALL_SECONDS = 0.5;

const instance = new Float32Array(INSTANCE_FLOATS);
const frames = instance.subarray(8);
const bounds = new Sphere();
const [turn, facing] = [new Euler(0, 0, 0, 'YXZ'), new Quaternion()];

export interface ImportSources extends Omit<Workshop, 'lamps' | 'white'> {
  readonly terrain: Terrain;
  layout(): Space;
}

/** Imported props and scenes, and the creatures that have imported bodies. */
export interface ImportsLayer extends Layer {
  /** For this frame only. */
  placeCreature(species: SpeciesSpec, pose: FigurePose): void;
}

/** A scene that brings lights is lit by those alone, where it has a space to itself. */
function ownLightOf(models: readonly PlacedModel[]): OwnLight | null {
  const lit = models.find(({ spec }) => spec.sun) ?? models.find(({ spec }) => spec.lamps.length > 0);
  const sun = lit?.spec.sun;
  return lit
    ? { sun: sun ? { from: turnedWith(lit, sun.from).normalize(), light: new Color(...sun.light) } : null }
    : null;
}

export function createImportsLayer(sources: ImportSources): ImportsLayer {
  const { stage, terrain } = sources;
  const white = Object.assign(new DataTexture(new Uint8Array(4).fill(255)), { needsUpdate: true });
  const workshop = { ...sources, white, lamps: createLampUniforms() };
  const object = new Group();
  const kits = new Map<ImportSpec, Kit>();
  const actors = new Map<number, Acting>();
  const cast: { species: SpeciesSpec; pose: FigurePose }[] = [];
  let arranged: { models: readonly PlacedModel[]; lamps: PlacedLamp[] } | null = null;
  let frameNumber = 0;

  function draw({ camera, frustum }: Frame, spec: ImportSpec, at: Readonly<Point> & { scale: number }): void {
    const [least, greatest] = spec.bounds;
    const [x, y, z] = [0, 1, 2].map((axis) => Math.max(-least[axis], greatest[axis]));
    bounds.center.copy(at);
    bounds.radius = length3(x, y, z) * at.scale * (spec.poses ? POSE_MARGIN : 1);
    const allowed = Math.max(0, bounds.distanceToPoint(camera.position)) * TOLERANCE[stage.quality];
    const isSeen = frustum.intersectsSphere(bounds) || stage.shadowFrustum.intersectsSphere(bounds);
    if (!isSeen || bounds.radius < allowed * LEAST_SIZE) return;
    const kit = kits.get(spec) ?? createKit(spec, workshop);
    if (!kits.has(spec)) object.add(kit.object);
    kits.set(spec, kit);
    instance.set([at.x, at.y, at.z, at.scale]);
    facing.setFromEuler(turn).toArray(instance, 4);
    kit.add(
      Math.max(
        0,
        spec.levels.findLastIndex(({ error }) => error * at.scale <= allowed),
      ),
      instance,
    );
  }

  function drawCreature(frame: Frame, { model, life }: SpeciesSpec, pose: FigurePose): void {
    const spec = sources.layout().imports.find(({ name }) => name === model);
    if (!spec) return;
    const acting = actors.get(pose.id) ?? createActing(pose);
    actors.set(pose.id, acting);
    acting.frame = frameNumber;
    const hasClip = act(acting, spec, life, pose, frame.deltaSeconds, frames);
    const heightAhead = (metres: number): number =>
      terrain.land.heightAt(pose.x + forwardX(pose.yaw) * metres, pose.z + forwardZ(pose.yaw) * metres);
    const reach = life.body.front / 2;
    const roll =
      pose.activity === 'dead' && !hasClip
        ? (smoothstep(0, FALL_SECONDS, pose.activitySeconds) * Math.PI) / 2
        : 0;
    // Models face +z, and a yaw of 0 faces -z.
    turn.set(Math.atan2(heightAhead(-reach) - heightAhead(reach), 2 * reach), pose.yaw + Math.PI, roll);
    draw(frame, spec, pose);
  }

  function arrange(): NonNullable<typeof arranged> {
    const { models } = terrain.stood;
    const { imports, land } = sources.layout();
    for (const [spec, kit] of kits) if (!imports.includes(spec) && kits.delete(spec)) kit.dispose();
    stage.setOwnLight(land.void ? ownLightOf(models) : null);
    return { models, lamps: lampsOf(models) };
  }

  return {
    object,
    placeCreature: (species, pose) => void cast.push({ species, pose: { ...pose } }),
    update(frame) {
      if (arranged?.models !== terrain.stood.models) arranged = arrange();
      lightLamps(workshop.lamps, arranged.lamps, frame.camera.position);
      frames.fill(0);
      for (const model of arranged.models) {
        turn.set(0, model.yaw, 0);
        draw(frame, model.spec, model);
      }
      for (const { species, pose } of cast.splice(0)) drawCreature(frame, species, pose);
      for (const [id, acting] of actors) if (acting.frame < frameNumber) actors.delete(id);
      for (const kit of kits.values()) kit.flush(frame.seconds);
      frameNumber++;
    },
    isSettled: () => arranged !== null && [...kits.values()].every(({ isAwaited }) => !isAwaited),
    dispose() {
      for (const owned of [...kits.values(), white]) owned.dispose();
    },
  };
}
