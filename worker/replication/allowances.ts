import { TICK_SECONDS } from '#common/time.ts';

/** What one player may use at once, and how fast that comes back. docs/protocol.md lists these. */
const RATES = {
  reports: { burst: 1200, perSecond: 120 },
  /** The burst has room for a request for every land tile. */
  requests: { burst: 4096, perSecond: 60 },
  introductions: { burst: 40, perSecond: 1 },
  chat: { burst: 6, perSecond: 1 },
  pings: { burst: 4, perSecond: 1 },
  journeys: { burst: 12, perSecond: 1 },
  pins: { burst: 16, perSecond: 1 },
  uploads: { burst: 8, perSecond: 0.2 },
  voiceBytes: { burst: 8000, perSecond: 4000 },
  /** Of updates and news to a guest. A second holds the burst, the rate and one update: under 12,000 bytes. */
  sentBytes: { burst: 800, perSecond: 10_000 },
} as const;

type Topic = keyof typeof RATES;
const TOPICS = Object.keys(RATES) as Topic[];

/** How much of each is left. Ticks are its clock, those of a paused world included. */
export type Allowances = Record<Topic, number>;

export function createAllowances(): Allowances {
  return Object.fromEntries(TOPICS.map((topic) => [topic, RATES[topic].burst])) as Allowances;
}

/** Once a tick. A debt is carried for a second at most, so that arriving at a large base stills no creature for long. */
export function refill(allowances: Allowances): void {
  for (const topic of TOPICS) {
    const { burst, perSecond } = RATES[topic];
    allowances[topic] = Math.min(burst, Math.max(-perSecond, allowances[topic]) + perSecond * TICK_SECONDS);
  }
}

/** Takes nothing, and says so, if there is not enough. */
export function spend(allowances: Allowances, topic: Topic, amount = 1): boolean {
  if (allowances[topic] < amount) return false;
  allowances[topic] -= amount;
  return true;
}
