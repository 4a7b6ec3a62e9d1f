import { element, shownSetter, textSetter, variableSetter, whenChanged } from '../dom.ts';
import type { FriendView, PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart } from '../ui-context.ts';

const POSITION_STEP = 1 / 4096;
const DISTANCE_SHOWN_FROM_METRES = 15;

function createTag(): { node: HTMLElement; show(friend: FriendView): void } {
  const name = element('strong');
  const distance = element('small');
  const node = element('div', 'name-tag', [name, distance]);
  const setShown = shownSetter(node);
  const setName = textSetter(name);
  const setX = variableSetter(node, '--x', POSITION_STEP);
  const setY = variableSetter(node, '--y', POSITION_STEP);
  const setDistance = whenChanged((metres: number) => {
    distance.textContent = metres < DISTANCE_SHOWN_FROM_METRES ? '' : TEXT.metres(metres);
  });
  return {
    node,
    show(friend) {
      setShown(friend.tag !== null);
      if (friend.tag === null) return;
      setName(friend.name);
      setDistance(Math.round(friend.distance));
      setX(friend.tag.x);
      setY(friend.tag.y);
    },
  };
}

export function createNameTags(view: PlayView): LivePart {
  const layer = element('div', 'name-tags');
  const tags: ReturnType<typeof createTag>[] = [];
  return {
    element: layer,
    refresh() {
      while (tags.length > view.friends.length) tags.pop()?.node.remove();
      for (let index = 0; index < view.friends.length; index++) {
        if (index === tags.length) {
          tags.push(createTag());
          layer.append(tags[index].node);
        }
        tags[index].show(view.friends[index]);
      }
    },
  };
}
