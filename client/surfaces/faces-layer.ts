import { Group, Mesh, PlaneGeometry, type RawShaderMaterial, Vector2, Vector4 } from 'three';
import { type Piece, piecesNear, toLocal, toWorld } from '#common/building/piece.ts';
import { messageOf } from '#common/errors.ts';
import { distance } from '#common/math/point.ts';
import type { PieceSpec } from '#common/space/piece.ts';
import { type Showing, showingOf } from '#common/space/surface.ts';
import type { FrameParts } from '../play/frame.ts';
import type { Layer } from '../render/layer.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import fragment from './face.frag.glsl?raw';
import { cardFace, type Face } from './face.ts';
import vertex from './face.vert.glsl?raw';
import { openFace } from './open-face.ts';
import { placeFrame } from './page-frame.ts';

const SEEN_METRES = 80;
/** The nearest so many show what is on them, and so many of those may play or run. */
const MOST = { shown: 12, live: 3 };
const LIVE_KINDS = new Set<Showing['kind']>(['video', 'audio', 'page']);

type Surface = NonNullable<PieceSpec['surface']>;

interface Shown {
  readonly mesh: Mesh<PlaneGeometry, RawShaderMaterial>;
  face: Face;
}

export interface FacesLayer extends Layer {
  /** Opens every face anew, as after the viewer has allowed an origin. */
  reopen(): void;
}

function nearestSurfaces({ replica: { known }, scenery }: FrameParts): [Piece, Surface, Showing][] {
  const eye = scenery.stage.camera.position;
  let live = 0;
  return piecesNear(known.pieces, known.terrain.land.grid, eye.x, eye.z, SEEN_METRES)
    .flatMap((piece): [Piece, Surface, Showing][] => {
      const showing = piece.kind.surface && showingOf(piece.inscription);
      return piece.kind.surface && showing ? [[piece, piece.kind.surface, showing]] : [];
    })
    .toSorted(([a], [b]) => distance(a, eye) - distance(b, eye))
    .filter(([, , { kind }]) => !LIVE_KINDS.has(kind) || live++ < MOST.live)
    .slice(0, MOST.shown);
}

export function createFacesLayer(parts: FrameParts): FacesLayer {
  const { stage } = parts.scenery;
  const object = new Group();
  const quad = new PlaneGeometry();
  /** By what is shown, and a count. A piece that is raised anew with the same words keeps its face. */
  const shown = new Map<string, Shown>();

  function open(key: string, piece: Piece, { width, height }: Surface, showing: Showing): Shown {
    const uniforms = {
      uPlace: { value: new Vector4() },
      uSize: { value: [width, height] },
      uFit: { value: new Vector2() },
      uHole: { value: 0 },
      uPicture: { value: null },
    };
    const mesh = Object.assign(
      new Mesh(quad, stage.createMaterial({ name: 'face', vertex, fragment, uniforms })),
      { frustumCulled: false },
    );
    const entry = { mesh, face: cardFace(SURFACE_TEXT.loading, width / height) };
    object.add(mesh);
    shown.set(key, entry);
    void openFace(parts, piece, showing, width / height)
      .catch((error: unknown) => cardFace(messageOf(error), width / height))
      .then((face) => {
        (shown.get(key) === entry ? entry.face : face).dispose();
        entry.face = face;
      });
    return entry;
  }

  function close(key: string, { mesh, face }: Shown): void {
    shown.delete(key);
    mesh.removeFromParent().material.dispose();
    face.dispose();
  }

  function show({ mesh, face }: Shown, piece: Piece, surface: Surface): void {
    const { uPlace, uFit, uHole, uPicture } = mesh.material.uniforms;
    const at = { ...toWorld(piece, surface.at), yaw: piece.yaw };
    const widening = surface.width / surface.height / face.aspect;
    const isHole = face.frame !== undefined && !parts.headset && toLocal(at, stage.camera.position).z > 0;
    (uPlace.value as Vector4).set(at.x, at.y, at.z, at.yaw);
    (uFit.value as Vector2).set(Math.max(1, widening), Math.max(1, 1 / widening));
    uHole.value = Number(isHole);
    uPicture.value = face.texture;
    face.follow?.(distance(at, stage.camera.position));
    if (face.frame) face.frame.hidden = !isHole;
    if (face.frame && isHole) placeFrame(face.frame, stage.camera, at, surface);
  }

  const reopen = (): void => shown.forEach((entry, key) => close(key, entry));
  return {
    object,
    reopen,
    update() {
      const wanted = new Set<string>();
      for (const [piece, surface, showing] of nearestSurfaces(parts)) {
        let key = `${piece.kind.name} ${piece.inscription} ${showing.kind === 'map' ? piece.id : ''}`;
        while (wanted.has(key)) key += '+';
        wanted.add(key);
        show(shown.get(key) ?? open(key, piece, surface, showing), piece, surface);
      }
      for (const [key, entry] of shown) if (!wanted.has(key)) close(key, entry);
    },
    isSettled: () => true,
    dispose() {
      reopen();
      quad.dispose();
    },
  };
}
