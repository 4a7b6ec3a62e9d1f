import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Impact } from '#common/rules/arms.ts';
import type { Page } from '../page.ts';
import type { BurstKind } from '../render/effects/sprays.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { Replica } from '../replica/replica.ts';
import type { FollowCamera } from './camera.ts';
import type { Hud } from './hud.ts';
import type { Scenery } from './scenery.ts';
import type { Soundscape } from './soundscape.ts';

/** `force` is the strength of the rumble, and scales the jolts of the creature and of the camera. */
const IMPACTS: Record<Impact, { sound: string; burst: BurstKind; force: number }> = {
  flesh: { sound: 'hit-flesh', burst: 'hit', force: 0.5 },
  'weak-spot': { sound: 'hit-weak-spot', burst: 'gash', force: 0.85 },
  armour: { sound: 'hit-armour', burst: 'sparks', force: 0.25 },
  glance: { sound: 'hit-armour', burst: 'sparks', force: 0.15 },
  snare: { sound: 'hit-snare', burst: 'dust', force: 0.2 },
};
const BLOCK_FORCE = 0.6;
const RUMBLE_SECONDS = 0.11;
/** Metres and radians at full force. */
const RECOIL = { shift: 0.3, twist: 0.09 };

interface Outlets {
  page: Page;
  scenery: Scenery;
  replica: Replica;
  camera: FollowCamera;
  hud: Hud;
  sound: Pick<Soundscape, 'play' | 'voice'>;
}

export interface FightFeedback {
  struck(news: NewsOf<'struck'>): void;
  blocked(news: NewsOf<'blocked'>): void;
}

/** Even a giant that does not break its stride gives a little. A slip fades by itself. */
function recoil({ slip, pose, life }: SeenCreature, yaw: number, force: number): void {
  slip.x += forwardX(yaw) * RECOIL.shift * force;
  slip.z += forwardZ(yaw) * RECOIL.shift * force;
  slip.yaw += (Math.sin(yaw - pose.yaw) * RECOIL.twist * force) / Math.max(1, life.body.radius);
}

export function createFightFeedback({ page, scenery, replica, camera, hud, sound }: Outlets): FightFeedback {
  function feel(force: number): void {
    page.actions.rumble(force, RUMBLE_SECONDS);
    if (!page.settings.current.reducedMotion) camera.jolt(force);
  }

  return {
    struck(news) {
      const { sound: name, burst, force } = IMPACTS[news.impact];
      const creature = replica.herd.get(news.creature);
      scenery.effects.burst(burst, news);
      sound.play(name, news);
      if (creature) recoil(creature, news.yaw, force);
      if (creature && !news.died) sound.voice(creature, 'hurt');
      if (news.player !== replica.playerId) return;
      hud.noteQuarry(news.creature);
      page.ui.notify({ kind: 'struck', impact: news.impact });
      feel(news.died ? 1 : force);
    },
    blocked(news) {
      sound.play(news.isParry ? 'parry' : 'block', news);
      scenery.effects.burst(news.isParry ? 'sparks' : 'dust', news);
      if (news.player === replica.playerId) feel(BLOCK_FORCE);
    },
  };
}
