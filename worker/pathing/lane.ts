import { createPose, distanceOnLeg, type Leg, poseOnLeg } from '#common/creatures/leg.ts';
import { type Segment, setSegment } from './segments.ts';

const end = createPose();

/** Sets `out` to the line between a leg's ends, and returns the most metres that its path can be from that line. */
export function chordOf(leg: Readonly<Leg>, out: Segment): number {
  poseOnLeg(leg, leg.endTick, end);
  const { dx, dz } = setSegment(out, leg.x, leg.z, end.x - leg.x, end.z - leg.z);
  const length = distanceOnLeg(leg, leg.endTick);
  // Any path of this length lies in an ellipse around its ends, and no turn swings wider than its circle.
  const ellipse = Math.sqrt(Math.max(0, length * length - dx * dx - dz * dz)) / 2;
  return Math.min(ellipse, 2 * leg.turnRadius);
}
