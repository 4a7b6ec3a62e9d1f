import { toDegrees } from '#common/math/angle.ts';
import { cellsAround } from '#common/grid.ts';
import { distance, length2, type Point } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { countOf } from '#common/rules/inventory.ts';
import type { Page } from '../page.ts';
import type { Replica } from '../replica/replica.ts';
import { roleOf, type Session } from '../session/session.ts';
import type { Controls } from './controls.ts';

const NEAR_METRES = 100;

/** A public interface: docs/interfaces.md describes it, and other people's pages rely on it. */
export interface Status {
  role: 'solo' | 'host' | 'guest';
  invite: string | null;
  link: 'local' | 'webrtc' | 'relay';
  space: string;
  screen: string | null;
  tick: number;
  player: Point & {
    yaw: number;
    health: number;
    inventory: Record<string, number>;
    food: number;
    mode: string;
    speed: number;
    slot: number;
    held: string | null;
    firstPerson: boolean;
  };
  others: (Point & { name: string })[];
  creatures: {
    alive: number;
    near: (Point & { species: string; health: number; id: number; activity: string })[];
  };
  /** Loose things within 100 m, nearest first. */
  pickups: (Point & { item: string })[];
  pieces: (Point & { piece: string; cooking: number })[];
}

function nearestFirst<Thing extends Point>(things: Thing[], from: Readonly<Point>): Thing[] {
  return things
    .filter((thing) => distance(thing, from) <= NEAR_METRES)
    .toSorted((a, b) => distance(a, from) - distance(b, from));
}

function surroundingsOf({ known }: Replica): Pick<Status, 'pickups' | 'pieces'> {
  const { self, content, props, pieces, terrain } = known;
  const cells = cellsAround(terrain.land.grid, self.body.x, self.body.z, NEAR_METRES);
  const pickups = cells
    .flatMap((cell) => props.propsIn(cell))
    .flatMap((prop) => {
      const pickup = prop && content.props.all[prop.kind].pickup;
      return pickup ? [{ item: pickup.item, x: prop.x, y: prop.y, z: prop.z }] : [];
    });
  const built = cells
    .flatMap((cell) => pieces.get(cell) ?? [])
    .filter(({ isFixed }) => !isFixed)
    .map(({ kind, x, y, z, cooking }) => ({ piece: kind.name, x, y, z, cooking: cooking.length }));
  return { pickups: nearestFirst(pickups, self.body), pieces: nearestFirst(built, self.body) };
}

export function statusOf(page: Page, session: Session, replica: Replica, controls: Controls): Status {
  const { self, roster, content } = replica.known;
  const { body } = self;
  const inventory: Record<string, number> = {};
  for (const stack of self.slots) if (stack) inventory[stack.item.name] = countOf(self.slots, stack.item);
  const creatures = Array.from(replica.herd.values(), ({ id, species, pose, groundY, health, leg }) => ({
    species: species.name,
    x: pose.x,
    y: groundY,
    z: pose.z,
    health,
    id,
    activity: leg.activity,
  }));
  return {
    role: roleOf(session),
    invite: session.invitation?.link ?? null,
    link: session.carrier,
    space: new URL(content.address, page.address.site).href,
    screen: page.ui.screen,
    tick: replica.clock.newestTick,
    player: {
      x: body.x,
      y: body.y,
      z: body.z,
      yaw: toDegrees(controls.look.yaw),
      health: self.health,
      inventory,
      food: self.food,
      mode: body.mode,
      speed: length2(body.velocityX, body.velocityZ),
      slot: self.selectedSlot,
      held: heldItem(self)?.name ?? null,
      firstPerson: controls.firstPerson,
    },
    others: Array.from(replica.friends.values(), ({ id, x, y, z }) => ({
      name: roster.get(id)?.name ?? '',
      x,
      y,
      z,
    })),
    creatures: { alive: replica.creaturesAlive, near: nearestFirst(creatures, body) },
    ...surroundingsOf(replica),
  };
}
