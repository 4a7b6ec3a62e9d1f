import type { PropSpec } from '#common/space/prop.ts';
import { MOST_GROWTH } from '../../flora/far-forest.ts';
import { PACKED } from '../../flora/packed-props.ts';
import { type Batch, setFour } from './batch.ts';
import { addImpostor } from './impostors.ts';
import { FADE_SHARE, TRAIL_METRES } from './materials.ts';
import type { Model, Models } from './models.ts';
import type { Motion } from './motions.ts';
import type { NearCell } from './near-cells.ts';
import { type Outlook, SLACK_METRES } from './outlook.ts';
import type { FloraPreset } from './presets.ts';

const NEVER = 1e6;
/** Reach grows more slowly than size, or tall trees would take the whole budget. */
const SIZE_EXPONENT = 0.6;
/** Rocks are cheap and are missed when they go, so they last longer than undergrowth. */
const SOLID_REACH = 2.2;
const LANDMARK_REACH = 7;
/** Pick-ups show from this far on every preset. */
const PICKUP_METRES = 34;
/** Undergrowth and pick-ups have a fine mesh only where the preset affords this reach for it. */
const SMALL_FINE_REACH = 8;
const SMALL_METRES = 3;
/** Play can start without the meshes of props further away than this. */
const URGENT_METRES = 45;
const GLOW = { resting: 0.14, aimedAt: 0.9 };

/** What one filling of the instance lists works with. */
export interface NearPass {
  readonly props: readonly PropSpec[];
  readonly models: Models;
  readonly outlook: Outlook;
  readonly impostors: Batch;
  readonly impostorShadows: Batch;
  readonly aimed: { cell: number; index: number | null };
  readonly motions: readonly Motion[];
  preset: FloraPreset;
  detail: number;
}

/** The prop at hand. */
const current = {
  packed: new Float32Array() as Float32Array,
  at: 0,
  metres: 0,
  glow: 0,
  motion: null as Motion | null,
};
const fallen = new Float32Array(PACKED.stride);

/** Whether a level with these limits can show before the lists are filled again. */
function isWithin(appearAt: number, vanishAt: number): boolean {
  const { metres } = current;
  const slack = SLACK_METRES + TRAIL_METRES;
  return vanishAt > appearAt && metres > appearAt - slack && metres < vanishAt * (1 + FADE_SHARE) + slack;
}

/** The shaders take a negative glow as the prop's own light. */
function glowOf({ look, pickup }: PropSpec, glow: number): number {
  if (look.glow && glow !== GLOW.aimedAt) return -look.glow;
  return pickup ? glow : 0;
}

function addMesh(batch: Batch, model: Model, spec: PropSpec, appearAt: number, vanishAt: number): void {
  const { packed, at, glow, motion } = current;
  const start = batch.add();
  const { values } = batch;
  setFour(values, start, packed[at], packed[at + 1], packed[at + 2], packed[at + PACKED.scale]);
  setFour(
    values,
    start + 4,
    packed[at + PACKED.yaw],
    packed[at + PACKED.slopeX],
    packed[at + PACKED.slopeZ],
    model.leafLayer,
  );
  setFour(values, start + 8, appearAt, vanishAt, spec.look.sway, spec.height);
  setFour(
    values,
    start + 12,
    motion?.leanX ?? 0,
    motion?.leanZ ?? 0,
    glowOf(spec, glow),
    spec.look.gloss ?? 0,
  );
}

/** What the preset's reaches are multiplied by. */
function reachOf({ detail }: NearPass, spec: PropSpec, scale: number): number {
  return (Math.max(spec.height, spec.radius) * scale) ** SIZE_EXPONENT * detail;
}

/** Where the coarse mesh ends: at the impostor, or for good. */
function meshLimit({ preset, detail }: NearPass, spec: PropSpec, reach: number): number {
  if (spec.pickup) return Math.max(PICKUP_METRES, preset.smallReach * detail);
  if (spec.look.landmark) return preset.smallReach * LANDMARK_REACH * reach;
  const base = spec.look.impostor
    ? preset.coarseReach
    : preset.smallReach * (spec.collider ? SOLID_REACH : 1);
  return Math.min(base * reach, preset.nearMetres * detail);
}

function addToPicture(pass: NearPass, kind: number, reach: number, limit: number): void {
  const { models, preset } = pass;
  const spec = pass.props[kind];
  const hasFine = spec.height > SMALL_METRES || preset.fineReach >= SMALL_FINE_REACH;
  let fineLimit = hasFine ? Math.min(preset.fineReach * reach, limit) : 0;
  if (isWithin(0, fineLimit)) {
    const fine = models.fine(kind, spec.height > SMALL_METRES);
    if (fine) addMesh(fine.picture, fine, spec, 0, fineLimit);
    else fineLimit = 0;
  }
  if (spec.look.levels.length === 1) fineLimit = 0;
  let impostorFrom = limit;
  if (isWithin(fineLimit, limit)) {
    const coarse = models.coarse(kind, current.metres < URGENT_METRES);
    if (coarse) addMesh(coarse.picture, coarse, spec, fineLimit, limit);
    else impostorFrom = fineLimit;
  }
  const layer = isWithin(impostorFrom, NEVER) ? models.impostorLayer(kind, true) : null;
  if (layer !== null)
    addImpostor(pass.impostors, spec, layer, current.packed, current.at, impostorFrom, NEVER);
}

function addToShadows(pass: NearPass, kind: number, meshEnd: number): void {
  const spec = pass.props[kind];
  const limit = spec.look.landmark ? meshEnd : Math.min(pass.preset.meshShadowMetres * pass.detail, meshEnd);
  const coarse = isWithin(0, limit) ? pass.models.coarse(kind, false) : null;
  if (coarse) addMesh(coarse.shadow, coarse, spec, 0, limit);
  const layer = isWithin(limit, NEVER) ? pass.models.impostorLayer(kind, false) : null;
  if (layer !== null)
    addImpostor(pass.impostorShadows, spec, layer, current.packed, current.at, limit, NEVER);
}

function motionAt(motions: readonly Motion[], x: number, z: number): Motion | null {
  for (let index = 0; index < motions.length; index++) {
    const { prop } = motions[index];
    if (Math.fround(prop.x) === x && Math.fround(prop.z) === z) return motions[index];
  }
  return null;
}

function addPacked(pass: NearPass, packed: Float32Array, aimedIndex: number | null): void {
  const { outlook, preset } = pass;
  current.packed = packed;
  for (let at = 0; at < packed.length; at += PACKED.stride) {
    const kind = packed[at + PACKED.kind];
    const spec = pass.props[kind];
    const scale = packed[at + PACKED.scale];
    const x = packed[at];
    const z = packed[at + 2];
    const halfHeight = (spec.height * scale) / 2;
    const middle = packed[at + 1] + halfHeight;
    const radius = Math.max(halfHeight, spec.radius * scale) + halfHeight / 4;
    const growth = spec.look.impostor ? MOST_GROWTH.height : 1;
    const isSeen =
      outlook.sees(x, middle, z, radius) &&
      !outlook.isHidden(x, z, radius * growth, middle + radius * growth);
    const casts = (spec.collider !== null || preset.smallShadows) && outlook.lights(x, middle, z, radius);
    if (!isSeen && !casts) continue;

    current.at = at;
    current.motion = motionAt(pass.motions, x, z);
    if (current.motion?.fall) continue;
    current.metres = outlook.distanceTo(x, packed[at + 1], z);
    current.glow = packed[at + PACKED.index] === aimedIndex ? GLOW.aimedAt : GLOW.resting;
    const reach = reachOf(pass, spec, scale);
    const limit = meshLimit(pass, spec, reach);
    if (isSeen) addToPicture(pass, kind, reach, limit);
    if (casts) addToShadows(pass, kind, limit);
  }
}

/** Falling props have left their cells. They sweep a wide arc, so they are neither culled nor impostors. */
export function addFalling(pass: NearPass): void {
  for (const motion of pass.motions) {
    const { kind, x, y, z, scale, yaw } = motion.prop;
    const spec = pass.props[kind];
    const coarse = motion.fall && pass.models.coarse(kind, false);
    if (!coarse) continue;
    const isClose = pass.outlook.distanceTo(x, y, z) < pass.preset.fineReach * reachOf(pass, spec, scale);
    const model = (isClose && pass.models.fine(kind, false)) || coarse;
    setFour(fallen, 0, x, y - motion.sunkMetres, z, scale);
    fallen[PACKED.yaw] = yaw;
    current.packed = fallen;
    current.at = 0;
    current.motion = motion;
    addMesh(model.picture, model, spec, 0, NEVER);
    addMesh(coarse.shadow, coarse, spec, 0, NEVER);
  }
}

/** They come with the far forest however near they are, so that nothing changes on the way in. */
export function addLandmarks(pass: NearPass, landmarks: Float32Array): void {
  addPacked(pass, landmarks, null);
}

export function addNearCell(pass: NearPass, near: NearCell): void {
  addPacked(pass, near.tangible, near.cell === pass.aimed.cell ? pass.aimed.index : null);
  addPacked(pass, near.undergrowth, null);
}
