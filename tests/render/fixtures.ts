/** A small world made of bare components, and a stage that runs the render systems without a GPU. */
import { readFileSync } from 'node:fs';
import { SPOTS } from '#components/core/layout.ts';
import { STUFFS } from '#components/effects/language.ts';
import { attach, detach, serialOf, spawn } from '#components/entities.ts';
import { createEmptyWorld } from '#components/world.ts';
import { JOBS } from '#render/bake/jobs.ts';
import { RANK_STARS } from '#render/places.ts';
import { runFrame } from '#render/schedule.ts';
import { observe } from '#render/shop/observe.ts';
import { Stage } from '#render/shop/stage.ts';
import Papa from 'papaparse';

export function sheet(name) {
  const text = readFileSync(new URL(`../../assets/${name}.tsv`, import.meta.url), 'utf8');
  return Papa.parse(text, { header: true, delimiter: '\t', skipEmptyLines: true }).data;
}

const byId = (name) => new Map(sheet(name).map((row) => [row.id, row]));

export const countsOf = (counts) => ({ ...Object.fromEntries(STUFFS.map((stuff) => [stuff, 0])), ...counts });

export function smallShop(calendar = {}) {
  const world = createEmptyWorld({
    customers: byId('customers'),
    potions: byId('potions'),
    statuses: byId('statuses'),
    charms: byId('charms'),
    depths: byId('depths'),
    // None, so that no star hangs over the door unless a test adds a rank.
    ranks: new Map(),
  });
  const shop = spawn(world);

  /** Spawns something that the shop owns, from rows keyed by component name. */
  function add(rows, entity = spawn(world, shop)) {
    for (const [name, row] of Object.entries(rows)) attach(world, entity, world.components[name], row);
    return { entity, serial: serialOf(world, entity) };
  }

  add(
    {
      Shop: {},
      Tuning: { overrides: { cellarDay: 99, deskDay: 99 } },
      Calendar: { day: 1, phase: 'open', progress: 0, ...calendar },
    },
    shop,
  );
  const cauldron = add({ Cauldron: { steeps: false }, InUse: {}, Contents: { mix: { counts: countsOf({}) } } });
  const addCustomer = (id, { x, z }, rows = {}) =>
    add({
      Customer: { id, state: 'waiting', spot: null, outcome: 'none' },
      Position: { x, z, previousX: x, previousZ: z },
      Vitality: { value: 60 },
      ...rows,
    });

  const addStatus = (holder, id) => add({ Status: { id } }, spawn(world, holder.entity));

  let hung = 0;
  const hang = (...ids) => ids.map((id) => add({ Charm: { id, strength: 1 }, Hung: { order: hung++ } }));

  function reachRank(rank) {
    for (let number = 0; number < rank; number++)
      world.content.ranks.set(`rank-${number}`, { renown: number, hookDay: null });
    add({ Ledger: { allTime: { renown: rank } } }, shop);
  }

  /** Buys the steeping pot and stands at it. */
  function startSteeping(counts) {
    detach(world, cauldron.entity, world.components.InUse);
    const pot = add({ Cauldron: { steeps: true }, InUse: {}, Contents: { mix: { counts } } });
    return { pot, building: add({ Building: { id: 'second-cauldron' } }) };
  }
  return { world, shop, cauldron, add, addCustomer, addStatus, hang, reachRank, startSteeping };
}

export function busyShop() {
  const spicy = countsOf({ spicy: 3 });
  const shop = smallShop({ day: 7 });
  shop.startSteeping(spicy);
  shop.reachRank(RANK_STARS.length);
  const spots = Object.values(SPOTS);
  const customers = sheet('customers')
    .slice(0, 5)
    .map(({ id }, index) => shop.addCustomer(id, spots[index]));
  for (const { id } of sheet('buildings')) if (id !== 'second-cauldron') shop.add({ Building: { id } });
  const types = sheet('potions');
  for (let slot = 0; slot < 8; slot++) shop.add({ Potion: { type: types[slot % types.length].id, counts: spicy } });
  shop.add({ Tuning: { overrides: { cellarDay: 1 } } }, shop.shop);
  shop.hang('tinderbox', 'harlequin', 'daisy-chain', 'parrot', 'cairn', 'hearth-song', 'fair-scales', 'warding-eye');
  shop.add({ Delivery: { arrived: true } });
  shop.add({ Zone: { status: 'smoke' } });
  return { ...shop, customers };
}

export const bake = () => [JOBS.room(), JOBS.extras()];

export function stageOf([room, extras], size = { width: 1600, height: 900 }) {
  const stage = new Stage(room);
  stage.furnish(extras);
  stage.framing.size = size;
  return stage;
}

export const QUIET_FRAME = {
  seconds: 0.05,
  blend: 1,
  events: [],
  told: [],
  shot: 'room',
  roomArea: null,
  tablet: null,
  mantel: null,
  moment: null,
  tableau: null,
  isTriumph: false,
  isCeiling: false,
  isSkipping: false,
  hovered: null,
  animationSpeed: 1,
  reducedMotion: false,
};

/** Runs one frame, or frames for so many seconds. Events go to the first alone. */
export function play(stage, world, frame = {}, seconds = QUIET_FRAME.seconds) {
  for (let index = 0; index < Math.round(seconds / QUIET_FRAME.seconds); index++) {
    runFrame(
      stage,
      {
        ...QUIET_FRAME,
        ...frame,
        ...(index > 0 && { events: [], told: [], isTriumph: false, isCeiling: false, isSkipping: false }),
      },
      observe(world, 1),
    );
  }
}

/** The figures on show, of one catalogue model. */
export function shown(stage, shelf, id) {
  const { positions } = stage.library.find(shelf, id);
  return stage.figurePool.group.children.filter(
    (mesh) => mesh.visible && mesh.geometry.attributes.position.array === positions,
  );
}
