import { charactersIn } from '#common/saves/characters.ts';
import { COMPUTER_STRENGTH } from '#common/protocol/copies.ts';
import type { Present } from '#worker/copies/hand-over.ts';
import { exportWorld } from '../storage/world-files.ts';
import { WORLDS_TEXT } from '../ui/text/worlds.ts';
import type { AbsentCharacter, Keeping, Member } from '../ui/worlds/keeping-screen.ts';
import type { LastingSession } from './lasting-session.ts';

const UNSTORED = { id: '', name: 'World' };

function roleOf({ custody }: LastingSession): Keeping['role'] {
  if (custody.role === 'host') return 'host';
  if (custody.records().length === 0) return 'notYet';
  return custody.heirRank() === null ? 'keeper' : 'heir';
}

/** What the pause menu offers for the running world, as things stand now. */
export function keepingOf(lasting: LastingSession): Keeping {
  const { custody, control } = lasting;
  const identities = new WeakMap<Member, string>();
  const present = async (): Promise<Present[]> => (await control?.members()) ?? [];

  async function members(): Promise<Member[]> {
    if (custody.role === 'guest') return [];
    return (await present()).map(({ id, name, identity, strength }) => {
      const device = (strength ?? 0) >= COMPUTER_STRENGTH ? 'computer' : 'phone';
      const member: Member = {
        name,
        heirship: strength === null ? null : { device, handOver: () => custody.handOver(id) },
      };
      identities.set(member, identity);
      return member;
    });
  }

  async function absentCharacters(): Promise<AbsentCharacter[]> {
    if (custody.role === 'guest') return [];
    const inPlay = new Set((await present()).map(({ identity }) => identity));
    return charactersIn(custody.records())
      .filter(({ identity }) => !inPlay.has(identity))
      .map(({ name, identity }) => ({
        name,
        giveTo: async (member) =>
          lasting.swap(await custody.swapCharacters(identity, identities.get(member) ?? '')),
      }));
  }

  return {
    role: roleOf(lasting),
    members,
    absentCharacters,
    async exportFile() {
      // The records reach memory even if storage refuses them, which is when an export matters most.
      if (!lasting.isAway) await Promise.allSettled([control?.save()]);
      const records = custody.records();
      if (records.length === 0) throw new Error(WORLDS_TEXT.keeping.notYet);
      await exportWorld(custody.entry ?? UNSTORED, records);
    },
  };
}
