export const NONE = -1;

/** Slots filed in numbered buckets, each slot in one at most. Filing and removing take constant time. */
export interface Buckets {
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly bucketOf: Int32Array;
}

export function createBuckets(bucketCount: number, capacity: number): Buckets {
  const column = (length: number): Int32Array => new Int32Array(length).fill(NONE);
  return {
    first: column(bucketCount),
    next: column(capacity),
    previous: column(capacity),
    bucketOf: column(capacity),
  };
}

export function unfile({ first, next, previous, bucketOf }: Buckets, slot: number): void {
  if (bucketOf[slot] === NONE) return;
  if (previous[slot] === NONE) first[bucketOf[slot]] = next[slot];
  else next[previous[slot]] = next[slot];
  if (next[slot] !== NONE) previous[next[slot]] = previous[slot];
  bucketOf[slot] = NONE;
}

export function file(buckets: Buckets, slot: number, bucket: number): void {
  const { first, next, previous, bucketOf } = buckets;
  if (bucketOf[slot] === bucket) return;
  unfile(buckets, slot);
  next[slot] = first[bucket];
  previous[slot] = NONE;
  if (first[bucket] !== NONE) previous[first[bucket]] = slot;
  first[bucket] = slot;
  bucketOf[slot] = bucket;
}
