import type { Box, PieceSpec, Structure } from '#common/space/piece.ts';

interface Shape extends Pick<PieceSpec, 'solids' | 'door'>, Pick<Structure, 'fills' | 'joints'> {
  /** How much of its material it takes, against a wall's 2. */
  bulk: number;
}

interface Material {
  name: string;
  title: string;
  weight: number;
  health: number;
  costs: Record<string, number>;
}

const MATERIALS: Material[] = [
  { name: 'thatch', title: 'Thatch', weight: 3, health: 150, costs: { wood: 1, fibre: 1 } },
  { name: 'wood', title: 'Wood', weight: 2, health: 500, costs: { wood: 2 } },
  { name: 'stone', title: 'Stone', weight: 1, health: 2000, costs: { stone: 3 } },
];

function panel(left: number, right: number, bottom: number, top: number): Box {
  return { from: [left, bottom, -0.12], to: [right, top, 0.12] };
}

function slab(bottom: number, rise?: number): Box {
  return { from: [-1.5, bottom, -1.5], to: [1.5, 0, 1.5], rise };
}

/** The two ends of an edge. */
function ends(y: number, z = 0): Structure['joints'] {
  return [
    [-1.5, y, z],
    [1.5, y, z],
  ];
}

const FLOOR_JOINTS = [...ends(0, -1.5), ...ends(0, 1.5)];
const WALL_JOINTS = [...ends(0), ...ends(1.5), ...ends(3)];

const SHAPES: Record<string, Shape> = {
  foundation: {
    bulk: 3,
    fills: 'floor',
    solids: [slab(-2)],
    joints: [...FLOOR_JOINTS, ...ends(-2, -1.5), ...ends(-2, 1.5)],
  },
  floor: { bulk: 2, fills: 'floor', solids: [slab(-0.2)], joints: FLOOR_JOINTS },
  wall: { bulk: 2, fills: 'wall', solids: [panel(-1.5, 1.5, 0, 3)], joints: WALL_JOINTS },
  window: {
    bulk: 2,
    fills: 'wall',
    solids: [
      panel(-1.5, 1.5, 0, 1.1),
      panel(-1.5, 1.5, 2.1, 3),
      panel(-1.5, -0.6, 1.1, 2.1),
      panel(0.6, 1.5, 1.1, 2.1),
    ],
    joints: WALL_JOINTS,
  },
  door: {
    bulk: 3,
    fills: 'wall',
    solids: [panel(-1.5, -0.65, 0, 3), panel(0.65, 1.5, 0, 3), panel(-0.65, 0.65, 2.3, 3)],
    door: { model: 'door', solid: panel(-0.65, 0.65, 0, 2.3) },
    joints: WALL_JOINTS,
  },
  gable: {
    bulk: 1,
    fills: 'wall',
    solids: [panel(-0.5, 1.5, 0, 0.5), panel(0.5, 1.5, 0.5, 1)],
    joints: [...ends(0), [1.5, 1.5, 0]],
  },
  roof: { bulk: 2, fills: 'room', solids: [slab(-0.15, 1.5)], joints: [...ends(0, 1.5), ...ends(1.5, -1.5)] },
  stairs: { bulk: 2, fills: 'room', solids: [slab(-0.3, 3)], joints: [...ends(0, 1.5), ...ends(3, -1.5)] },
};

const FENCE: Structure = { fills: 'wall', joints: ends(0), weight: 2, followsLand: true };

export const structures: PieceSpec[] = [
  ...MATERIALS.flatMap(({ name, title, weight, health, costs }) =>
    Object.entries(SHAPES).map(([shape, { bulk, fills, joints, solids, door }]) => ({
      name: `${name}-${shape}`,
      title: `${title} ${shape}`,
      model: `${name}-${door ? 'doorway' : shape}`,
      menu: { group: title, icon: `piece-${shape}` },
      costs: Object.fromEntries(Object.entries(costs).map(([item, count]) => [item, count * bulk])),
      radius: fills === 'wall' ? 1.6 : 2.2,
      solids,
      door,
      health,
      structure: { fills, joints, weight },
    })),
  ),
  {
    name: 'fence',
    title: 'Fence',
    model: 'fence',
    menu: { group: 'Camp', icon: 'piece-fence' },
    costs: { wood: 3 },
    radius: 1.6,
    solids: [panel(-1.5, 1.5, -0.5, 2)],
    health: 400,
    structure: FENCE,
  },
  {
    name: 'gate',
    title: 'Gate',
    model: 'gateway',
    menu: { group: 'Camp', icon: 'piece-gate' },
    costs: { wood: 5, fibre: 2 },
    radius: 1.6,
    solids: [panel(-1.5, -1.4, -0.5, 2), panel(1.4, 1.5, -0.5, 2)],
    door: { model: 'gate', solid: panel(-1.4, 1.4, -0.5, 2) },
    health: 400,
    structure: FENCE,
  },
];
