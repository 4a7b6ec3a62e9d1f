export const title = 'Fernwild';
/** How many creatures a new world starts with. */
export const population = 10_000;
