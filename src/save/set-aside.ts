/** What no coins could pay for is kept in the save while its row is gone, and comes back with it. */
import { attach, despawn, detach, each, has, read, spawn } from '#components/entities.ts';
import type { AnyStore, RowIn, RowOf, World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import { recordOf } from '#systems/cellar/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { solvedLevels } from '#systems/desk/index.ts';
import { bookOf } from '#systems/ingredients/index.ts';
import { readable } from './worth.ts';

type Kept = RowOf<'SetAside'>;

function keptIn(world: World): Kept {
  const { SetAside } = world.components;
  return has(world, shopOf(world), SetAside)
    ? read(SetAside, shopOf(world))
    : { regulars: [], charms: [], potions: [], explained: [] };
}

function keep(world: World, change: Partial<Kept>): void {
  const kept = { ...keptIn(world), ...change };
  if (Object.values(kept).every((list) => list.length === 0)) detach(world, shopOf(world), world.components.SetAside);
  else attach(world, shopOf(world), world.components.SetAside, kept);
}

/** Despawns the entities of this kind that have no row, and returns what they were. */
function takeOut<S extends AnyStore>(world: World, store: S, hasRow: (row: RowIn<S>) => boolean): RowIn<S>[] {
  return each(world, store).flatMap((entity) => {
    const row = read(store, entity);
    if (hasRow(row)) return [];
    despawn(world, entity);
    return [row];
  });
}

export function setRegularsAside(world: World): string[] {
  const lost = takeOut(world, world.components.Regular, ({ id }) => world.content.customers.has(id));
  keep(world, { regulars: [...keptIn(world).regulars, ...lost] });
  return lost.map(({ id }) => t('lost.regular', { lost: readable(id) }));
}

/** An order for such a charm lapses. */
export function setCharmsAside(world: World): string[] {
  const { Charm, CharmOrder } = world.components;
  const { charms } = world.content;
  const lapsed = each(world, CharmOrder).filter((regular) => !charms.has(CharmOrder.id[regular]));
  for (const regular of lapsed) detach(world, regular, CharmOrder);
  const lost = takeOut(world, Charm, ({ id }) => charms.has(id));
  keep(world, { charms: [...keptIn(world).charms, ...lost] });
  return [
    ...lost.map(({ id }) => t('lost.charm', { lost: readable(id) })),
    ...lapsed.map((regular) => t('lost.charmOrder', { lost: readable(CharmOrder.id[regular]) })),
  ];
}

export function setPotionsAside(world: World): string[] {
  const { Potion, Charmed } = world.components;
  const lost = each(world, Potion)
    .filter((potion) => !world.content.potions.has(Potion.type[potion]))
    .map((potion) => {
      const row = { ...read(Potion, potion), charms: has(world, potion, Charmed) ? Charmed.charms[potion] : [] };
      despawn(world, potion);
      return row;
    });
  keep(world, { potions: [...keptIn(world).potions, ...lost] });
  return [...new Set(lost.map(({ type }) => t('lost.potionType', { lost: readable(type) })))];
}

/** A charm comes back to the drawer, since its hook may have been taken. */
export function bringBack(world: World): string[] {
  const { content } = world;
  const { regulars, charms, potions } = keptIn(world);
  const names: string[] = [];
  function restore<Row>(
    rows: readonly Row[],
    defOf: (row: Row) => { name: string } | undefined,
    spawnAgain: (row: Row) => unknown,
  ): Row[] {
    return rows.filter((row) => {
      const def = defOf(row);
      if (!def) return true;
      names.push(def.name);
      spawnAgain(row);
      return false;
    });
  }
  keep(world, {
    regulars: restore(
      regulars,
      ({ id }) => content.customers.get(id),
      (row) => attach(world, spawn(world), world.components.Regular, row),
    ),
    charms: restore(
      charms,
      ({ id }) => content.charms.get(id),
      (row) => spawnCharm(world, shopOf(world), row),
    ),
    potions: restore(
      potions,
      ({ type }) => content.potions.get(type),
      ({ charms: brewedUnder, ...row }) => {
        const potion = spawnPotion(world, shopOf(world), row);
        if (brewedUnder.length > 0) attach(world, potion, world.components.Charmed, { charms: brewedUnder });
      },
    ),
  });
  return names.length > 0 ? [t('lost.back', { names: listed([...new Set(names)]) })] : [];
}

/** The game's records keep any id, so nothing there is lost. It is only out of sight. */
export function explainKeptRecords(world: World): string[] {
  const { content, components } = world;
  const { Book, Practice } = components;
  const lacking = (sheet: ReadonlyMap<string, unknown>, ids: readonly string[]) => ids.filter((id) => !sheet.has(id));
  const recipes = Book.recipes[bookOf(world)];
  const { prayers, errandsDone } = recordOf(world);
  const ids = new Set([
    ...lacking(
      content.ingredients,
      recipes.flatMap(({ moves }) => ingredientsOf(moves)),
    ),
    ...lacking(
      content.potions,
      recipes.map(({ type }) => type),
    ),
    ...lacking(
      content.talismans,
      solvedLevels(world).map(({ level }) => level),
    ),
    ...lacking(
      content.skills,
      each(world, Practice).flatMap((hearth) => Practice.skills[hearth]),
    ),
    ...lacking(content.shrines, Object.keys(prayers)),
    ...lacking(content.errands, errandsDone),
  ]);
  const untold = [...ids].filter((id) => !keptIn(world).explained.includes(id));
  keep(world, { explained: [...ids] });
  return untold.length > 0 ? [t('lost.records', { names: listed(untold.map((id) => `“${readable(id)}”`)) })] : [];
}
