/** Who can open an address. */
export type Reach = 'this-device' | 'network' | 'internet';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|home|internal|test|home\.arpa)$/;

/** `hostname` is as `URL` gives it: lower case, with brackets around IPv6. */
export function reachOf(hostname: string): Reach {
  if (LOOPBACK.test(hostname)) return 'this-device';
  return [PRIVATE_IPV4, PRIVATE_IPV6, LOCAL_NAME].some((form) => form.test(hostname))
    ? 'network'
    : 'internet';
}
