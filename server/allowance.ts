export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export interface Allowance {
  /** Spends `cost` if it is there. */
  take(cost?: number): boolean;
  /** Spends `cost` in any case, and returns the milliseconds until the debt is paid off. */
  borrow(cost: number): number;
}

export function createAllowance({ burst, perSecond }: Rate): Allowance {
  let tokens = burst;
  let refilledAt = performance.now();

  function refill(): void {
    const now = performance.now();
    tokens = Math.min(burst, tokens + ((now - refilledAt) / 1000) * perSecond);
    refilledAt = now;
  }

  return {
    take(cost = 1) {
      refill();
      if (tokens < cost) return false;
      tokens -= cost;
      return true;
    },
    borrow(cost) {
      refill();
      tokens -= cost;
      return Math.max(0, (-tokens / perSecond) * 1000);
    },
  };
}

const MAX_REMEMBERED_ADDRESSES = 10_000;

/** Says whether an address may make one more attempt. Memory is bounded by forgetting the quietest. */
export function limitByAddress(rate: Rate): (address: string) => boolean {
  const allowances = new Map<string, Allowance>();
  return (address) => {
    const allowance = allowances.get(address) ?? createAllowance(rate);
    allowances.delete(address);
    allowances.set(address, allowance);
    if (allowances.size > MAX_REMEMBERED_ADDRESSES) {
      const [quietest] = allowances.keys();
      allowances.delete(quietest);
    }
    return allowance.take();
  };
}
