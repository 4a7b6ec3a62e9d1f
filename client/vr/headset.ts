import './headset.css';
import { Group, Matrix4, Mesh, type RawShaderMaterial } from 'three';
import { wrapAngle } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import type { Input } from '#common/movement/body.ts';
import { figureIdOf } from '../play/cast.ts';
import { MAX_PITCH } from '../play/controls.ts';
import type { FrameParts } from '../play/frame.ts';
import type { Stage } from '../render/stage.ts';
import { createControllers } from './controllers.ts';
import { createDisplay } from './display.ts';
import { createGuides } from './guides.ts';
import { createPanel } from './panel.ts';
import { createPointer } from './pointer.ts';
import { aimOf, createRig } from './rig.ts';
import { createStance } from './stance.ts';
import { createTrackedHands } from './tracked-hands.ts';
import { createTravel } from './travel.ts';
import { createVignette } from './vignette.ts';

/** Metres a second at which the vignette is fully closed. */
const FULL_VIGNETTE_SPEED = 4;
const STRIDE_METRES = 1.6;
const SIGHT_METRES = 6;
const RESTING_STICK = { x: 0, y: 0 };

/** A session in a headset, as the frame sees it. */
export interface Headset {
  /** Before the frame's steps: the controllers become a pad, and the right hand's direction the hunter's. */
  read(deltaSeconds: number): void;
  /** After the flat camera has followed the hunter: the head takes it over. */
  show(deltaSeconds: number): void;
}

/** Returns what takes the objects off the stage again. */
function putOnStage(stage: Stage, object: Group): () => void {
  function dispose(): void {
    object.removeFromParent().traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { geometry, material } = part as Mesh<Mesh['geometry'], RawShaderMaterial>;
      geometry.dispose();
      material.dispose();
    });
  }
  stage.add({ object, update() {}, isSettled: () => true, dispose });
  return dispose;
}

/** The stick moves the way that the head faces, while the hunter faces the way that the hand points. */
function turnMovement(input: Input, radians: number): void {
  const { moveX, moveY } = input;
  input.moveX = moveX * Math.cos(radians) - moveY * Math.sin(radians);
  input.moveY = moveX * Math.sin(radians) + moveY * Math.cos(radians);
}

/** Moves play into the session until that ends, or `until` aborts. */
export async function wearHeadset(parts: FrameParts, session: XRSession, until: AbortSignal): Promise<void> {
  const { page, scenery, replica, controls, camera, cast } = parts;
  const { stage } = scenery;
  const { hunter, look } = controls;
  const display = await createDisplay(session, stage);
  const ended = new AbortController();
  if (until.aborted) return;

  const controllers = createControllers(session);
  const rig = createRig(look.yaw);
  const stance = createStance();
  const travel = createTravel(replica, page.settings, rig, stance);
  const hands = createTrackedHands(stage, display, controllers, rig);
  const panel = createPanel(page, stage);
  const guides = createGuides(stage);
  const vignette = createVignette(stage);
  const point = createPointer();
  const clearStage = putOnStage(
    stage,
    new Group().add(...hands.meshes, panel.mesh, guides.object, vignette.mesh),
  );
  const wasFirstPerson = controls.firstPerson;
  const head = new Matrix4().makeRotationY(look.yaw);
  let lastYaw = look.yaw;
  let eyeHeight = 0;
  let strode = 0;

  const mayWalk = (): boolean => !hunter.dead && replica.prediction.body.mount === null;

  function read(deltaSeconds: number): void {
    const isInPlay = page.ui.screen === null;
    const heldUse = hunter.held?.use?.kind;
    controllers.read(isInPlay && hands.isSwinging && heldUse === 'attack');
    controls.firstPerson = true;
    // Whatever else has turned the hunter, such as a gamepad or a respawn, turns the room.
    rig.yaw += wrapAngle(look.yaw - lastYaw);
    const aim = aimOf(hands.aim);
    travel.update(isInPlay ? controllers.stick : RESTING_STICK, aim, isInPlay && mayWalk(), deltaSeconds);
    track(deltaSeconds);
    const { yaw, pitch } = aimOf(hands.aim);
    look.yaw = lastYaw = yaw;
    look.pitch = clamp(pitch, -MAX_PITCH, MAX_PITCH);
  }

  /** Places the head and the hands in the world. Without tracking, they stay as they were. */
  function track(deltaSeconds: number): void {
    if (!display.head) return;
    const moved = rig.track(display.head.position);
    stance.lean(moved.x, moved.z);
    rig.stand(stance.feet, eyeHeight);
    hands.update(rig.toWorld(display.head, head), deltaSeconds);
  }

  function showPointer(): void {
    const { ray } = hands.ray;
    const hit = page.ui.screen === null ? null : panel.hitBy(hands.ray);
    point(hit, controllers.isDown('rightTrigger'));
    if (travel.marker) guides.arcTo(ray, travel.marker);
    else guides.pointAlong(ray, hit?.metres ?? SIGHT_METRES, page.ui.screen !== null);
  }

  /** Footsteps come from a figure's feet, and the wearer has no figure. */
  function stride(metres: number): void {
    strode += hunter.mode === 'walk' && mayWalk() ? metres : 0;
    if (strode < STRIDE_METRES) return;
    strode = 0;
    scenery.onStep?.(figureIdOf(hunter), hunter);
  }

  function show(deltaSeconds: number): void {
    stance.follow(hunter);
    eyeHeight = camera.eyes.y - hunter.y;
    track(0);
    head.decompose(stage.camera.position, stage.camera.quaternion, stage.camera.scale);
    display.fitEyes();
    camera.sightFrom(hands.ray.ray.origin);
    panel.update(stage.camera, aimOf(head).yaw);
    showPointer();
    const speed = length2(hunter.velocityX, hunter.velocityZ);
    stride(speed * deltaSeconds);
    const glide = stance.isLeaping ? 0 : speed / FULL_VIGNETTE_SPEED;
    const motion = Math.min(1, glide + Number(travel.isTurning));
    vignette.update(page.settings.current.vrVignette ? motion : 0, stance.cuts, deltaSeconds);
  }

  function setWorn(isWorn: boolean): void {
    document.documentElement.classList.toggle('in-headset', isWorn);
    stage.setDisplay(isWorn ? display : null);
    page.actions.plugIn(isWorn ? controllers : null);
    cast.ownGrip = isWorn ? hands.gripFor : null;
    controls.steer = isWorn ? steer : null;
    parts.headset = isWorn ? { read, show } : null;
  }

  function steer(input: Input): void {
    turnMovement(input, aimOf(head).yaw - input.yaw);
    stance.steer(replica.prediction.body, input, mayWalk());
  }

  function pause(): void {
    if (page.ui.screen === null) page.actions.tap('pause');
  }

  function takeOff(): void {
    ended.abort();
    setWorn(false);
    clearStage();
    panel.dispose();
    controls.firstPerson = wasFirstPerson;
  }

  const { signal } = ended;
  setWorn(true);
  until.addEventListener('abort', takeOff, { signal });
  session.addEventListener('end', pause, { signal });
  session.addEventListener('end', takeOff, { signal });
  session.addEventListener('visibilitychange', () => session.visibilityState === 'visible' || pause(), {
    signal,
  });
}
