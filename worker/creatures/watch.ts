import { footingOf } from '#common/creatures/body.ts';
import { createLeg, createPose } from '#common/creatures/leg.ts';
import { groundDistance, length2 } from '#common/math/point.ts';
import { MAX_BODY_REACH, MAX_SENSE_RANGE } from '#common/space/life.ts';
import { closestShare, createSegment, setAlongPose } from '../pathing/segments.ts';
import { isOpenAt } from '../pathing/terrain.ts';
import { wake } from './agenda.ts';
import { loadLeg } from './leg-table.ts';
import { presentPose, slotsNear } from './nearby.ts';
import { PERSON_RADIUS, type Track } from './people.ts';
import { type Creatures, kindOf } from './state.ts';
import { Mood, Stage } from './table.ts';
import { scaleAt } from './youth.ts';

/** Ticks between the looks that each creature takes at a person within range of its senses. */
const WATCH_TICKS = 5;
/** Bodies narrower than this many metres dart between a person's feet instead of shoving. */
const LIGHTEST_SHOVER = 0.3;

const slots: number[] = [];
const leg = createLeg();
const pose = createPose();
const spine = createSegment();

function wakeWatchers(creatures: Creatures, person: Track): void {
  const { table } = creatures;
  for (const slot of slotsNear(creatures, person.x, person.z, MAX_SENSE_RANGE, slots, true)) {
    if (table.stage[slot] !== Stage.present) wake(creatures, slot, 'arrival');
    else if (table.health[slot] === 0 || table.mood[slot] >= Mood.afraid) continue;
    else if (
      groundDistance(presentPose(creatures, slot, pose), person) <
      kindOf(creatures, slot).senseRange + 1
    ) {
      wake(creatures, slot, 'person');
    }
  }
}

function shove(creatures: Creatures, slot: number, person: Track): void {
  const { life } = kindOf(creatures, slot);
  const { front, back, radius, height } = life.body;
  if (radius < LIGHTEST_SHOVER || creatures.table.health[slot] === 0) return;
  const scale = scaleAt(creatures, slot);
  setAlongPose(spine, presentPose(creatures, slot, pose), (radius - back) * scale, (front - radius) * scale);
  const share = closestShare(spine, person.x, person.z);
  const dx = person.x - spine.x - spine.dx * share;
  const dz = person.z - spine.z - spine.dz * share;
  const distance = length2(dx, dz);
  const overlap = radius * scale + PERSON_RADIUS - distance;
  if (overlap <= 0 || !isOpenAt(creatures.terrain, pose.x, pose.z)) return;
  const footing = footingOf(
    life,
    creatures.habitat.land,
    loadLeg(creatures.legs, slot, leg),
    creatures.tick,
    pose,
  );
  if (person.y > footing + height * scale || person.y + person.height < footing) return;
  // Dead on its spine, the way out is to its right.
  if (distance === 0)
    creatures.habitat.shove(person.id, Math.cos(pose.yaw) * overlap, -Math.sin(pose.yaw) * overlap);
  else creatures.habitat.shove(person.id, (dx / distance) * overlap, (dz / distance) * overlap);
}

/** Wakes the creatures that might sense a person, and shoves each person out of any body. */
export function watchPeople(creatures: Creatures): void {
  for (const person of creatures.people) {
    if ((creatures.tick + person.id) % WATCH_TICKS === 0) wakeWatchers(creatures, person);
    if (!person.alive) continue;
    for (const slot of slotsNear(creatures, person.x, person.z, MAX_BODY_REACH, slots))
      shove(creatures, slot, person);
  }
}
