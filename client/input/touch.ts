import type { Settings } from '../settings.ts';
import { type Action, isMenuAction } from './action.ts';
import { type Stick, shapeStick } from './stick.ts';
import type { Switchboard } from './switchboard.ts';

/** The floating stick, for the HUD to draw. All in CSS pixels. */
export interface TouchStick {
  active: boolean;
  centreX: number;
  centreY: number;
  knobX: number;
  knobY: number;
}

export interface Fingers {
  readonly stick: Readonly<TouchStick>;
  /** Whether the player has found each gesture yet. */
  readonly hasSteered: boolean;
  readonly hasLooked: boolean;
  /** Makes an element a button for `action`. With `turns`, dragging from it also looks around. */
  bindButton(element: HTMLElement, action: Action, options?: { turns: boolean }): void;
  liftAll(time: number): void;
}

interface Finger {
  role: 'stick' | 'look' | 'button';
  x: number;
  y: number;
}

const STICK_RADIUS_PIXELS = 48;
/** Pushing this many radii from the centre sprints. Any further and the stick follows the thumb. */
const SPRINT_REACH = 1.6;
const FOLLOW_REACH = 2;
const STICK_DEAD_ZONE = 0.12;
const RADIANS_PER_PIXEL = 0.0055;

function sourceOf(pointerId: number): string {
  return `finger${pointerId}`;
}

export function listenToTouch(surface: HTMLElement, board: Switchboard, settings: Settings): Fingers {
  const fingers = new Map<number, Finger>();
  const stick: TouchStick = { active: false, centreX: 0, centreY: 0, knobX: 0, knobY: 0 };
  const tilt: Stick = { x: 0, y: 0 };
  const usedRoles = new Set<Finger['role']>();

  function steer(event: PointerEvent): void {
    const dx = event.clientX - stick.centreX;
    const dy = event.clientY - stick.centreY;
    const reach = Math.hypot(dx, dy) / STICK_RADIUS_PIXELS;
    if (reach > FOLLOW_REACH) {
      stick.centreX += dx * (1 - FOLLOW_REACH / reach);
      stick.centreY += dy * (1 - FOLLOW_REACH / reach);
    }
    stick.knobX = dx / Math.max(1, reach);
    stick.knobY = dy / Math.max(1, reach);
    shapeStick(dx / STICK_RADIUS_PIXELS, dy / STICK_RADIUS_PIXELS, STICK_DEAD_ZONE, 1, tilt);
    board.move('touch', tilt.x, 0 - tilt.y, event.timeStamp);
    // A crouching hunter stays down: a thumb drifts past the rim too easily to spoil a stalk by it.
    const sprints = reach >= SPRINT_REACH && !board.isHeld('crouch');
    if (sprints) board.press('touch', sourceOf(event.pointerId), 'sprint', event.timeStamp);
    else board.release(sourceOf(event.pointerId), event.timeStamp);
  }

  function lift(pointerId: number, time: number): void {
    if (fingers.get(pointerId)?.role === 'stick') {
      stick.active = false;
      board.move('touch', 0, 0, time);
    }
    if (fingers.delete(pointerId)) board.release(sourceOf(pointerId), time);
  }

  function liftAll(time: number): void {
    for (const pointerId of fingers.keys()) lift(pointerId, time);
  }

  surface.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse' || board.resting) return;
    // No mouse events follow from this finger.
    event.preventDefault();
    const { clientX: x, clientY: y } = event;
    const onLeft = x < innerWidth / 2;
    const steers = onLeft !== settings.current.leftHanded && !stick.active;
    if (steers) Object.assign(stick, { active: true, centreX: x, centreY: y, knobX: 0, knobY: 0 });
    fingers.set(event.pointerId, { role: steers ? 'stick' : 'look', x, y });
  });

  addEventListener('pointermove', (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger === undefined) return;
    usedRoles.add(finger.role);
    if (finger.role === 'stick') steer(event);
    if (finger.role === 'look') {
      const scale = RADIANS_PER_PIXEL * settings.current.touchSensitivity;
      board.turn((event.clientX - finger.x) * scale, (event.clientY - finger.y) * scale, event.timeStamp);
    }
    finger.x = event.clientX;
    finger.y = event.clientY;
  });

  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    addEventListener(type, (event) => lift(event.pointerId, event.timeStamp), { capture: true });
  }
  matchMedia('(orientation: portrait)').addEventListener('change', (event) => liftAll(event.timeStamp));

  // iOS zooms on a pinch whatever the page asks, and a long press brings up a menu. Fields keep theirs.
  for (const type of ['gesturestart', 'gesturechange', 'contextmenu']) {
    document.addEventListener(type, (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  return {
    stick,
    get hasSteered() {
      return usedRoles.has('stick');
    },
    get hasLooked() {
      return usedRoles.has('look');
    },
    liftAll,
    // A tap made while another finger is down fires no click, so buttons act on pointer events.
    bindButton(element, action, options) {
      let pressedBy: number | null = null;
      element.addEventListener('pointerdown', (event) => {
        event.preventDefault();
        pressedBy = event.pointerId;
        fingers.set(event.pointerId, {
          role: options?.turns ? 'look' : 'button',
          x: event.clientX,
          y: event.clientY,
        });
        if (!isMenuAction(action))
          board.press(board.device, sourceOf(event.pointerId), action, event.timeStamp);
      });
      element.addEventListener('pointerup', (event) => {
        if (isMenuAction(action) && event.pointerId === pressedBy) board.menus?.onMenuAction(action);
        pressedBy = null;
      });
      // Or the tap's click would land on the screen that it has just opened.
      element.addEventListener('touchend', (event) => {
        if (event.cancelable) event.preventDefault();
      });
      // Screen readers and scripts click without a pointer.
      element.addEventListener('click', (event) => {
        if (event.detail !== 0) return;
        board.press(board.device, 'click', action, event.timeStamp);
        board.release('click', event.timeStamp);
      });
    },
  };
}
