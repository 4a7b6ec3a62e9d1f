export const WEATHERS = ['clear', 'cloudy', 'mist', 'rain', 'storm'] as const;
export type Weather = (typeof WEATHERS)[number];

/** The way that the wind blows, as a unit vector on the level. It carries clouds and scent alike. */
export const WIND = { x: 0.8, z: 0.6 } as const;
