/** The chain from each old save format to the next. It maps plain JSON to plain JSON and imports no game code. */

export type Migration = (state: unknown) => unknown;

/** The file is not checked yet, so nothing about an entity is sure. */
type Entity = Partial<Record<string, Record<string, unknown>>>;

/** Rewrites the list of entities. `newSerial` numbers one that is added. */
const onEntities =
  (change: (entities: Entity[], newSerial: () => number) => object[]): Migration =>
  (state) => {
    const { entities, nextSerial } = Object(state) as { entities?: unknown; nextSerial?: unknown };
    const isSound = Array.isArray(entities) && entities.every((entity) => entity instanceof Object);
    if (!isSound || typeof nextSerial !== 'number') return state;
    let next = nextSerial;
    return { ...(state as object), entities: change(entities, () => next++), nextSerial: next };
  };

const onShop = (entities: Entity[], change: (shop: Entity) => Entity) =>
  entities.map((entity) => (entity.Shop ? change(entity) : entity));

function showsTuning({ Regular, Tuning }: Entity): boolean {
  const wasBondSet = Array.isArray(Regular?.changes) && Regular.changes.some((change) => change?.reason === 'set');
  return wasBondSet || Object.keys(Tuning?.overrides ?? {}).length > 0;
}

/** Format 2 marks a tuned shop. Format 1 shows the panel's work only in a changed tunable or a bond that was set. */
const markTunedShop = onEntities((entities) =>
  entities.some(showsTuning)
    ? onShop(entities, (shop) => ({ ...shop, Tuned: { unlocked: [], stopped: [] } }))
    : entities,
);

/** A shop holds only the resources that its stock lists. */
const addResource = (resource: string) =>
  onEntities((entities) =>
    onShop(entities, (shop) =>
      shop.Stock ? { ...shop, Stock: { amounts: { [resource]: 0, ...Object(shop.Stock.amounts) } } } : shop,
    ),
  );

const RENAMED_IN_4 = new Map([
  ['Mainstay', 'PermanentTower'],
  ['Happening', 'EventTower'],
  ['Scribe', 'Desk'],
  ['Delver', 'CellarRecord'],
]);

/** What leaves the shop in format 4, an entity a list. */
const SPLIT_OFF_IN_4 = [['Book'], ['Desk', 'Tablet'], ['Hearth', 'Practice', 'Diary', 'LaidByHand'], ['CellarRecord']];

/** Format 3 undoes a pot's moves from the end, and lists those undone. Format 4 keeps each recipe whole. */
function historyOfFormat4({ type, moves, undone }: Record<string, unknown>): Entity['PotHistory'] {
  if (!Array.isArray(moves) || !Array.isArray(undone) || moves.length + undone.length === 0) return undefined;
  const all = [...moves, ...undone.toReversed()];
  const upTo = (length: number) => ({ type, moves: all.slice(0, length) });
  return { past: moves.map((_, index) => upTo(index)), future: undone.map((_, index) => upTo(all.length - index)) };
}

function entityOfFormat4(old: Entity, hasThreads: boolean): Entity {
  const entity: Entity = Object.fromEntries(
    Object.entries(old).map(([name, row]) => [RENAMED_IN_4.get(name) ?? name, row]),
  );
  if (entity.Cauldron) {
    const { undone: _, ...pot } = entity.Cauldron;
    const history = historyOfFormat4(entity.Cauldron);
    Object.assign(entity, { Cauldron: pot }, history && { PotHistory: history });
  }
  if (entity.Tablet) entity.Desk ??= { solved: [] };
  if (entity.Zone && !entity.Building) entity.Cloud = {};
  // Format 3 does not say who laid the threads, so they are taken to be the player's own work.
  if (entity.Hearth && !entity.HearthOff && hasThreads) entity.LaidByHand = {};
  return entity;
}

const splitShop = onEntities((old, newSerial) => {
  const entities = old.map((entity) =>
    entityOfFormat4(
      entity,
      old.some(({ Link }) => Link),
    ),
  );
  const rows = Object.entries(entities.find(({ Shop }) => Shop) ?? {});
  const splitOff = SPLIT_OFF_IN_4.map((names) => rows.filter(([name]) => names.includes(name)))
    .filter((part) => part.length > 0)
    .map((part) => ({ serial: newSerial(), ...Object.fromEntries(part) }));
  const rest = (shop: Entity) =>
    Object.fromEntries(Object.entries(shop).filter(([name]) => !SPLIT_OFF_IN_4.flat().includes(name)));
  return [...onShop(entities, rest), ...splitOff];
});

/** Sales made, and the renown that they are worth: about a rank for each week of a full day's trade, and one more. */
const RENOWN_BY_SALES = [
  [0, 0],
  [30, 200],
  [70, 750],
  [120, 1500],
  [170, 2300],
];

function renownForSales(served: number): number {
  const above = RENOWN_BY_SALES.findIndex(([sales]) => sales > served);
  const [[fewer, less], [more, most]] = above < 1 ? RENOWN_BY_SALES.slice(-2) : RENOWN_BY_SALES.slice(above - 1);
  return Math.round(less + ((most - less) * (served - fewer)) / (more - fewer));
}

const TUNABLES_GONE_IN_4 = ['festivalNotice', 'strongFrom'];

/** Stars were not kept, so each past sale counts as one, and the rank follows from how many there were. */
const addRenown = onEntities((entities) =>
  entities.map((old) => {
    const entity = { ...old };
    const tally = (row: unknown, renown: number) => ({ ...Object(row), stars: Object(row).served, renown });
    if (old.Ledger) {
      const { today, allTime } = old.Ledger;
      entity.Ledger = { today: tally(today, 0), allTime: tally(allTime, renownForSales(Object(allTime).served)) };
    }
    if (old.Supplier) entity.Supplier = {};
    if (old.Bill) entity.Bill = { ...old.Bill, forStars: 0 };
    if (old.Tuning) {
      const kept = Object.entries(Object(old.Tuning.overrides)).filter(([key]) => !TUNABLES_GONE_IN_4.includes(key));
      entity.Tuning = { overrides: Object.fromEntries(kept) };
    }
    return entity;
  }),
);

/** Contests have replaced the festival order, so nothing records whether it was asked for. */
const dropFestivalOrders = onEntities((entities) =>
  onShop(entities, (shop) => {
    const { festivalAsked: _asked, ...Campaign } = shop.Campaign ?? {};
    return shop.Campaign ? { ...shop, Campaign } : shop;
  }),
);

/** Charms acted in the order in which they were made, so they hang in that order. No order read `matched`. */
const addHooks = onEntities((entities) =>
  entities.map((entity, order) => {
    if (entity.Potion) return { ...entity, Potion: { ...entity.Potion, isMatched: false } };
    if (!entity.Charm) return entity;
    const { isHung, ...charm } = entity.Charm;
    return { ...entity, Charm: { ...charm, grown: 0 }, ...(isHung === true && { Hung: { order } }) };
  }),
);

/** Format 4 counts each status's age up and its ticks down. The clock starts where the oldest began. */
const addStatusClock = onEntities((entities) => {
  const tick = entities.reduce((oldest, { Status }) => Math.max(oldest, Number(Status?.age ?? 0)), 0);
  return onShop(entities, (shop) => ({ ...shop, StatusClock: { tick } })).map((entity) => {
    if (!entity.Status) return entity;
    const { age, ticksLeft, ...status } = entity.Status;
    const until = ticksLeft === null ? null : tick + Number(ticksLeft);
    return { ...entity, Status: { ...status, since: tick - Number(age), until } };
  });
});

/** The first entry turns version 1 into version 2. Add one, and a frozen save to the tests, with each new format. */
const MIGRATIONS: readonly Migration[] = [
  (state) => addResource('ink')(markTunedShop(state)),
  // The hearth and the cellar of format 3 begin by themselves, on their days.
  addResource('ore'),
  (state) => addHooks(dropFestivalOrders(addRenown(splitShop(state)))),
  addStatusClock,
];

export const CURRENT_VERSION = MIGRATIONS.length + 1;

export function migrate(state: unknown, fromVersion: number, chain = MIGRATIONS): unknown {
  return chain.slice(fromVersion - 1).reduce((current, migration) => migration(current), state);
}
