import { HEADSET_PAD_NAME, PAD_BUTTONS, type PadButton, type PadReading } from '../input/pad-layouts.ts';

/** Indices in the `xr-standard` mapping. */
const XR = { trigger: 0, grip: 1, stickPress: 3, lower: 4, upper: 5, stickX: 2, stickY: 3 } as const;
/** A pull of the right stick beyond this counts as a press. */
const FLICK_TILT = 0.7;

type Side = 'left' | 'right';
type Layout = Partial<Record<PadButton, readonly [Side, keyof typeof XR]>>;

const LAYOUT: Layout = {
  south: ['right', 'lower'],
  east: ['right', 'upper'],
  north: ['left', 'upper'],
  leftTrigger: ['left', 'trigger'],
  rightTrigger: ['right', 'trigger'],
  leftStick: ['left', 'stickPress'],
  rightStick: ['right', 'stickPress'],
  west: ['right', 'grip'],
  rightBumper: ['left', 'grip'],
  up: ['left', 'lower'],
};

/** The two hand controllers as one gamepad, so that bindings, prompts and every screen serve them too. */
export interface Controllers {
  readonly pad: PadReading;
  /** The right stick, with y down. It turns and teleports, so the pad does not have it. */
  readonly stick: { x: number; y: number };
  sourceOf(side: Side): XRInputSource | undefined;
  /** `isSwinging` pulls the right trigger. */
  read(isSwinging: boolean): void;
  isDown(button: PadButton): boolean;
  rumble(strength: number, seconds: number): void;
}

export function createControllers(session: XRSession): Controllers {
  const buttons = PAD_BUTTONS.map(() => ({ value: 0, pressed: false, touched: false }));
  const axes = [0, 0, 0, 0];
  const stick = { x: 0, y: 0 };
  const buttonOf = (name: PadButton): (typeof buttons)[number] => buttons[PAD_BUTTONS.indexOf(name)];

  function sourceOf(side: Side): XRInputSource | undefined {
    return Array.from(session.inputSources).find(({ handedness }) => handedness === side);
  }

  return {
    pad: { id: HEADSET_PAD_NAME, mapping: 'standard', axes, buttons },
    stick,
    sourceOf,
    read(isSwinging) {
      const pads = { left: sourceOf('left')?.gamepad, right: sourceOf('right')?.gamepad };
      for (const name of PAD_BUTTONS) {
        const source = LAYOUT[name];
        buttonOf(name).value = (source && pads[source[0]]?.buttons[XR[source[1]]]?.value) ?? 0;
      }
      axes[0] = pads.left?.axes[XR.stickX] ?? 0;
      axes[1] = pads.left?.axes[XR.stickY] ?? 0;
      stick.x = pads.right?.axes[XR.stickX] ?? 0;
      stick.y = pads.right?.axes[XR.stickY] ?? 0;
      buttonOf('right').value = Number(stick.y > FLICK_TILT);
      if (isSwinging) buttonOf('rightTrigger').value = 1;
    },
    isDown: (name) => buttonOf(name).value > FLICK_TILT,
    rumble(strength, seconds) {
      // Not every controller has a motor.
      const motor = sourceOf('right')?.gamepad?.hapticActuators?.[0];
      motor?.pulse(strength, seconds * 1000).catch(() => {});
    },
  };
}
