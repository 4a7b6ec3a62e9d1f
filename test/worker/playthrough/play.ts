import { RESTING_INPUT } from '#common/movement/body.ts';
import { HOTBAR_SIZE } from '#common/rules/inventory.ts';
import { TICKS_PER_SECOND, toTicks } from '#common/time.ts';

/** Thrown through whatever the bot was doing when it died. */
export class Fallen extends Error {}

/** Ticks for an intent to reach the host and its answer to come back. */
const ANSWER_TICKS = 4;

/**
 * A player's hands and eyes. It sees through its own replica, and sends steps and intents. The simulation
 * is only its clock.
 */
export function createPlay(bot, nextTick: () => Promise<void>, minutesAllowed: number) {
  const { known, replica, self } = bot;
  const aims: string[] = [];
  const play = {
    bot,
    known,
    self,
    body: self.body,
    land: known.terrain.land,
    deaths: 0,
    count: bot.count,
    /** The moment that the picture shows. */
    tick: () => replica.clock.shownTick,
    minutes: () => play.tick() / TICKS_PER_SECOND / 60,
    creatures: () => [...replica.herd.values()],
    /** Lives one tick with these controls held. */
    async step(controls = {}) {
      bot.input = { ...RESTING_INPUT, yaw: bot.input.yaw, ...controls };
      await nextTick();
      if (play.minutes() > minutesAllowed) {
        throw new Error(`Out of time at ${self.body.x}, ${self.body.z}: ${aims.join(' > ')}`);
      }
      if (self.health === 0) throw new Fallen();
    },
    async wait(seconds: number, controls = {}) {
      for (let left = toTicks(seconds); left > 0; left--) await play.step(controls);
    },
    /** Sends an intent, and waits for the hands to be free again. */
    async send(intent, busySeconds = 0, controls = {}) {
      bot.intend(intent);
      await play.wait(Math.max(busySeconds, ANSWER_TICKS / TICKS_PER_SECOND), controls);
    },
    slotOf: (name: string) => self.slots.findIndex((stack) => stack?.item.name === name),
    async hold(name: string) {
      if (play.slotOf(name) >= HOTBAR_SIZE) {
        await play.send({ kind: 'move', from: play.slotOf(name), to: HOTBAR_SIZE - 1, container: null });
      }
      const slot = play.slotOf(name);
      if (slot >= 0 && slot !== self.selectedSlot) bot.intend({ kind: 'select', slot });
    },
    /** Names what is being done, for the message of a bot that runs out of time. */
    async pursue(aim: string, deed) {
      aims.push(aim);
      try {
        return await deed();
      } finally {
        aims.pop();
      }
    },
  };
  return play;
}

export type Play = ReturnType<typeof createPlay>;
