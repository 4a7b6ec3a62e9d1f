import type { LandDetail } from '../../land/land-mesh.ts';
import type { Quality } from '../quality.ts';

export const LAND_DETAILS: Record<Quality, LandDetail> = {
  minimal: { triangles: 11_000, nearMetres: 5, bumpReach: 0.5, errorReach: 55, strayMetres: 4 },
  low: { triangles: 35_000, nearMetres: 7, bumpReach: 2, errorReach: 140, strayMetres: 8 },
  medium: { triangles: 90_000, nearMetres: 9, bumpReach: 4, errorReach: 300, strayMetres: 10 },
  high: { triangles: 300_000, nearMetres: 12, bumpReach: 7, errorReach: 650, strayMetres: 14 },
};
