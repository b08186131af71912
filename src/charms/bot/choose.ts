/** How the expert drafts, buys, hangs and sells charms for the cauldron. */
import type { CharmPower } from '#components/charms/rows.ts';
import { each, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { buying, firstLegal, fromSupplier } from '#src/bots/shopping.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { cauldronCharm } from '#systems/brewing/rules/index.ts';
import { draftOf, hasFreeHook, isHung } from '#systems/charms/index.ts';
import type { Command } from '#systems/commands.ts';
import { arranged, bestOf, worthOfRow } from './appraise.ts';

/** A charm is swapped in for this much more worth, and bought for this much. */
const LEAST_GAIN = { swap: 1.02, purchase: 1.15 };
/** When it drafts toward a build, each charm of that build outweighs any other gain. */
const PULL_OF_BUILD = 10;

interface Change {
  /** The worth of the row afterwards, as a multiple of its worth now. */
  readonly gain: number;
  readonly hook: number;
}

const rowNow = (world: World): CharmPower[] => hungCharms(world, 'cauldron').map((charm) => powerOf(world, charm));

function worthToward(world: World, row: readonly CharmPower[], build: string | undefined): number {
  const ofBuild = row.filter(({ id }) => cauldronCharm(world.content, id)?.build === build);
  return ofBuild.reduce((worth) => worth * PULL_OF_BUILD, 1 + worthOfRow(world, arranged(world, row)));
}

/** Taking a free hook, or that of its twin, or else that of the charm that would be missed least. */
function changeFor(world: World, charm: CharmPower, build: string | undefined): Change {
  const row = rowNow(world);
  const worthOf = (tried: readonly CharmPower[]) => worthToward(world, tried, build);
  const twin = row.findIndex(({ id }) => id === charm.id);
  const weakest = () => bestOf([...row.keys()], (hook) => worthOf(row.toSpliced(hook, 1)));
  const hook = twin >= 0 ? twin : hasFreeHook(world, 'cauldron') || row.length === 0 ? row.length : weakest();
  return { hook, gain: worthOf(row.toSpliced(hook, 1, charm)) / worthOf(row) };
}

export function draftSensibly(world: World, build?: string): Command | null {
  const draft = draftOf(world);
  if (!draft) return null;
  return {
    type: 'draftCharm',
    id: bestOf(draft.ids, (id) => changeFor(world, { id, strength: draft.strength }, build).gain),
  };
}

function useOfSpare(world: World, spare: Entity, build: string | undefined): Command | null {
  const { CharmOrder } = world.components;
  const power = powerOf(world, spare);
  if (each(world, CharmOrder).some((buyer) => CharmOrder.id[buyer] === power.id)) return null;
  const charm = serialOf(world, spare);
  const { gain, hook } = changeFor(world, power, build);
  const isWanted = gain >= LEAST_GAIN.swap || hook === rowNow(world).length;
  return firstLegal(world, isWanted ? { type: 'hangCharm', charm, hook } : { type: 'sellCharm', charm });
}

/** The next step toward the best row and an empty drawer, while the shop is shut; null once there is none. */
export function tendHooks(world: World, build?: string): Command | null {
  for (const charm of each(world, world.components.Charm)) {
    const use = !isHung(world, charm) && charmDef(world, charm).place === 'cauldron' && useOfSpare(world, charm, build);
    if (use) return use;
  }
  const hung = hungCharms(world, 'cauldron');
  const row = rowNow(world);
  const wanted = arranged(world, row).map(({ id }) => row.findIndex((power) => power.id === id));
  const hook = wanted.findIndex((from, to) => from !== to);
  return hook < 0 ? null : { type: 'moveCharm', charm: serialOf(world, hung[wanted[hook]]), hook };
}

export function buyingCharms(world: World, build?: string): Command[] {
  const isWorthIt = (offer: Entity) =>
    firstLegal(world, ...buying(world, [offer])) &&
    changeFor(world, { id: world.components.Offer.item[offer], strength: 1 }, build).gain >= LEAST_GAIN.purchase;
  return buying(world, fromSupplier(world, 'boughtCharm').filter(isWorthIt));
}
