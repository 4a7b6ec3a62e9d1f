type Details = Record<string, string | number | boolean | null>;

/** An event has a fixed name. Its details never hold an invite code, a key or a player's address. */
export type Log = (level: 'info' | 'warn' | 'error', event: string, details?: Details) => void;

export const LOG_FORMATS = ['text', 'json', 'off'] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

export function createLog(format: LogFormat, write: (line: string) => void = console.error): Log {
  return (level, event, details = {}) => {
    const time = new Date().toISOString();
    const pairs = Object.entries(details).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    if (format === 'json') write(JSON.stringify({ time, level, event, ...details }));
    else if (format === 'text') write([time, level, event, ...pairs].join(' '));
  };
}

export const NO_LOG: Log = createLog('off');
