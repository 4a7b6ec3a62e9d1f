export const WEATHERS = ['clear', 'cloudy', 'mist', 'rain', 'storm'] as const;
export type Weather = (typeof WEATHERS)[number];
