import { decodeMesh } from '#bake/mesh-file.ts';
import { createFigurePose } from '#client/render/figures/figure-pose.ts';
import { createFiguresLayer } from '#client/render/figures/figures-layer.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { createStage } from '#client/render/stage.ts';
import { createProfiler } from '#common/profiler.ts';
import { aimAtField, COUNT, PICTURE, placeInField, type Side } from './field.ts';

/** Each creature changes what it does this often, so a good share of them are always cross-fading. */
const CHANGES_PER_SECOND = 1.5;

const download = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());

/** A real species on the game's own stage at its high preset, with sky, shadows, culling and live poses. */
export async function createOurSide(): Promise<Side> {
  const stage = createStage(document.createElement('canvas'), { quality: 'high' });
  const profiler = createProfiler(() => performance.now());
  const spec = await (await fetch('figure.json')).json();
  const assets = {
    loadFile: download,
    loadMesh: (name: string) => download(name).then(decodeMesh).then(toGeometry),
  };
  const layer = createFiguresLayer(stage, [spec], { heightAt: () => 0 }, assets);
  const pose = createFigurePose();
  stage.add(layer);
  stage.setSky(10, 'clear', 0);
  aimAtField(stage.camera);
  stage.renderer.setDrawingBufferSize(PICTURE.width, PICTURE.height, 1);
  return {
    renderer: stage.renderer,
    draw(seconds) {
      for (let index = 0; index < COUNT; index++) {
        placeInField(index, seconds, pose);
        const walks = (seconds * CHANGES_PER_SECOND + index * 0.618) % 2 < 1;
        pose.id = index + 1;
        pose.activity = walks ? 'move' : 'alert';
        pose.speed = Number(walks);
        layer.place(pose);
      }
      stage.update(seconds, 1 / 60, profiler);
      stage.render(profiler);
    },
    countDrawn: () =>
      layer.object.children
        .filter((mesh) => mesh.visible && !mesh.castShadow)
        .reduce((count, mesh) => count + mesh.geometry.instanceCount, 0),
  };
}
