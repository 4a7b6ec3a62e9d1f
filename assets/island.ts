export const title = 'Fernwild';
/** How many creatures a new world starts with. */
export const population = 10_000;
/** To the hub: behind a newcomer and to their left, out of their first view. */
export const portals = [{ to: 'fernwild:hub', near: 'start', x: -13, z: 6, yaw: 70 }];
