import type { Replica } from '../replica/replica.ts';
import type { Session } from '../session/session.ts';
import type { CampCommands } from '../ui/camp-view.ts';
import type { Hands } from './hands.ts';
import type { Hud } from './hud.ts';
import type { Scenery } from './scenery.ts';

interface CampParts {
  readonly replica: Replica;
  readonly scenery: Scenery;
  readonly hands: Hands;
  readonly hud: Hud;
}

export function createCampCommands(
  session: Session,
  { replica, scenery, hands, hud }: CampParts,
): CampCommands {
  const { intend, known } = replica;
  const openChest = (): number | null => (hands.opened?.kind.storageSlots ? hands.opened.id : null);
  return {
    craft: (recipe, batches) => intend({ kind: 'craft', recipe, more: batches - 1 }),
    pinRecipe(recipe) {
      hands.pinnedRecipe = recipe;
    },
    moveStack: (from, to) => intend({ kind: 'move', from, to, container: openChest() }),
    holdStack(from, to) {
      intend({ kind: 'move', from, to, container: null });
      intend({ kind: 'select', slot: to });
    },
    handleStack(kind, slot) {
      const container = openChest();
      if (kind !== 'send') intend({ kind, slot, container });
      else if (container !== null) intend({ kind, slot, container });
    },
    handlePack(kind) {
      const container = openChest();
      if (kind !== 'empty') intend({ kind, container });
      else if (container !== null) intend({ kind, piece: container });
    },
    closeContainer() {
      hands.opened = null;
    },
    travelTo({ x, z }) {
      if (hands.opened) intend({ kind: 'travel', piece: hands.opened.id, x, z });
    },
    changeWorld: (settings) => void session.control?.changeSettings({ ...settings }),
    readJournal: () => ({
      content: known.content,
      journal: known.self.journal,
      goal: known.self.goal,
      viewOf: hud.viewOf,
      loadMesh: scenery.loadMesh,
    }),
    skipGoal: () => replica.request({ kind: 'skip-goal' }),
  };
}
