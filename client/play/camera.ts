import { type PerspectiveCamera, Vector3 } from 'three';
import { type Placement, toLocal } from '#common/building/piece.ts';
import { createContact, findContact } from '#common/collision/queries.ts';
import { distanceToBody } from '#common/creatures/body.ts';
import { groundDistance, length2, type Point } from '#common/math/point.ts';
import { damp, lerp } from '#common/math/scalar.ts';
import { buildOf } from '#common/movement/beast.ts';
import { isRolling } from '#common/movement/dodge.ts';
import type { Build } from '#common/space/build.ts';
import { MAX_BODY_REACH } from '#common/space/life.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';

/** Metres from the eyes to the third-person camera: right, up and back. */
const BOOM = new Vector3(0.65, 0, 4.3);
/** From the saddle it stands higher and further back, by this much for each metre of eye height. */
const MOUNTED_BOOM = new Vector3(0, 0.1, 1.1);
/** On a flyer it goes further, to show the wings from above. */
const FLYING_BOOM = new Vector3(0, 0.9, 2.5);
const MOUNTING_EASE_PER_SECOND = 4;
const BOOM_SAMPLES = 18;
/** The camera keeps this far from ground and solids, which is more than its near plane needs. */
const CLEARANCE_METRES = 0.3;
const CREATURE_CLEARANCE_METRES = 0.5;
const BODY_CLEARANCE_METRES = 0.7;
const LEAST_BOOM_BY_CREATURE = 0.3;
/** It snaps in before an obstacle, and eases back out at this rate. */
const BOOM_EASE_PER_SECOND = 5;
const CROUCH_EASE_PER_SECOND = 10;
/** With less of the boom than this, the hunter's own head would fill the picture. */
const HEAD_HIDING_BOOM = 0.15;
/** A portal's arch reaches this far past its opening. One this near is being walked through, and is left be. */
const PORTAL_METRES = { arch: 0.7, passing: 0.8 };
const DEAD_EYE_HEIGHT = 0.6;
/** The camera's nod at a blow of full force, and how fast it passes. */
const JOLT = { radians: 0.022, easePerSecond: 16 };

type Opening = Placement & { readonly radius: number };

export interface FollowCamera {
  /** Portals' openings, which a body passes through but which would hide it. */
  openings: readonly Opening[];
  /** Whether the camera is in, or all but in, the hunter's head. */
  readonly isAtEyes: boolean;
  readonly eyes: Readonly<Point>;
  /** The point beside the eyes that the crosshair passes through. */
  readonly sight: Readonly<Point>;
  /** Until the next `follow`, aiming starts from here. */
  sightFrom(point: Readonly<Point>): void;
  /** Nods the picture for a moment, by a force from 0 to 1. The aim stays true. */
  jolt(force: number): void;
  follow(hunter: SeenHunter, firstPerson: boolean, deltaSeconds: number): void;
}

function boomFor({ beast, eyeHeight }: Build, out: Vector3): Vector3 {
  out.copy(BOOM);
  if (beast) out.addScaledVector(MOUNTED_BOOM, eyeHeight);
  return beast?.flightSpeed ? out.add(FLYING_BOOM) : out;
}

export function createFollowCamera(camera: PerspectiveCamera, { known, herd }: Replica): FollowCamera {
  const { terrain } = known;
  const { content, self } = known;
  const { build } = content.space.hunter;
  const offset = BOOM.clone();
  const wantedOffset = new Vector3();
  const eyes = new Vector3();
  const sight = new Vector3();
  const boom = new Vector3();
  const probe = new Vector3();
  const contact = createContact();
  let eyeHeight = build.eyeHeight;
  let boomShare = 1;
  let nod = 0;

  /** A giant may pass between the camera and the hunter, but the camera never ends up inside one. */
  function isInCreature(share: number): boolean {
    probe.copy(eyes).addScaledVector(boom, share);
    for (const { life, pose, groundY, scale } of herd.values()) {
      if (life.body.height < build.height || length2(pose.x - probe.x, pose.z - probe.z) > MAX_BODY_REACH)
        continue;
      if (distanceToBody(life, pose, groundY, scale, probe) < CREATURE_CLEARANCE_METRES) return true;
    }
    return false;
  }

  function shareBefore(opening: Opening): number {
    if (groundDistance(opening, eyes) > boom.length() + opening.radius + PORTAL_METRES.arch) return 1;
    const [from, to] = [toLocal(opening, eyes), toLocal(opening, probe.copy(eyes).add(boom))];
    const towards = (from.z - to.z) * Math.sign(from.z);
    if (towards <= 0 || Math.abs(from.z) < PORTAL_METRES.passing) return 1;
    const share = (Math.abs(from.z) - BODY_CLEARANCE_METRES) / towards;
    const offCentre = length2(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
    return offCentre < opening.radius + PORTAL_METRES.arch ? Math.min(1, share) : 1;
  }

  function freeShare(): number {
    let share = clearShare();
    for (const opening of follower.openings) share = Math.min(share, shareBefore(opening));
    while (share > LEAST_BOOM_BY_CREATURE && isInCreature(share)) share -= 1 / BOOM_SAMPLES;
    // Looking far up, the ground would press the camera into the hunter's own back.
    return boom.y < 0 && length2(boom.x, boom.z) * share < BODY_CLEARANCE_METRES ? 0 : share;
  }

  function clearShare(): number {
    const solids = terrain.solidsNear(eyes.x, eyes.z, offset.length() + CLEARANCE_METRES);
    for (let sample = 1; sample <= BOOM_SAMPLES; sample++) {
      probe.copy(eyes).addScaledVector(boom, sample / BOOM_SAMPLES);
      const isInGround = probe.y < terrain.land.heightAt(probe.x, probe.z) + CLEARANCE_METRES;
      if (isInGround || findContact(solids, probe, CLEARANCE_METRES, contact))
        return (sample - 1) / BOOM_SAMPLES;
    }
    return 1;
  }

  const follower: FollowCamera = {
    openings: [],
    eyes,
    sight,
    sightFrom: (point) => sight.copy(point),
    jolt(force) {
      nod = force * JOLT.radians;
    },
    get isAtEyes() {
      return boomShare < HEAD_HIDING_BOOM;
    },
    follow(hunter, firstPerson, deltaSeconds) {
      const steered = buildOf(content, self.body);
      const isLow = (hunter.crouching && hunter.mode === 'walk') || (firstPerson && isRolling(self.body));
      const aliveHeight = isLow ? steered.crouchedEyeHeight : steered.eyeHeight;
      offset.lerp(boomFor(steered, wantedOffset), 1 - Math.exp(-MOUNTING_EASE_PER_SECOND * deltaSeconds));
      eyeHeight = damp(
        eyeHeight,
        hunter.dead ? DEAD_EYE_HEIGHT : aliveHeight,
        CROUCH_EASE_PER_SECOND,
        deltaSeconds,
      );
      eyes.set(hunter.x, hunter.y + eyeHeight, hunter.z);
      camera.rotation.set(hunter.pitch, hunter.yaw, 0);
      boom.copy(offset).applyQuaternion(camera.quaternion);
      const wanted = firstPerson && !hunter.dead ? 0 : freeShare();
      boomShare = Math.min(wanted, damp(boomShare, wanted, BOOM_EASE_PER_SECOND, deltaSeconds));
      camera.position.copy(eyes).addScaledVector(boom, boomShare);
      sight
        .set(offset.x * boomShare, offset.y * boomShare, 0)
        .applyQuaternion(camera.quaternion)
        .add(eyes);
      camera.rotation.x -= nod;
      nod = damp(nod, 0, JOLT.easePerSecond, deltaSeconds);
    },
  };
  return follower;
}
