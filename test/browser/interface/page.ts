import { createActions } from '#client/input/actions.ts';
import { createMapJobs } from '#client/jobs/map-jobs.ts';
import { createChart } from '#client/map/chart.ts';
import { loadSettings } from '#client/settings.ts';
import { createInterface } from '#client/ui/interface.ts';

import { DEFAULT_SETTINGS } from '#common/rules/world-settings.ts';
import { coneLand, coneLook } from '#test/client/map/cone-land.ts';

// The real interface and action layer over a game with no picture, so that every screen is quick to reach.

const iconUrl = new URL('../../../assets/icons/wood.svg', import.meta.url).href;
const item = (title) => ({
  name: title.toLowerCase(),
  title,
  description: `About ${title}.`,
  facts: [],
  stackSize: 50,
  iconUrl,
  use: 'attack',
});
const [wood, stone, spear, campfire] = ['Wood', 'Stone', 'Spear', 'Campfire'].map(item);

const view = {
  role: 'solo',
  health: 0.7,
  stamina: 1,
  food: 0.5,
  death: null,
  slots: [{ item: wood, count: 5 }, { item: stone, count: 1 }, ...Array.from({ length: 28 }, () => null)],
  selectedSlot: 0,
  recipes: [
    {
      makes: { item: spear, count: 1 },
      costs: [{ item: wood, count: 3, have: 5 }],
      mostBatches: 1,
      refusal: null,
    },
    {
      makes: { item: campfire, count: 1 },
      costs: [{ item: stone, count: 3, have: 1 }],
      mostBatches: 0,
      refusal: 'missing-items',
    },
  ],
  prompt: { action: 'interact', verb: 'pick-up', subject: 'Stone', refusal: null },
  quarry: { title: 'Raptor', health: 0.5 },
  goal: { text: 'Gather wood', action: 'interact', done: 1, needed: 3 },
  body: { water: 0.6, warmth: 0.4, healthPoints: 70, feelings: ['cold'], meals: [] },
  world: DEFAULT_SETTINGS,
  pinnedRecipe: null,
  wantedRecipe: null,
  wantedPiece: null,
  goalCosts: [{ item: stone, count: 3, have: 1 }],
  isAtStation: false,
  beds: null,
  needsRepair: true,
  hasChestsNear: true,
  wornSlots: [],
  container: null,
  building: null,
  draw: null,
  canThrow: true,
  canDefend: true,
  quiver: null,
  map: { x: 0, z: 0, explored: new Uint8Array(coneLand.grid.cellCount).fill(1), revision: 0, markers: [] },
  friends: [{ name: '<img src=x>', x: 20, z: 0, bearing: 0.5, distance: 20, tag: { x: 0.3, y: 0.4 } }],
  yaw: 0,
  hour: 9,
};

const pieces = ['Thatch', 'Stone'].flatMap((group) =>
  ['wall', 'roof'].map((shape) => ({
    title: `${group} ${shape}`,
    group,
    iconUrl,
    costs: [{ item: wood, count: 2, have: 5 }],
  })),
);
const chest = {
  title: 'Chest',
  slots: [{ item: spear, count: 1 }, ...Array.from({ length: 17 }, () => null)],
};

/** The commands given, and the play actions pressed. */
const log = [];
const commands = {
  moveStack: (from, to) => log.push(`move ${from} ${to}`),
  craft: (recipe) => log.push(`craft ${recipe}`),
  pinRecipe: (recipe) => (view.pinnedRecipe = recipe),
  handleStack: (how, slot) => log.push(`${how} ${slot}`),
  handlePack: (how) => log.push(how),
  changeWorld: (world) => (view.world = world),
  closeContainer: () => Object.assign(view, { container: null, beds: null }),
  choosePiece: (chosen) => (view.building = { pieces, chosen }),
  addPin: (x, z, label) => (view.map.markers = [...view.map.markers, { kind: 'pin', x, z, label }]),
  removePin: (pin) => (view.map.markers = view.map.markers.filter((marker) => marker !== pin)),
  respawn: () => (view.death = null),
  invite: () => Promise.resolve({ link: 'http://127.0.0.1/#join=ABCDEFGHJK', reach: 'this-device' }),
  quit() {},
  run: (line) => Promise.resolve(`ran ${line}`),
  profile: () =>
    Promise.resolve({ frame: { sections: { draw: 2 } }, tick: { sections: {} }, figures: { Draws: '41' } }),
  ways: () => [],
  playTap() {},
};

const settings = loadSettings();
const actions = createActions(document.querySelector('#picture'), settings);
const ui = createInterface(document.querySelector('#interface'), actions, settings);
const controls = { moveX: 0, moveY: 0, yaw: 0, sprinting: false };

function step() {
  const state = actions.stepTo(performance.now());
  Object.assign(controls, { moveX: state.moveX, moveY: state.moveY, sprinting: state.held('sprint') });
  controls.yaw += state.lookYaw;
  log.push(...['jump', 'use', 'slot2', 'rotate'].filter(state.pressed));
  ui.refresh();
}

function play(choice?) {
  game.choice = choice;
  ui.startPlay(
    view,
    commands,
    createChart(
      { spec: coneLook, land: coneLand },
      createMapJobs(() => coneLand),
    ),
  );
  setInterval(step, 16);
}

const game = { ui, view, settings, controls, log, play, pieces, chest, choice: null };
const worlds = [
  { id: 'a', name: 'Home', day: 3, savedAt: Date.now(), rival: null, isShared: true },
  { id: 'b', name: 'World 3', day: 1, savedAt: 0, rival: null },
];
ui.showTitle({
  worlds,
  openShelf: async () => ({ takeStock: async () => ({ worlds, backups: [], safety: 'at-risk' }) }),
  onPlay: play,
});
Object.assign(window, { game });
