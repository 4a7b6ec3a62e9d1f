import { groundDistance } from '#common/math/point.ts';
import { MAX_NAME_LENGTH } from '#common/protocol/greeting.ts';
import type { Stack } from '#common/space/content.ts';
import { growthOf, isAtHand, levelOf, MAX_LEVEL, type Order, ordersFor } from '#common/tames/rules.ts';
import type { Replica } from '../replica/replica.ts';
import type { KnownTame } from '../replica/tames.ts';
import { element, shownSetter, textSetter, whenChanged } from '../ui/dom.ts';
import { createMeter } from '../ui/hud/vitals.ts';
import type { StackView } from '../ui/play-view.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createTextField } from '../ui/text-field.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, createSlot, panel } from '../ui/widgets.ts';
import { placeOf } from './whereabouts.ts';

export interface TamesScreen extends Screen {
  /** Shows this tame when it next opens. */
  choose(id: number): void;
}

interface Parts {
  readonly ui: UiContext;
  readonly replica: Replica;
  viewOf(stack: Stack): StackView;
}

interface Card {
  readonly element: HTMLElement;
  readonly firstOrder: HTMLElement;
  show(tame: KnownTame): void;
}

function noteOn(replica: Replica, tame: KnownTame): string {
  const { content, self } = replica.known;
  const { riding } = tame.taming;
  const place = placeOf(replica, tame);
  if (tame.isDown) return TAME_TEXT.down;
  if (!isAtHand(self, tame.species.life, place))
    return TAME_TEXT.away(Math.round(groundDistance(place, self.body)));
  return riding && !tame.isSaddled ? TAME_TEXT.needsSaddle(content.items.named(riding.saddle).title) : '';
}

function createLoad({ replica, viewOf }: Parts, { id: creature, load }: KnownTame): Omit<Card, 'firstOrder'> {
  const slots = load.map((_, slot) => createSlot(slot));
  for (const [slot, { element: node }] of slots.entries())
    node.addEventListener('click', () => replica.intend({ kind: 'unload', creature, slot }));
  const buttons = element('div', 'button-row', [
    button('button', [TAME_TEXT.loadAll], () => replica.intend({ kind: 'load', creature, slot: null })),
    button('button', [TAME_TEXT.unloadAll], () => replica.intend({ kind: 'unload', creature, slot: null })),
  ]);
  const grid = element(
    'div',
    'tame-load',
    slots.map((slot) => slot.element),
  );
  const setLoad = whenChanged((stacks: KnownTame['load']) => {
    for (const [index, slot] of slots.entries())
      slot.show(stacks[index] ? viewOf(stacks[index]) : null, false);
  });
  return {
    element: element('div', 'tame-pack', [element('h3', '', [TAME_TEXT.load]), grid, buttons]),
    show: (tame) => setLoad(tame.load),
  };
}

/** It asks twice, since a tame is hours of a player's affection. */
function createSetFree(replica: Replica, creature: number): HTMLElement {
  const label = element('span', '', [TAME_TEXT.setFree]);
  return button('button', [label], () => {
    if (label.textContent === TAME_TEXT.confirmSetFree) replica.intend({ kind: 'set-free', creature });
    label.textContent = TAME_TEXT.confirmSetFree;
  });
}

function createCard(parts: Parts, first: KnownTame): Card {
  const { ui, replica } = parts;
  const { id: creature, taming, species, isOwn } = first;
  const name = createTextField(ui, TAME_TEXT.name, MAX_NAME_LENGTH);
  const [level, note] = [element('strong'), element('p', 'tame-note')];
  const [health, growth] = [createMeter(TAME_TEXT.health), createMeter(TAME_TEXT.growth)];
  const orders = ordersFor(taming).map((order) => ({
    order,
    node: button('button', [TAME_TEXT.orders[order]], () =>
      replica.intend({ kind: 'order', creature, order }),
    ),
  }));
  const orderRow = element(
    'div',
    'button-row',
    orders.map(({ node }) => node),
    { role: 'group', 'aria-label': TAME_TEXT.ordersLabel },
  );
  const load = createLoad(parts, first);
  const setFree = createSetFree(replica, creature);
  const [setLevel, setNote] = [textSetter(level), textSetter(note)];
  const [setLoadShown, setFreeShown] = [shownSetter(load.element), shownSetter(setFree)];
  const setOrder = whenChanged((current: Order) => {
    for (const { order, node } of orders) node.setAttribute('aria-pressed', String(order === current));
  });
  name.value = first.name;
  name.disabled = !isOwn;
  orderRow.hidden = !isOwn;
  name.addEventListener('input', () => replica.intend({ kind: 'rename', creature, name: name.value }));
  const meters = element('div', 'tame-meters', [
    TAME_TEXT.health,
    health.element,
    TAME_TEXT.growth,
    growth.element,
  ]);
  const about = element('p', '', [level, ' ', TAME_TEXT.jobs[taming.job]]);
  return {
    element: element('div', 'tame-card', [name, about, meters, orderRow, note, load.element, setFree]),
    firstOrder: orders[0].node,
    show(tame) {
      const isNear = isAtHand(replica.known.self, species.life, placeOf(replica, tame));
      setLevel(`${TAME_TEXT.level(species.title, levelOf(tame.experience))}.`);
      setNote(noteOn(replica, tame));
      setOrder(tame.order);
      setLoadShown(isNear);
      setFreeShown(isNear && isOwn && tame.rider === null);
      health.show(tame.health);
      growth.show(levelOf(tame.experience) === MAX_LEVEL ? 1 : growthOf(tame.experience) % 1);
      load.show(tame);
    },
  };
}

/** The player's tames, and any friend's that they have walked up to: its name, its orders and its load. */
export function createTamesScreen(parts: Parts): TamesScreen {
  const { ui, replica } = parts;
  const { tames } = replica.known;
  const list = element('div', 'tame-list');
  const sheet = element('div', 'tame-sheet');
  const rows = new Map<number, { node: HTMLElement; setLabel(text: string): void }>();
  // A text field's chips and letters last as long as the page, so each card is made once.
  const cards = new Map<number, Card>();
  let chosen = 0;

  const listed = (): KnownTame[] => [...tames.all.values()].filter(({ id, isOwn }) => isOwn || id === chosen);

  function orderAll(order: Order): void {
    for (const { id, isOwn } of listed()) if (isOwn) replica.intend({ kind: 'order', creature: id, order });
  }

  const everyone = element('div', 'button-row', [
    button('button', [TAME_TEXT.allFollow], () => orderAll('follow')),
    button('button', [TAME_TEXT.allStay], () => orderAll('stay')),
  ]);

  const setListed = whenChanged((_ids: string) => {
    rows.clear();
    for (const { id } of listed()) {
      const label = element('span');
      rows.set(id, { node: button('button', [label], () => (chosen = id)), setLabel: textSetter(label) });
    }
    list.hidden = rows.size < 2;
    list.replaceChildren(...Array.from(rows.values(), ({ node }) => node), everyone);
  });
  const setCard = whenChanged((card: Card | undefined) =>
    sheet.replaceChildren(card?.element ?? TAME_TEXT.none),
  );

  function refresh(): Card | undefined {
    const shown = listed();
    const current = tames.all.get(chosen) ?? shown.at(0);
    setListed(shown.map(({ id }) => id).join());
    for (const { id, name } of shown) {
      rows.get(id)?.setLabel(name);
      rows.get(id)?.node.setAttribute('aria-pressed', String(id === current?.id));
    }
    if (current && !cards.has(current.id)) cards.set(current.id, createCard(parts, current));
    const card = current && cards.get(current.id);
    setCard(card);
    if (current) card?.show(current);
    return card;
  }

  return {
    name: 'tames',
    element: panel(ui, TAME_TEXT.heading, 'tames', [element('div', 'scrolls', [list, sheet])]),
    dismissible: true,
    choose(id) {
      chosen = id;
    },
    enter: () => refresh()?.firstOrder,
    refresh,
  };
}
