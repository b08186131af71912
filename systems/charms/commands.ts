/** The commands that seal, hang, sell and discard charms. */
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';
import { attach, despawn, each, find, get, has } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { command, no, phaseOf, serial, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import { boardOf, deskOf, onTablet } from '#systems/desk/index.ts';
import { regularOf } from '#systems/regulars/index.ts';
import { balanceOf, sellGoods, strikeDeal } from '#systems/trade/index.ts';
import { takeFromDraft } from './draft.ts';
import { keepsPromises } from './promise-queries.ts';
import { charmOrderOf, draftOf, fillsOrder, hooksAt, twinOf } from './queries.ts';
import { CHARMS } from './tuning.ts';

function ofCharm(world: World, wanted: Serial, rule: (charm: Entity) => Verdict): Verdict {
  const charm = find(world, wanted, world.components.Charm);
  return charm === undefined ? no('gone') : rule(charm);
}

function refuseSeal(world: World, tablet: RowOf<'Tablet'>, id: string): Verdict {
  const def = world.content.charms.get(id);
  if (!def) return no('gone');
  const lacking = tuned(world, CHARMS.inkPerCharm) - balanceOf(world, shopOf(world), 'ink');
  return (
    unless(def.difficulty <= tablet.difficulty, 'too simple') ??
    unless(boardOf(world).isSolved, 'not finished') ??
    unless(each(world, world.components.Charm).length < tuned(world, CHARMS.charmsKept), 'drawer full') ??
    (lacking > 0 ? { reason: 'cannot afford', missing: [{ resource: 'ink', amount: lacking }] } : null)
  );
}

/** Charms are chosen for the day, not for each customer, and never spoil a brew or a promise. */
function refuseChange(world: World, charm: Entity): Verdict {
  const { Cauldron, Charm } = world.components;
  if (phaseOf(world) === 'open') return no('shop is open');
  if (charmDef(world, charm).place === 'room') return null;
  if (each(world, Cauldron).some((cauldron) => Cauldron.moves[cauldron].length > 0)) return no('pot in use');

  const hung = hungCharms(world, 'cauldron').filter((other) => other !== twinOf(world, charm));
  const afterwards = each(world, Charm).filter((other) => hung.includes(other) !== (other === charm));
  const powers = afterwards.map((other) => powerOf(world, other));
  return unless(keepsPromises(world, powers), 'order at stake');
}

function refuseHook(world: World, charm: Entity): Verdict {
  const { strength } = world.components.Charm;
  const { place } = charmDef(world, charm);
  const twin = twinOf(world, charm);
  if (twin !== undefined) return unless(strength[charm] > strength[twin], 'twin hung');
  return unless(hungCharms(world, place).length < hooksAt(world, place), 'no free hook');
}

function refuseHang(world: World, charm: Entity): Verdict {
  return inDrawer(world, charm) ?? refuseHook(world, charm) ?? refuseChange(world, charm);
}

const inDrawer = (world: World, charm: Entity) => unless(!world.components.Charm.isHung[charm], 'still hung');

function refuseHandOver(world: World, charm: Entity, id: string): Verdict {
  const regular = regularOf(world, id);
  if (regular === undefined || !has(world, regular, world.components.CharmOrder)) return no('gone');
  return unless(fillsOrder(world, charm, regular), 'not what was ordered') ?? inDrawer(world, charm);
}

const hooking = (isHung: boolean, refuse: (world: World, charm: Entity) => Verdict) =>
  command({
    schema: { charm: serial },
    answeredBy: ['hangCharms', 'runTriggers'],
    refuse: (world, { charm }) => ofCharm(world, charm, (found) => refuse(world, found)),
    apply: (world, { charm }) => attach(world, get(world, charm), world.components.HookIntent, { isHung }),
  });

export const CHARM_COMMANDS = {
  /** Turns the finished figure into the charm with this id, for ink. */
  sealCharm: command({
    schema: { id: z.string() },
    answeredBy: ['settleTransactions'],
    refuse: (world, { id }) => onTablet(world, (tablet) => refuseSeal(world, tablet, id)),
    apply(world, { id }) {
      const costs = [{ resource: 'ink', amount: tuned(world, CHARMS.inkPerCharm) } as const];
      strikeDeal(world, deskOf(world), shopOf(world), {
        id: 'seal:charm',
        grants: 'charm',
        item: id,
        amount: 1,
        costs,
      });
    },
  }),

  /** Takes one charm from the oldest draft, and hangs it if nothing stands in the way. */
  draftCharm: command({
    schema: { id: z.string() },
    answeredBy: ['hangCharms', 'runTriggers'],
    alsoIn: ['stage'],
    refuse: (world, { id }) => unless(draftOf(world)?.ids.includes(id) ?? false, 'gone'),
    apply(world, { id }) {
      const charm = takeFromDraft(world, id);
      const isHung = refuseHang(world, charm) === null;
      if (isHung) attach(world, charm, world.components.HookIntent, { isHung });
      world.events.push({ type: 'charmDrafted', id, isHung });
    },
  }),

  hangCharm: hooking(true, refuseHang),
  takeDownCharm: hooking(
    false,
    (world, charm) => unless(world.components.Charm.isHung[charm], 'not hung') ?? refuseChange(world, charm),
  ),

  discardCharm: command({
    schema: { charm: serial },
    refuse: (world, { charm }) => ofCharm(world, charm, (found) => inDrawer(world, found)),
    apply(world, { charm }) {
      despawn(world, get(world, charm));
      world.events.push({ type: 'charmDiscarded' });
    },
  }),

  handOverCharm: command({
    schema: { charm: serial, regular: z.string() },
    answeredBy: ['settleTransactions'],
    refuse: (world, { charm, regular }) => ofCharm(world, charm, (found) => refuseHandOver(world, found, regular)),
    apply: (world, { charm, regular }) =>
      sellGoods(world, [get(world, charm)], 'charmSale', regular, charmOrderOf(world, regular)?.pay ?? 0),
  }),
};
