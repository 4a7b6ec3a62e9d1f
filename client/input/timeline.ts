import type { ControlState, Look, PlayAction } from './action.ts';

/**
 * Device events, replayed at the times they happened. Frames may be slow, but each movement step
 * sees the controls as they stood at its own moment. Times are `performance.now()` milliseconds.
 */
export interface Timeline {
  setButton(action: PlayAction, down: boolean, time: number): void;
  setStick(x: number, y: number, time: number): void;
  turn(yaw: number, pitch: number, time: number): void;
  stepTo(time: number): ControlState;
  /** Lets go of a button, and drops the presses of it that no step has taken yet. */
  forget(action: PlayAction): void;
  /** Turning that no step has taken yet. The object is reused. */
  pendingLook(): Look;
}

type Channel = PlayAction | 'stick' | 'look';

interface Change {
  time: number;
  channel: Channel;
  /** A button keeps 1 (down) or 0 (up) in `x`. */
  x: number;
  y: number;
}

interface ChannelClock {
  /** How late the press arrived. Its release is put off by as much, so that it keeps its length. */
  delay: number;
  pressedAt: number;
  latest: number;
  active: boolean;
}

/** After a longer hold, stopping on time matters more than keeping the length. */
const LONGEST_TAP_MS = 600;

export function createTimeline(): Timeline {
  const queue: Change[] = [];
  const clocks = new Map<Channel, ChannelClock>();
  const held = new Set<PlayAction>();
  const changed = new Set<PlayAction>();
  const stick = { x: 0, y: 0 };
  const pending: Look = { yaw: 0, pitch: 0 };
  let steppedTo = 0;

  const state: ControlState = {
    moveX: 0,
    moveY: 0,
    lookYaw: 0,
    lookPitch: 0,
    held: (action) => held.has(action),
    pressed: (action) => held.has(action) && changed.has(action),
  };

  function insert(change: Change): void {
    queue.splice(queue.findLastIndex((other) => other.time <= change.time) + 1, 0, change);
  }

  function schedule(channel: Channel, x: number, y: number, time: number): void {
    const clock = clocks.get(channel) ?? { delay: 0, pressedAt: 0, latest: 0, active: false };
    if (!clock.active) {
      clock.delay = Math.max(0, steppedTo - time, clock.latest - time);
      clock.pressedAt = time;
    } else if (time - clock.pressedAt > LONGEST_TAP_MS) clock.delay = 0;
    clock.active = x !== 0 || y !== 0;
    clock.latest = Math.max(clock.latest, time + clock.delay);
    clocks.set(channel, clock);
    insert({ time: clock.latest, channel, x, y });
  }

  /** Refuses a button's second change within a step, so that the briefest tap still gets a step. */
  function apply({ channel, x, y }: Change): boolean {
    if (channel === 'look') {
      state.lookYaw += x;
      state.lookPitch += y;
    } else if (channel === 'stick') {
      stick.x = x;
      stick.y = y;
    } else {
      if (changed.has(channel)) return false;
      changed.add(channel);
      if (x === 1) held.add(channel);
      else held.delete(channel);
    }
    return true;
  }

  function combineMovement(): void {
    const x = stick.x + Number(held.has('right')) - Number(held.has('left'));
    const y = stick.y + Number(held.has('forward')) - Number(held.has('back'));
    const length = Math.max(1, Math.hypot(x, y));
    state.moveX = x / length;
    state.moveY = y / length;
  }

  return {
    setButton: (action, down, time) => schedule(action, Number(down), 0, time),
    setStick: (x, y, time) => schedule('stick', x, y, time),
    turn: (yaw, pitch, time) => insert({ time, channel: 'look', x: yaw, y: pitch }),
    stepTo(time) {
      steppedTo = time;
      changed.clear();
      state.lookYaw = 0;
      state.lookPitch = 0;
      let waiting = 0;
      for (const change of queue) {
        if (change.time > time || !apply(change)) queue[waiting++] = change;
      }
      queue.length = waiting;
      combineMovement();
      return state;
    },
    forget(action) {
      queue.splice(0, queue.length, ...queue.filter(({ channel }) => channel !== action));
      held.delete(action);
      clocks.delete(action);
    },
    pendingLook() {
      pending.yaw = 0;
      pending.pitch = 0;
      for (const change of queue) {
        if (change.channel !== 'look') continue;
        pending.yaw += change.x;
        pending.pitch += change.y;
      }
      return pending;
    },
  };
}
