import * as v from 'valibot';
import { ACTIONS, TOUCH_SPOTS } from './input/action.ts';
import { PAD_LAYOUT_CHOICES, PadLayoutSchema } from './input/pad-layouts.ts';
import { QUALITIES } from './render/quality.ts';

export const SETTINGS_KEY = 'fernwild.settings';
const SETTINGS_VERSION = 1;
export const MAX_NAME_LENGTH = 20;

/** The hunter's figure wraps round if it has fewer. */
export const LOOKS = [0, 1, 2, 3] as const;

export const RANGES = {
  /** Vertical, in degrees. */
  fieldOfView: { min: 45, max: 100, step: 1, initial: 55 },
  uiScale: { min: 0.8, max: 1.4, step: 0.1, initial: 1 },
  mouseSensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 },
  padSensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 },
  touchSensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 },
  deadZone: { min: 0.02, max: 0.4, step: 0.01, initial: 0.15 },
  masterVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
  effectsVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
  ambienceVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
  musicVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
} as const;

function ranged(key: keyof typeof RANGES): v.GenericSchema<unknown, number> {
  const { min, max, initial } = RANGES[key];
  return v.fallback(
    v.pipe(v.number(), v.minValue<number, number>(min), v.maxValue<number, number>(max)),
    initial,
  );
}

const HoldMode = v.picklist(['hold', 'toggle']);
const Control = v.pipe(v.string(), v.maxLength(32));
const ChangedBindings = v.record(v.picklist(ACTIONS), v.pipe(v.array(Control), v.maxLength(4)));

// Each field falls back alone, so that one bad value costs the player none of the others.
const SettingsSchema = v.object({
  /** Empty until the player picks one. */
  name: v.fallback(v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH)), ''),
  look: v.fallback(v.picklist(LOOKS), 0),
  quality: v.fallback(v.picklist(['auto', ...QUALITIES]), 'auto'),
  fieldOfView: ranged('fieldOfView'),
  uiScale: ranged('uiScale'),
  reducedMotion: v.fallback(v.boolean(), false),
  captions: v.fallback(v.boolean(), false),
  mouseSensitivity: ranged('mouseSensitivity'),
  padSensitivity: ranged('padSensitivity'),
  touchSensitivity: ranged('touchSensitivity'),
  invertLook: v.fallback(v.boolean(), false),
  deadZone: ranged('deadZone'),
  padLayout: v.fallback(v.picklist(PAD_LAYOUT_CHOICES), 'auto'),
  learntPads: v.fallback(v.record(v.string(), PadLayoutSchema), {}),
  aimAssist: v.fallback(v.boolean(), true),
  vrTurning: v.fallback(v.picklist(['snap', 'smooth']), 'snap'),
  vrVignette: v.fallback(v.boolean(), true),
  rumble: v.fallback(v.boolean(), true),
  leftHanded: v.fallback(v.boolean(), false),
  keyboardSprint: v.fallback(HoldMode, 'hold'),
  keyboardCrouch: v.fallback(HoldMode, 'hold'),
  keyboardBlock: v.fallback(HoldMode, 'hold'),
  gamepadBlock: v.fallback(HoldMode, 'hold'),
  gamepadSprint: v.fallback(HoldMode, 'toggle'),
  gamepadCrouch: v.fallback(HoldMode, 'toggle'),
  keyboardBindings: v.fallback(ChangedBindings, {}),
  gamepadBindings: v.fallback(ChangedBindings, {}),
  touchBindings: v.fallback(v.record(v.picklist(TOUCH_SPOTS), v.picklist(ACTIONS)), {}),
  masterVolume: ranged('masterVolume'),
  effectsVolume: ranged('effectsVolume'),
  ambienceVolume: ranged('ambienceVolume'),
  musicVolume: ranged('musicVolume'),
  /** The STUN servers that the player has agreed to ask, for invites with no co-op server. */
  stunConsent: v.fallback(v.string(), ''),
  playWhenSilenced: v.fallback(v.boolean(), false),
});

export type SettingValues = v.InferOutput<typeof SettingsSchema>;

export interface Settings {
  readonly current: Readonly<SettingValues>;
  change(changes: Partial<SettingValues>): void;
  /** Calls `listener` now and after every change. */
  watch(listener: (values: Readonly<SettingValues>) => void, until?: AbortSignal): void;
}

/** A function, because the mere mention of `localStorage` throws where a browser blocks storage. */
type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

const StoredSchema = v.record(v.string(), v.unknown());

function readStored(openStorage: OpenStorage): Record<string, unknown> {
  try {
    return v.parse(StoredSchema, JSON.parse(openStorage().getItem(SETTINGS_KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** Only what the player chose is stored, so the rest follows `preferences` and later defaults. */
export function createSettings(openStorage: OpenStorage, preferences: Partial<SettingValues> = {}): Settings {
  const listeners = new Set<(values: SettingValues) => void>();
  let current = v.parse(SettingsSchema, { ...preferences, ...readStored(openStorage) });

  function store(changes: Partial<SettingValues>): void {
    // Reading again keeps what another tab, or a later version, has written.
    const stored = { version: SETTINGS_VERSION, ...readStored(openStorage), ...changes };
    try {
      openStorage().setItem(SETTINGS_KEY, JSON.stringify(stored));
    } catch {
      // Storage is blocked or full: the change still holds until the page closes.
    }
  }

  return {
    get current() {
      return current;
    },
    change(changes) {
      current = v.parse(SettingsSchema, { ...current, ...changes });
      store(changes);
      for (const listener of listeners) listener(current);
    },
    watch(listener, until) {
      listeners.add(listener);
      until?.addEventListener('abort', () => listeners.delete(listener));
      listener(current);
    },
  };
}

/** The settings of this browser, starting from its wish for reduced motion. */
export function loadSettings(): Settings {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return createSettings(() => localStorage, { reducedMotion });
}
