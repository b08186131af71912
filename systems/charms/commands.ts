/** The commands that draft, hang, move and sell charms. */
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';
import { attach, despawn, each, find, get, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { charmDef, hungCharms } from '#systems/brewing/index.ts';
import { command, isPuzzle, no, phaseOf, serial, unless, type Verdict, wholeNumberFrom } from '#systems/core/index.ts';
import { regularOf } from '#systems/regulars/index.ts';
import { sellGoods } from '#systems/trade/index.ts';
import { gainCharm } from './collect.ts';
import { charmOrderOf, draftOf, fillsOrder, hooksAt, isHung, resaleOf, twinOf } from './queries.ts';
import { SEAL_COMMANDS } from './seal-commands.ts';

function ofCharm(world: World, wanted: Serial, rule: (charm: Entity) => Verdict): Verdict {
  const charm = find(world, wanted, world.components.Charm);
  return charm === undefined ? no('gone') : rule(charm);
}

/** Charms are chosen for the day, not for each customer. */
const whileShut = (world: World) => unless(phaseOf(world) !== 'open', 'shop is open');
const inDrawer = (world: World, charm: Entity) => unless(!isHung(world, charm), 'still hung');
const onHook = (world: World, charm: Entity) => unless(isHung(world, charm), 'not hung');
const rowLengthOf = (world: World, charm: Entity) => hungCharms(world, charmDef(world, charm).place).length;

function refuseHook(world: World, charm: Entity, hook: number): Verdict {
  const isThere = hook < hooksAt(world, charmDef(world, charm).place);
  return wholeNumberFrom(0, Infinity, hook) ?? unless(isThere || twinOf(world, charm) !== undefined, 'no free hook');
}

function refuseHandOver(world: World, charm: Entity, id: string): Verdict {
  const regular = regularOf(world, id);
  if (regular === undefined || !has(world, regular, world.components.CharmOrder)) return no('gone');
  return unless(fillsOrder(world, charm, regular), 'not what was ordered') ?? inDrawer(world, charm);
}

const AT_THE_HOOKS = { answeredBy: ['hangCharms', 'runTriggers'] } as const;

function putOn(world: World, charm: Serial, hook: number | null): void {
  attach(world, get(world, charm), world.components.HookIntent, { hook });
}

export const CHARM_COMMANDS = {
  ...SEAL_COMMANDS,

  /** Takes one charm from the oldest draft, and hangs it if nothing stands in the way. */
  draftCharm: command({
    schema: { id: z.string() },
    answeredBy: ['welcomeCharms', 'hangCharms', 'runTriggers'],
    alsoIn: ['stage'],
    refuse: (world, { id }) => unless(draftOf(world)?.ids.includes(id) ?? false, 'gone'),
    apply(world, { id }) {
      const [draft] = each(world, world.components.CharmDraft);
      gainCharm(world, id, world.components.CharmDraft.strength[draft]);
      despawn(world, draft);
    },
  }),

  /** From the drawer, in place of any charm on that hook. */
  hangCharm: command({
    ...AT_THE_HOOKS,
    schema: { charm: serial, hook: z.int() },
    refuse: (world, { charm, hook }) =>
      ofCharm(world, charm, (found) => inDrawer(world, found) ?? whileShut(world) ?? refuseHook(world, found, hook)),
    apply: (world, { charm, hook }) => putOn(world, charm, hook),
  }),

  moveCharm: command({
    ...AT_THE_HOOKS,
    schema: { charm: serial, hook: z.int() },
    alsoIn: ['sandbox', 'stage'],
    refuse: (world, { charm, hook }) =>
      unless(!isPuzzle(world), 'set by the puzzle') ??
      ofCharm(world, charm, (found) => onHook(world, found) ?? wholeNumberFrom(0, rowLengthOf(world, found) - 1, hook)),
    apply: (world, { charm, hook }) => putOn(world, charm, hook),
  }),

  takeDownCharm: command({
    ...AT_THE_HOOKS,
    schema: { charm: serial },
    refuse: (world, { charm }) => ofCharm(world, charm, (found) => onHook(world, found) ?? whileShut(world)),
    apply: (world, { charm }) => putOn(world, charm, null),
  }),

  sellCharm: command({
    schema: { charm: serial },
    answeredBy: ['settleTransactions'],
    refuse: (world, { charm }) => ofCharm(world, charm, (found) => inDrawer(world, found)),
    apply(world, { charm }) {
      const sold = get(world, charm);
      sellGoods(world, [sold], 'charmResale', charmDef(world, sold).id, resaleOf(world, sold));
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
