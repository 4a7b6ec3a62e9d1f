import {
  Frustum,
  type InstancedBufferGeometry,
  Matrix4,
  type Mesh,
  PerspectiveCamera,
  RawShaderMaterial,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { figure as hunter } from '#assets/hunter/figure.ts';
import { figure as raptor } from '#assets/species/raptor.ts';
import { decodeMesh } from '#bake/mesh-file.ts';
import { BUDGETS } from '#client/render/figures/detail.ts';
import { createFigurePose, type FigurePose } from '#client/render/figures/figure-pose.ts';
import { createFiguresLayer } from '#client/render/figures/figures-layer.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { QUALITIES, type Quality } from '#client/render/quality.ts';
import { FLOATS_PER_BONE, FLOATS_PER_POSE } from '#common/figures/skinning.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { bakeFigure, roughly } from '#test/tools/sculpt/baked-figures.ts';

const FRAME_SECONDS = 1 / 60;
/** East of this, a hill hides everything. */
const HILL_X = 45;
const HUNTER = 0;
const RAPTOR = 1;
const baked = [
  await bakeFigure('hunter', roughly({ ...hunter, otherLooks: hunter.otherLooks!.slice(0, 1) })),
  await bakeFigure('raptor', roughly(raptor)),
];
const files = new Map(baked.flatMap((figure) => [...figure.files]));

/** The layer with no renderer, seen from above the origin looking north. Figures past the hunter are raptors. */
function createScene(quality: Quality = 'high', heightAt = (_x: number, _z: number) => 0) {
  const camera = new PerspectiveCamera(55, 16 / 9, 0.2, 5000);
  camera.position.set(0, 1.65, 0);
  camera.updateMatrixWorld();
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  const fetched: string[] = [];
  const steps: number[] = [];
  const loads: Promise<unknown>[] = [];
  const loadFile = async (name: string) => {
    fetched.push(name);
    return files.get(name)!;
  };
  const loadMesh = (name: string) => {
    const load = loadFile(name).then(decodeMesh).then(toGeometry);
    loads.push(load);
    return load;
  };
  const layer = createFiguresLayer(
    {
      camera,
      quality,
      shadowFrustum: frustum,
      createMaterial: ({ uniforms }) => new RawShaderMaterial({ uniforms }),
    },
    [baked[HUNTER].spec, ...Array.from({ length: 9 }, () => baked[RAPTOR].spec)],
    { heightAt, isHidden: (x) => x > HILL_X },
    { loadFile, loadMesh },
    (id) => steps.push(id),
  );
  const place = (pose: Partial<FigurePose>) => layer.place({ ...createFigurePose(), ...pose });
  const update = () =>
    layer.update({ camera, frustum, seconds: 0, deltaSeconds: FRAME_SECONDS, hasSpareTime: () => true });
  const draw = (poses: Partial<FigurePose>[]) => {
    poses.forEach(place);
    update();
  };
  const drawn = () =>
    (layer.object.children as Mesh<InstancedBufferGeometry, RawShaderMaterial>[]).filter(
      (mesh) => mesh.visible,
    );
  return {
    layer,
    camera,
    fetched,
    steps,
    place,
    update,
    draw,
    drawn,
    /** Draws until nothing more is fetched. */
    async load(poses: Partial<FigurePose>[]) {
      for (draw(poses); loads.length > 0; draw(poses)) {
        await Promise.all(loads.splice(0));
        await new Promise(setImmediate);
      }
    },
    /** Where the only figure's bone starts in the world, read from what the GPU is given. */
    joint(figure: number, bone: number) {
      const mesh = drawn().find((candidate) => !candidate.castShadow)!;
      const [feet, facing, frames] = ['place', 'facing', 'frames'].map((name) =>
        mesh.geometry.getAttribute(name),
      );
      const start = (-1 - frames.getX(0)) * FLOATS_PER_POSE + bone * FLOATS_PER_BONE;
      const rows = mesh.material.uniforms.uLiveBones.value.image.data.subarray(
        start,
        start + FLOATS_PER_BONE,
      );
      return baked[figure].rig.rest[bone]
        .clone()
        .applyMatrix4(new Matrix4().fromArray([...rows, 0, 0, 0, 1]).transpose())
        .applyQuaternion({ x: facing.getX(0), y: facing.getY(0), z: facing.getZ(0), w: facing.getW(0) })
        .multiplyScalar(feet.getW(0))
        .add(new Vector3().fromBufferAttribute(feet, 0));
    },
  };
}

test('files are fetched coarse first, and only as far as the size on screen needs', async () => {
  const scene = createScene();
  await scene.load([{ figure: RAPTOR, z: -3000 }]);
  expect(scene.fetched).toEqual([]);
  await scene.load([{ figure: RAPTOR, z: -400 }]);
  expect(scene.fetched).toEqual(['figures/raptor-2.mesh', 'figures/raptor.clips']);
  await scene.load([{ figure: RAPTOR, z: -6 }]);
  expect(scene.fetched.slice(2)).toEqual(['figures/raptor-1.mesh', 'figures/raptor-0.mesh']);
  expect(scene.layer.isSettled()).toBe(true);
});

test('what is behind the camera or a hill, or no longer placed, is not drawn', async () => {
  const scene = createScene();
  await scene.load([{ figure: RAPTOR, z: -8 }]);
  expect(scene.drawn()).toHaveLength(2);
  scene.draw([{ figure: RAPTOR, z: 8 }]);
  expect(scene.drawn()).toHaveLength(0);
  scene.draw([{ figure: RAPTOR, x: HILL_X + 1, z: -90 }]);
  expect(scene.drawn().map((mesh) => mesh.castShadow)).toEqual([true]);
  scene.draw([{ figure: RAPTOR, z: -8 }]);
  scene.draw([]);
  expect(scene.drawn()).toHaveLength(0);
});

test.each(QUALITIES)(
  'a crowd keeps the %s budget, with the hunter and the nearest beast at their finest',
  async (quality) => {
    const random = createRandom(7);
    const crowd = Array.from({ length: 900 }, (_, id) => ({
      id: id + 2,
      figure: 2 + (id % 8),
      x: randomBetween(random, -40, 40),
      z: randomBetween(random, -150, -20),
    }));
    const scene = createScene(quality);
    await scene.load([{ id: -1, figure: HUNTER, z: -4 }, { id: 1, figure: RAPTOR, z: -5 }, ...crowd]);
    const draws = scene.drawn().map(({ geometry, castShadow }) => ({
      each: geometry.index!.count / 3,
      count: geometry.instanceCount,
      castShadow,
    }));
    const triangles = draws.reduce((sum, { each, count }) => sum + each * count, 0);
    expect(draws.length).toBeLessThanOrEqual(BUDGETS[quality].draws);
    expect(triangles).toBeLessThanOrEqual(BUDGETS[quality].triangles);
    expect(triangles).toBeGreaterThan(BUDGETS[quality].triangles * 0.9);
    expect(draws.slice(0, 4).filter(({ each, castShadow }) => each > 3000 && !castShadow)).toHaveLength(2);
  },
);

test.each([
  ['a walking raptor', RAPTOR, 1.2, 1.15, 0],
  ['a running raptor', RAPTOR, 6, 0.9, 0],
  ['a raptor going uphill', RAPTOR, 1.8, 1, 0.3],
  ['a jogging hunter', HUNTER, 3.6, 1, 0],
  ['a hunter going downhill', HUNTER, 3.6, 1, -0.25],
])('%s holds each planted foot still on the land', async (_name, figure, speed, scale, slope) => {
  const heightAt = (_x: number, z: number) => -(z + 5) * slope;
  const scene = createScene('high', heightAt);
  const poseAt = (frame: number) => {
    const z = -5 - frame * FRAME_SECONDS * speed;
    return { figure, speed, scale, z, y: heightAt(0, z), activity: 'move' as const };
  };
  await scene.load([poseAt(0)]);
  const { rig } = baked[figure];
  const toe = rig.legs[0].digits;

  const path = Array.from({ length: 120 }, (_, frame) => {
    scene.draw([poseAt(frame)]);
    return scene.joint(figure, toe);
  });
  const moves = path.slice(1).map((at, frame) => ({
    height: at.y - heightAt(0, at.z) - rig.rest[toe].y * scale,
    slip: at.distanceTo(path[frame]) / (speed * FRAME_SECONDS),
  }));
  const planted = moves.filter(({ slip }) => slip < 0.15);
  expect(planted.length / moves.length).toBeGreaterThan(0.22);
  expect(Math.max(...planted.map(({ height }) => Math.abs(height)))).toBeLessThan(0.05);
  expect(scene.steps.length).toBeGreaterThanOrEqual(2);
});

test.each([-0.6, 0, 0.7])(
  'a thrust at a pitch of %d points the spear along the gaze, in either view',
  async (pitch) => {
    const scene = createScene();
    const thrust = {
      id: -1,
      z: -4,
      yaw: 1,
      pitch,
      carrying: 'pole',
      gesture: 'thrust',
      gestureSeconds: 0.2,
    } as const;
    const hand = new Matrix4();
    expect(scene.layer.handMatrix(-1, hand)).toBe(false);
    await scene.load([thrust]);
    scene.camera.rotation.set(pitch, 1, 0, 'YXZ');
    for (const firstPerson of [false, true]) {
      scene.place({ ...thrust, firstPerson });
      expect(scene.layer.handMatrix(-1, hand)).toBe(true);
      const along = new Vector3().setFromMatrixColumn(hand, 1);
      expect(along.angleTo(new Vector3(0, 0, -1).applyEuler(scene.camera.rotation))).toBeLessThan(0.2);
      scene.update();
    }
  },
);

test('in first person the hand is at the lower right of the view', async () => {
  const scene = createScene();
  const pose = { id: -1, carrying: 'pole', firstPerson: true } as const;
  await scene.load([pose]);
  scene.place(pose);
  const hand = new Matrix4();
  scene.layer.handMatrix(-1, hand);
  const onScreen = new Vector3().setFromMatrixPosition(hand).project(scene.camera);
  expect(onScreen.x).toBeGreaterThan(0.3);
  expect(onScreen.x).toBeLessThan(0.8);
  expect(onScreen.y).toBeLessThan(-0.4);
  expect(onScreen.y).toBeGreaterThan(-1);
});

test('a standing beast turns its head to a hunter beside it', async () => {
  const scene = createScene();
  const beast = { id: 1, figure: RAPTOR, z: -10, activity: 'alert' } as const;
  const headAfterVisit = async (x: number) => {
    // The hunter is outside the picture, so that the beast is the only figure drawn.
    const poses = [beast, { id: -1, figure: HUNTER, x, y: 40, z: -11 }];
    await scene.load(poses);
    for (let frame = 0; frame < 60; frame++) scene.draw(poses);
    return scene.joint(RAPTOR, baked[RAPTOR].rig.jaw).x;
  };
  expect(await headAfterVisit(6)).toBeGreaterThan(0.04);
  expect(await headAfterVisit(-6)).toBeLessThan(-0.04);
});

test('a look fetches its own meshes, and wraps round', async () => {
  const scene = createScene();
  await scene.load([{ id: -1, z: -300, look: 3 }]);
  expect(scene.fetched).toEqual(['figures/hunter-look1-2.mesh', 'figures/hunter.clips']);
});

test('worn gear that the figure has is switched on, and any other is ignored', async () => {
  const scene = createScene();
  await scene.load([{ id: -1, z: -4, worn: ['bone-helm', 'crown'] }]);
  expect(scene.drawn()[0].geometry.getAttribute('dress').getY(0)).toBe(0b101);
});
