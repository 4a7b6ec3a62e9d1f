import { lerp } from '#common/math/scalar.ts';
import { ATTACK_SECONDS, ATTACKS } from './beast-attacks.ts';
import { type Key, keyed, wave } from './keys.ts';
import { looping, type Motion, once } from './motion.ts';
import { AT_EASE, type Beast, type Behaviour, type Posture, poseStanding } from './posture.ts';

const CALL_SECONDS = 2;
const FLINCH_SECONDS = 0.4;
const BREATH_DEPTH = 0.022;

/** Looks one way, then the other. Light beasts snap from look to look, and heavy ones drift. */
function glances(heft: number, looks: Partial<Posture>[]): (phase: number) => Posture {
  const turning = lerp(0.25, 0.8, heft) / looks.length;
  const keys = looks.flatMap((look, index): Key<Posture>[] => [
    [index / looks.length, look],
    [(index + 1) / looks.length - turning, look],
  ]);
  const at = keyed(AT_EASE, [...keys, [1, looks[0]]]);
  return (phase) => at(phase - Math.floor(phase));
}

function idle({ motion }: Beast, seconds: number): Behaviour {
  const cock = lerp(14, 3, motion.heft);
  const look = glances(motion.heft, [
    {},
    { neckYaw: 16, headYaw: 10, neck: 3, headRoll: cock },
    { neck: -6, head: 2, jaw: 0.15 },
    { neckYaw: -14, headYaw: -12, headRoll: -cock },
  ]);
  return (time) => {
    const phase = time / seconds;
    const breath = wave(2 * phase);
    return {
      ...look(phase),
      breath: BREATH_DEPTH * breath,
      lift: -0.012 + 0.004 * breath,
      pitch: 0.4 * breath,
      sway: 0.018 * wave(phase),
      roll: 1.2 * wave(phase),
      tailYaw: 18 * wave(phase + 0.2),
      tail: 2 * breath,
      arms: 4 * breath,
    };
  };
}

function alert({ motion, rig }: Beast, seconds: number): Behaviour {
  const rear = rig.legs.length === 2 ? lerp(16, 7, motion.heft) : 0;
  const tall = {
    pitch: rear,
    neck: 12,
    head: -rear - 7,
    tail: rear + 8,
    arms: 12,
    lift: rear > 0 ? 0.02 : -0.005,
  };
  const look = glances(motion.heft * 0.4, [
    tall,
    { ...tall, headYaw: 16, headRoll: 8 },
    { ...tall, headYaw: -14 },
  ]);
  return (time) => ({
    ...look(time / seconds),
    breath: BREATH_DEPTH * wave((2 * time) / seconds),
    tailYaw: 8 * wave((2 * time) / seconds),
  });
}

function call({ rig, motion }: Beast): Behaviour {
  const rear = rig.legs.length === 2 ? 1 : 0.1;
  // Hunters roar at what is ahead; the rest call to the sky.
  const cry =
    motion.attack === 'bite'
      ? { surge: 0.08, lift: -0.08, pitch: -6, neck: -16, head: 38, tail: 10, arms: 35 }
      : { lift: -0.03, pitch: 14 * rear, neck: 12, head: 24, tail: 8 + 14 * rear, arms: 50 };
  return keyed(AT_EASE, [
    [0, {}],
    [0.3, { surge: -0.06, lift: -0.03, pitch: 6 * rear, neck: 12, head: -22, breath: 0.07, jaw: 0.1 }],
    [0.55, { ...cry, jaw: 1.15, breath: 0.04, neckYaw: 10, tailYaw: 14 }],
    [1, { ...cry, jaw: 1.05, neckYaw: -12, headRoll: -8, tailYaw: -14 }],
    [1.45, { ...cry, jaw: 1, breath: -0.03, neckYaw: 5, headRoll: 6, tailYaw: 10 }],
    [CALL_SECONDS, {}],
  ]);
}

function flinch({ motion }: Beast): Behaviour {
  const jolt = lerp(1.3, 0.6, motion.heft);
  return keyed(AT_EASE, [
    [0, {}],
    [
      0.1,
      {
        surge: -0.07 * jolt,
        lift: -0.08 * jolt,
        roll: 5 * jolt,
        backYaw: 12 * jolt,
        neck: 16 * jolt,
        neckYaw: 16 * jolt,
        head: 8,
        jaw: 0.8,
        tail: 14,
        tailYaw: -22,
        arms: 30,
      },
    ],
    [FLINCH_SECONDS, {}],
  ]);
}

/** What a beast does on its feet, without going anywhere. The first is its idle. */
export function habitMotions(beast: Beast): Motion[] {
  const standing =
    (behaviour: Behaviour): Motion['poseAt'] =>
    (seconds) =>
      poseStanding(beast, behaviour, seconds);
  const slow = lerp(3.6, 7.5, beast.motion.heft);
  const brisk = slow * 0.7;
  return [
    looping('idle', { seconds: slow, frames: 24 }, standing(idle(beast, slow))),
    looping('alert', { seconds: brisk, frames: 18 }, standing(alert(beast, brisk))),
    once('call', { seconds: CALL_SECONDS, frames: 17 }, standing(call(beast))),
    once(
      'attack',
      { seconds: ATTACK_SECONDS, frames: 25 },
      standing(keyed(AT_EASE, ATTACKS[beast.motion.attack])),
    ),
    once('flinch', { seconds: FLINCH_SECONDS, frames: 9 }, standing(flinch(beast))),
  ];
}
