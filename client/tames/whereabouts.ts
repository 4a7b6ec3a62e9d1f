import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { placeNamed } from '#common/quest/places.ts';
import type { Replica } from '../replica/replica.ts';
import type { KnownTame } from '../replica/tames.ts';
import type { Marker } from '../ui/play-view.ts';

/** A scout marks the hunters within this many metres. */
const SCOUTING_METRES = 160;

/** Exact while it is in sight or ridden, and otherwise where it was last heard of. */
export function placeOf({ known, herd, friends, playerId }: Replica, tame: KnownTame): Readonly<GroundPoint> {
  if (tame.rider === playerId) return known.self.body;
  return (tame.rider === null ? herd.get(tame.id)?.pose : friends.get(tame.rider)) ?? tame;
}

function threats({ known, herd, playerId }: Replica): Marker[] {
  const { tames, self } = known;
  const isScouting = ({ taming, rider, isOwn, order }: KnownTame): boolean =>
    taming.job === 'scout' && (rider === null ? isOwn && order === 'follow' : rider === playerId);
  if (![...tames.all.values()].some(isScouting)) return [];
  return [...herd.values()]
    .filter(
      ({ id, health, pose }) =>
        health > 0 && !tames.all.has(id) && groundDistance(pose, self.body) < SCOUTING_METRES,
    )
    .filter(({ life }) => life.behaviours.some(({ name }) => name === 'hunt'))
    .map(({ pose: { x, z } }) => ({ kind: 'claws', x, z, label: '' }));
}

function landmarks({ known: { content, quest } }: Replica): Marker[] {
  const { space } = content;
  const mark = (kind: Marker['kind'], name: string, label: string): Marker[] => {
    const place = placeNamed(space, name);
    return place ? [{ kind, x: place.x, z: place.z, label }] : [];
  };
  if (!space.quest) return [];
  const { alphas, gate } = space.quest;
  return [
    ...alphas.flatMap(({ lair, species }, index) =>
      mark(quest.alphas.at(index)?.isSlain ? 'key' : 'lair', lair, content.species.named(species).title),
    ),
    ...mark('gate', gate.place, gate.title),
  ];
}

/** What the map shows of tames, lairs and the gate. */
export function beastMarkers(replica: Replica): Marker[] {
  const own = [...replica.known.tames.all.values()].filter(
    ({ isOwn, rider }) => isOwn && rider !== replica.playerId,
  );
  const tames = own.map((tame): Marker => {
    const { x, z } = placeOf(replica, tame);
    return { kind: 'tames', x, z, label: tame.name };
  });
  return [...landmarks(replica), ...threats(replica), ...tames];
}
