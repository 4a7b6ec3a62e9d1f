import { createPads } from '#client/input/gamepad.ts';
import { createSwitchboard } from '#client/input/switchboard.ts';
import { createTimeline } from '#client/input/timeline.ts';
import { createSettings } from '#client/settings.ts';

const STEP_MS = 20;

/** The action layer without a browser, in play, on a clock of its own. */
export function createRig(preferences = {}) {
  const settings = createSettings(() => ({ getItem: () => null, setItem() {} }), preferences);
  const timeline = createTimeline();
  const board = createSwitchboard(timeline, settings, 'keyboard');
  const pads = createPads(board, settings);
  const heard = [];
  let now = 0;
  board.menus = {
    onMenuAction: (action) => heard.push(action) > 0,
    onNavigation: (navigation) => void heard.push(navigation),
    onPointerLost() {},
    onDeviceChange() {},
  };
  board.setResting(false, now);
  return {
    board,
    pads,
    /** What reached the menus. */
    heard,
    down: (code) => board.pressControl('keyboard', code, now),
    up: (code) => board.release(code, now),
    rest: (resting) => board.setResting(resting, now),
    step(...connected) {
      now += STEP_MS;
      pads.read(connected, now);
      return timeline.stepTo(now);
    },
  };
}
