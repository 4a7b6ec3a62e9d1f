import type { Terrain } from '#common/collision/terrain.ts';
import { length3, type Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { buildOf } from '#common/movement/beast.ts';
import { type Body, createBody, type Input } from '#common/movement/body.ts';
import { stepBody } from '#common/movement/step-body.ts';
import { asSent, MAX_PENDING_INPUTS } from '#common/protocol/from-player.ts';
import type { Content } from '#common/space/content.ts';

/** A correction longer than this is a teleport, and is not eased. */
const TELEPORT_METRES = 3;
/** A walker who rises or drops more than this in one step has met a ledge, which is eased as a correction is. */
const LEDGE_METRES = 0.15;
const CORRECTION_FADE_PER_SECOND = 12;

/** The player's own body, run ahead of the host with the host's own movement function. */
export interface Prediction {
  readonly body: Readonly<Body>;
  /** Inputs that the host has not applied yet. The first is step number `firstPendingStep`. */
  readonly pending: readonly Input[];
  readonly firstPendingStep: number;
  readonly stepsTaken: number;
  /** Metres by which the last update moved the body. */
  readonly lastCorrection: number;
  /** False while the land has not arrived, or the host has stopped answering. */
  canStep(): boolean;
  /** Returns the speed of a landing, or 0. */
  step(input: Input): number;
  /** Starts again from the host's body, and repeats the steps that the host has not seen. */
  reconcile(hostBody: Body, appliedSteps: number): void;
  /** Gives up the steps that the host has not applied, which a new host knows nothing of. */
  dropPending(): void;
  /** Where to draw the body, `amount` of the way through the last step. Corrections are eased out. */
  place(amount: number, deltaSeconds: number, out: Point): void;
}

export function createPrediction(content: Content, terrain: Terrain): Prediction {
  const body = createBody({ x: 0, y: 0, z: 0 });
  const lastMove: Point = { x: 0, y: 0, z: 0 };
  const error: Point = { x: 0, y: 0, z: 0 };
  const pending: Input[] = [];

  const prediction = {
    body,
    pending,
    firstPendingStep: 0,
    stepsTaken: 0,
    lastCorrection: 0,
    canStep: () => pending.length < MAX_PENDING_INPUTS && terrain.isReadyAt(body.x, body.z),
    step(input: Input): number {
      const { x, y, z } = body;
      const sent = asSent(input);
      pending.push(sent);
      prediction.stepsTaken++;
      const landingSpeed = stepBody(body, sent, buildOf(content, body), terrain);
      Object.assign(lastMove, { x: body.x - x, y: body.y - y, z: body.z - z });
      if (body.mode === 'walk' && landingSpeed === 0 && Math.abs(lastMove.y) > LEDGE_METRES) {
        error.y -= lastMove.y;
        lastMove.y = 0;
      }
      return landingSpeed;
    },
    reconcile(hostBody: Body, appliedSteps: number): void {
      const { x, y, z } = body;
      prediction.firstPendingStep += pending.splice(0, appliedSteps - prediction.firstPendingStep).length;
      Object.assign(body, hostBody);
      for (const input of pending)
        if (terrain.isReadyAt(body.x, body.z)) stepBody(body, input, buildOf(content, body), terrain);
      prediction.lastCorrection = length3(x - body.x, y - body.y, z - body.z);
      const kept = prediction.lastCorrection < TELEPORT_METRES ? 1 : 0;
      error.x = (error.x + x - body.x) * kept;
      error.y = (error.y + y - body.y) * kept;
      error.z = (error.z + z - body.z) * kept;
    },
    dropPending(): void {
      prediction.firstPendingStep += pending.splice(0).length;
    },
    place(amount: number, deltaSeconds: number, out: Point): void {
      const fade = Math.exp(-CORRECTION_FADE_PER_SECOND * deltaSeconds);
      error.x *= fade;
      error.y *= fade;
      error.z *= fade;
      out.x = lerp(body.x - lastMove.x, body.x, amount) + error.x;
      out.y = lerp(body.y - lastMove.y, body.y, amount) + error.y;
      out.z = lerp(body.z - lastMove.z, body.z, amount) + error.z;
    },
  };
  return prediction;
}
