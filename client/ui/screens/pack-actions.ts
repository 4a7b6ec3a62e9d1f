import { SLOT_ACTIONS } from '../../input/action.ts';
import { element, shownSetter } from '../dom.ts';
import type { PlayCommands, PlayView, StackView } from '../play-view.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { LivePart } from '../ui-context.ts';
import { button } from '../widgets.ts';

/** The stack that the player has chosen, by its slot. */
export interface Choice {
  readonly slot: number;
  readonly stack: StackView;
}

interface Offer<Subject> {
  readonly label: string;
  isOffered(subject: Subject): boolean;
  act(subject: Subject): void;
}

function offersForStack(view: PlayView, commands: PlayCommands): Offer<Choice>[] {
  const words = CAMP_TEXT.pack;
  const isInPack = ({ slot }: Choice): boolean => slot < view.slots.length;
  const offer = (
    label: string,
    how: 'eat' | 'split' | 'drop' | 'send',
    isOffered: Offer<Choice>['isOffered'],
  ): Offer<Choice> => ({
    label,
    isOffered,
    act: ({ slot }) => commands.handleStack(how, slot),
  });
  const freeHand = (): number => view.slots.slice(0, SLOT_ACTIONS.length).indexOf(null);
  return [
    offer(words.eat, 'eat', (choice) => isInPack(choice) && choice.stack.item.use === 'eat'),
    offer(words.drink, 'eat', (choice) => isInPack(choice) && choice.stack.item.use === 'drink'),
    offer(words.store, 'send', (choice) => isInPack(choice) && view.container !== null),
    offer(words.take, 'send', (choice) => !isInPack(choice)),
    {
      label: words.hold,
      isOffered: ({ slot }) => slot >= SLOT_ACTIONS.length && view.container === null,
      act: ({ slot }) => commands.holdStack(slot, freeHand() < 0 ? view.selectedSlot : freeHand()),
    },
    offer(words.split, 'split', ({ stack }) => stack.count > 1),
    offer(words.drop, 'drop', isInPack),
  ];
}

function offersForPack(view: PlayView, commands: PlayCommands): Offer<null>[] {
  const words = CAMP_TEXT.pack;
  return [
    { label: words.sort, isOffered: () => true, act: () => commands.handlePack('sort') },
    { label: words.stow, isOffered: () => view.hasChestsNear, act: () => commands.handlePack('stow') },
    {
      label: words.takeAll,
      isOffered: () => view.container !== null,
      act: () => commands.handlePack('empty'),
    },
    {
      label: words.repair,
      isOffered: () => view.needsRepair && view.container === null,
      act: () => commands.handlePack('repair'),
    },
  ];
}

/** One row of buttons: for the chosen stack if there is one, and otherwise for the whole pack. */
export function createPackActions(
  view: PlayView,
  commands: PlayCommands,
  chosen: () => Choice | null,
  afterAct: () => void,
): LivePart {
  function live<Subject>(offer: Offer<Subject>, subjectNow: () => Subject | undefined): LivePart {
    const node = button('button', [offer.label], () => {
      const subject = subjectNow();
      if (subject !== undefined) offer.act(subject);
      afterAct();
    });
    const setShown = shownSetter(node);
    return {
      element: node,
      refresh() {
        const subject = subjectNow();
        setShown(subject !== undefined && offer.isOffered(subject));
      },
    };
  }

  const buttons = [
    ...offersForStack(view, commands).map((offer) => live(offer, () => chosen() ?? undefined)),
    ...offersForPack(view, commands).map((offer) => live(offer, () => (chosen() ? undefined : null))),
  ];
  return {
    element: element(
      'div',
      'pack-actions',
      buttons.map((part) => part.element),
    ),
    refresh() {
      for (const part of buttons) part.refresh();
    },
  };
}
