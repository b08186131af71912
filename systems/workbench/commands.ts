/** The panel's commands. Unlike the game's, they write to the world directly: that is what they are for. */
import { LAST_DAY, MAX_BALANCE } from '#components/core/limits.ts';
import { attach, find, get, has } from '#components/entities.ts';
import { FULL_BOND } from '#components/orders/shapes.ts';
import { ITEM_KINDS, type Part, PARTS } from '#components/workbench/shapes.ts';
import type { World } from '#components/world.ts';
import {
  allow,
  command,
  dayOf,
  during,
  isUnlockedEarly,
  serial,
  shopOf,
  stoppedSystems,
  unless,
  type Verdict,
  wholeNumberFrom,
  phaseOf,
} from '#systems/core/index.ts';
import { isPacked, letInWalkIn } from '#systems/customers/index.ts';
import { changeBond, meet } from '#systems/regulars/index.ts';
import { earnRenown } from '#systems/renown/index.ts';
import { applyStatus } from '#systems/statuses/index.ts';
import { scenesDue } from '#systems/story/index.ts';
import { changeBalance } from '#systems/trade/index.ts';
import { TUNING, TUNING_KEYS, type TuningKey } from '#systems/tuning.ts';
import { edit } from './edit.ts';
import { grant, refuseGrant } from './grants.ts';
import { reasonToKeepOn } from './switches.ts';
import { flawInEdit } from './validate-edit.ts';
import * as z from 'zod/mini';

const PANEL = { marksTuned: true, alsoIn: ['cellar', 'stage'] } as const;

const wouldBreak = (cause: string | null): Verdict => (cause === null ? null : { reason: 'would break', cause });

export function markTuned(world: World): void {
  const { Tuned } = world.components;
  const shop = shopOf(world);
  if (!has(world, shop, Tuned)) attach(world, shop, Tuned, { unlocked: [], stopped: [] });
}

export function refuseTune({ key, value }: { key: TuningKey; value: number }): Verdict {
  const { min, max, step } = TUNING[key];
  if (Number.isInteger(step)) return wholeNumberFrom(min, max, value);
  return unless(value >= min && value <= max, 'out of range');
}

export const WORKBENCH_COMMANDS = {
  tune: command({
    ...PANEL,
    alsoIn: ['cellar', 'sandbox', 'stage'],
    schema: { key: z.enum(TUNING_KEYS), value: z.number() },
    refuse: (_world, change) => refuseTune(change),
    apply(world, { key, value }) {
      const { Tuning } = world.components;
      const overrides = { ...Tuning.overrides[shopOf(world)], [key]: value };
      if (value === TUNING[key].value) delete overrides[key];
      Tuning.overrides[shopOf(world)] = overrides;
    },
  }),

  grantCoins: command({
    ...PANEL,
    schema: { amount: z.number() },
    refuse: (_world, { amount }) => wholeNumberFrom(1, MAX_BALANCE, amount),
    apply: (world, { amount }) => changeBalance(world, shopOf(world), 'coins', amount),
  }),

  grantRenown: command({
    ...PANEL,
    schema: { amount: z.number() },
    refuse: (_world, { amount }) => wholeNumberFrom(1, MAX_BALANCE, amount),
    apply: (world, { amount }) => earnRenown(world, amount),
  }),

  /** The amount of a crate is its size, that of a potion its potency, and that of a charm its strength. */
  grant: command({
    ...PANEL,
    schema: { kind: z.enum(ITEM_KINDS), item: z.string(), amount: z.number() },
    refuse: refuseGrant,
    apply: grant,
  }),

  setBond: command({
    ...PANEL,
    schema: { regular: z.string(), bond: z.number() },
    refuse: (world, { regular, bond }) =>
      unless(Boolean(world.content.customers.get(regular)?.regular), 'gone') ?? wholeNumberFrom(0, FULL_BOND, bond),
    apply(world, { regular, bond }) {
      const known = meet(world, regular);
      if (known !== undefined) changeBond(world, regular, bond - world.components.Regular.bond[known], 'set');
    },
  }),

  spawnCustomer: command({
    ...PANEL,
    alsoIn: ['cellar'],
    schema: {},
    refuse: (world) => during(world, 'open') ?? unless(!isPacked(world), 'crowded'),
    apply: letInWalkIn,
  }),

  skipToDay: command({
    marksTuned: true,
    alsoIn: ['stage'],
    schema: { day: z.number() },
    refuse: (world, { day }) => wholeNumberFrom(dayOf(world) + 1, LAST_DAY, day),
    apply: (world, { day }) => attach(world, shopOf(world), world.components.NewDay, { day }),
  }),

  /** Whatever it needs, and even if it has been told. */
  jumpToScene: command({
    marksTuned: true,
    schema: { id: z.string() },
    refuse: (world, { id }) =>
      unless(world.content.scenes.has(id), 'gone') ?? unless(phaseOf(world) !== 'open', 'wrong time of day'),
    apply(world, { id }) {
      const others = scenesDue(world).filter((due) => due !== id);
      attach(world, shopOf(world), world.components.ScenesDue, { ids: [id, ...others] });
    },
  }),
  applyStatus: command({
    ...PANEL,
    schema: { holder: serial, status: z.string() },
    refuse: (world, { holder, status }) =>
      unless(find(world, holder, world.components.Stats) !== undefined && world.content.statuses.has(status), 'gone'),
    apply: (world, { holder, status }) => applyStatus(world, get(world, holder), status),
  }),

  unlock: command({
    ...PANEL,
    schema: { part: z.string() },
    refuse: (world, { part }) =>
      unless(Object.hasOwn(PARTS, part), 'gone') ?? unless(!isUnlockedEarly(world, part as Part), 'already there'),
    apply(world, { part }) {
      const { unlocked } = world.components.Tuned;
      unlocked[shopOf(world)] = [...unlocked[shopOf(world)], part];
    },
  }),

  /** The value is plain JSON. */
  edit: command({
    ...PANEL,
    schema: { entity: serial, component: z.string(), field: z.string(), value: z.unknown() },
    refuse: (world, change) =>
      unless(find(world, change.entity) !== undefined, 'gone') ?? wouldBreak(flawInEdit(world, change)),
    apply: edit,
  }),

  switchSystem: command({
    ...PANEL,
    schema: { system: z.string(), isOn: z.boolean() },
    refuse: (_world, { system, isOn }) => wouldBreak(isOn ? null : reasonToKeepOn(system)),
    apply(world, { system, isOn }) {
      const others = stoppedSystems(world).filter((name) => name !== system);
      world.components.Tuned.stopped[shopOf(world)] = isOn ? others : [...others, system];
    },
  }),

  /** For changes that are no command themselves: other sheets, or a bot at the counter. */
  markTuned: command({ ...PANEL, schema: {}, refuse: allow, apply: markTuned }),
};
