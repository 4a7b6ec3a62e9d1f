import { Mesh, PlaneGeometry } from 'three';
import { decodeMesh } from '#bake/mesh-file.ts';
import { createFigurePose, type FigurePose } from '#client/render/figures/figure-pose.ts';
import { createFiguresLayer } from '#client/render/figures/figures-layer.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { createStage } from '#client/render/stage.ts';
import { toDegrees, toRadians } from '#common/math/angle.ts';
import { createProfiler } from '#common/profiler.ts';
import type { FigureSpec } from '#common/space/figure.ts';

const CELL = { width: 320, height: 220 };
/** In radii. From here a figure has its finest level. */
const NEAR = 4.5;
/** The share of a figure's radius that fits in half a cell's width. */
const FRAMING = 1.08;
const PORTRAIT_FRAMING = 0.27;

export interface Shot {
  pose: Partial<FigurePose>;
  /** A close-up of the head. */
  portrait?: boolean;
  /** Degrees round from the figure's front to its left. */
  from: number;
  /** In radii. The camera zooms in to match, so it picks the detail level alone. */
  distance?: number;
  /** Whether it follows on from the shot before, as in a film strip. */
  continues?: boolean;
  /** Whether all but the figure is left clear. */
  isCutOut?: boolean;
}

export interface FigurePage {
  /** A sheet, as a data address, and the share of each cell that is filled. It shows one figure, or one in each row. */
  shoot(figure: number | number[], rows: Shot[][]): Promise<{ picture: string; coverage: number[] }>;
}

const canvas = document.createElement('canvas');
const stage = createStage(canvas, { quality: 'medium' });
const profiler = createProfiler(() => performance.now());
const specs = (await (await fetch('figures.json')).json()) as FigureSpec[];
const loads: Promise<unknown>[] = [];

function tracked<Result>(load: Promise<Result>): Promise<Result> {
  loads.push(load);
  return load;
}

const download = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const layer = createFiguresLayer(
  stage,
  specs,
  { heightAt: () => 0 },
  {
    loadFile: (name) => tracked(download(name)),
    loadMesh: (name) => tracked(download(name).then(decodeMesh).then(toGeometry)),
  },
);
const ground = new Mesh(
  new PlaneGeometry(4000, 4000).rotateX(-Math.PI / 2),
  stage.createMaterial({
    name: 'chequers',
    vertex: 'out vec3 vWorld; void main() { vWorld = position; gl_Position = toClip(vWorld); }',
    fragment: `in vec3 vWorld;
      void main() {
        float chequer = (mod(floor(vWorld.x) + floor(vWorld.z), 2.0) - 0.5) * smoothstep(0.5, 0.1, fwidth(vWorld.x) + fwidth(vWorld.z));
        vec3 albedo = vec3(0.2, 0.24, 0.25) + 0.025 * chequer;
        outColour = vec4(finish(shade(matte(albedo, vec3(0, 1, 0)), vWorld), vec4(0)), 1);
      }`,
  }),
);
stage.add(layer);
stage.add({ object: ground, update() {}, isSettled: () => true, dispose() {} });
stage.setSky(10, 'clear', 0);

/** A beast's snout is well ahead of its head's bone, and only a beast has a jaw. */
function faceOf(bones: FigureSpec['bones'], radius: number) {
  const [x, y, z] = bones.find(({ name }) => name === 'head')!.at;
  return [x, y, z + (bones.some(({ name }) => name === 'jaw') ? radius * 0.1 : 0)];
}

function draw(
  figure: number,
  { pose: changes, from, distance = NEAR, portrait }: Shot,
  isShown = true,
): void {
  const pose = { ...createFigurePose(), id: 1, figure, yaw: Math.PI, ...changes };
  const { bounds, bones } = specs[figure];
  const { radius } = bounds;
  const centre = portrait ? faceOf(bones, radius) : bounds.centre;
  const { camera } = stage;
  camera.position.setFromSphericalCoords(distance * radius, toRadians(80), toRadians(from));
  const target = { x: pose.x, y: pose.y + centre[1], z: pose.z + centre[2] };
  camera.position.add(target);
  camera.lookAt(target.x, target.y, target.z);
  camera.aspect = CELL.width / CELL.height;
  const halfHeight = portrait
    ? PORTRAIT_FRAMING
    : Math.max(FRAMING / camera.aspect, (1.25 * centre[1]) / radius);
  camera.fov = 2 * toDegrees(Math.atan(halfHeight / distance));
  camera.updateProjectionMatrix();
  stage.renderer.setDrawingBufferSize(CELL.width, CELL.height, 1);
  if (isShown) layer.place(pose);
  stage.update(2, 1 / 60, profiler);
  stage.render(profiler);
}

async function shoot(shown: number | number[], rows: Shot[][]) {
  const figureIn = (row: number) => (typeof shown === 'number' ? shown : shown[row]);
  // A figure's first row has every look, near enough to fetch all of its levels.
  const drawFirstRow = () =>
    [shown].flat().forEach((figure, row) => rows[row].forEach((shot) => draw(figure, shot)));
  for (drawFirstRow(); loads.length > 0; drawFirstRow()) {
    await Promise.all(loads.splice(0));
    await new Promise((resolve) => setTimeout(resolve));
  }
  const sheet = document.createElement('canvas');
  sheet.width = CELL.width * Math.max(...rows.map((row) => row.length));
  sheet.height = CELL.height * rows.length;
  const context = sheet.getContext('2d', { willReadFrequently: true })!;
  const coverage: number[] = [];
  for (const [row, shots] of rows.entries()) {
    const figure = figureIn(row);
    for (const [column, shot] of shots.entries()) {
      const copy = () => {
        context.drawImage(canvas, column * CELL.width, row * CELL.height);
        return context.getImageData(column * CELL.width, row * CELL.height, CELL.width, CELL.height).data;
      };
      if (shot.continues) {
        draw(figure, shot);
        copy();
        continue;
      }
      // A frame without the figure also makes the layer forget it, so that nothing fades over from the last shot.
      draw(figure, shot, false);
      const empty = copy();
      draw(figure, shot);
      const changed = copy().map((value, index) => Number(Math.abs(value - empty[index]) > 8));
      coverage.push(changed.filter(Boolean).length / empty.length);
      for (let pixel = 0; shot.isCutOut && pixel < changed.length / 4; pixel++) {
        if (changed.subarray(pixel * 4, pixel * 4 + 3).includes(1)) continue;
        context.clearRect(
          column * CELL.width + (pixel % CELL.width),
          row * CELL.height + Math.floor(pixel / CELL.width),
          1,
          1,
        );
      }
    }
  }
  return { picture: sheet.toDataURL(), coverage };
}

Object.assign(window, { figurePage: { shoot } satisfies FigurePage });
