import { type Camera, Vector3 } from 'three';
import { groundDistance } from '#common/math/point.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { Replica } from '../replica/replica.ts';
import { captiveAt } from '../replica/tames.ts';
import { classSetter, element, shownSetter, textSetter, variableSetter } from '../ui/dom.ts';
import { createMeter } from '../ui/hud/vitals.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { LivePart } from '../ui/ui-context.ts';

const TAGGED_METRES = 40;
const POSITION_STEP = 1 / 2048;
/** A tag stays below this share of the screen's height, so that a tall creature's shows under the quarry's bar. */
const HIGHEST_TAG = 0.36;
/** The tag of one that lies down hangs at this share of its height. */
const LYING_SHARE = 0.55;

interface Label {
  readonly title: string;
  readonly hint: string;
  readonly meter: { kind: 'health' | 'torpor' | 'trust'; fill: number } | null;
}

const onScreen = new Vector3();

function labelOf({ known, clock }: Replica, { id, species }: SeenCreature): Label | null {
  const tame = known.tames.all.get(id);
  if (tame)
    return {
      title: tame.name,
      hint: '',
      meter: tame.health < 1 ? { kind: 'health', fill: tame.health } : null,
    };
  const captive = captiveAt(known.tames, id, clock.shownTick);
  if (captive && species.taming && (captive.isOut || captive.isTempted)) {
    const food = known.content.items.named(Object.keys(species.taming.foods)[0]).title;
    return {
      title: TAME_TEXT.trust,
      hint: captive.trust > 0 ? '' : TAME_TEXT.feedIt(food),
      meter: { kind: 'trust', fill: captive.trust },
    };
  }
  const held = captive?.heldSeconds ? TAME_TEXT.held(captive.heldSeconds) : '';
  if (captive?.torpor)
    return { title: TAME_TEXT.torpor, hint: held, meter: { kind: 'torpor', fill: captive.torpor } };
  return held ? { title: held, hint: '', meter: null } : null;
}

function createTag(): { node: HTMLElement; show(label: Label, x: number, y: number): void } {
  const [title, hint] = [element('strong'), element('small')];
  const meter = createMeter(TAME_TEXT.heading);
  const node = element('div', 'name-tag tame-tag', [title, meter.element, hint]);
  const [setTitle, setHint] = [textSetter(title), textSetter(hint)];
  const [setX, setY] = [
    variableSetter(node, '--x', POSITION_STEP),
    variableSetter(node, '--y', POSITION_STEP),
  ];
  const setMetered = shownSetter(meter.element);
  const [setTorpor, setTrust] = [classSetter(node, 'torpor'), classSetter(node, 'trust')];
  return {
    node,
    show(label, x, y) {
      setTitle(label.title);
      setHint(label.hint);
      setMetered(label.meter !== null);
      setTorpor(label.meter?.kind === 'torpor');
      setTrust(label.meter?.kind === 'trust');
      meter.show(label.meter?.fill ?? 0);
      setX(x);
      setY(y);
    },
  };
}

/** Names over tames, and bonds, torpor or trust over the creatures that are being won. */
export function createTameTags(replica: Replica, camera: Camera): LivePart {
  const layer = element('div', 'name-tags');
  const tags: ReturnType<typeof createTag>[] = [];
  return {
    element: layer,
    refresh() {
      const { tames, self } = replica.known;
      let count = 0;
      for (const id of [...tames.all.keys(), ...tames.captives.keys()]) {
        const creature = replica.herd.get(id);
        const label =
          creature?.health &&
          groundDistance(creature.pose, self.body) < TAGGED_METRES &&
          labelOf(replica, creature);
        if (!label) continue;
        const { pose, groundY, life, scale, leg } = creature;
        const height = life.body.height * scale * (leg.activity === 'sleep' ? LYING_SHARE : 1);
        const { x, y, z } = onScreen.set(pose.x, groundY + height, pose.z).project(camera);
        if (Math.abs(x) > 1 || y < -1 || Math.abs(z) > 1) continue;
        tags[count] ??= createTag();
        if (!tags[count].node.parentNode) layer.append(tags[count].node);
        tags[count++].show(label, (1 + x) / 2, Math.max(HIGHEST_TAG, (1 - y) / 2));
      }
      for (const { node } of tags.splice(count)) node.remove();
    },
  };
}
