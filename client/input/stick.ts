/** x to the right and y down, as pads and screens have it. */
export interface Stick {
  x: number;
  y: number;
}

/** Worn sticks stop short of the rim, so this much tilt already counts as full. */
const FULL_TILT = 0.95;

/**
 * Cuts a round dead zone out of a stick and stretches the rest back over 0 to 1, keeping its
 * direction. An `exponent` above 1 gives finer control near the centre.
 */
export function shapeStick(x: number, y: number, deadZone: number, exponent: number, out: Stick): Stick {
  const tilt = Math.hypot(x, y);
  if (tilt <= deadZone) {
    out.x = 0;
    out.y = 0;
    return out;
  }
  const strength = Math.min(1, (tilt - deadZone) / (FULL_TILT - deadZone)) ** exponent;
  out.x = (x / tilt) * strength;
  out.y = (y / tilt) * strength;
  return out;
}
