/** The commands of the hearth. Systems answer them by changing towers and threads, and `flowEnergy` works out what follows. */
import { attach, detach, get, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { hooksAt } from '#systems/charms/index.ts';
import { allow, command, dayOf, serial, shopOf, unless, type Verdict, wholeNumberFrom } from '#systems/core/index.ts';
import { chargingOf } from './charge-queries.ts';
import { isReviewDue } from './practice-queries.ts';
import { hearthOf, isHearthAwake, isHearthOff } from './queries.ts';
import {
  inTheMorning,
  refuseHabit,
  refuseLink,
  refuseRemedy,
  refuseSkill,
  refuseSwap,
  refuseSweetheart,
  refuseTowerMove,
  whenAwake,
  withEntity,
} from './refusals.ts';
import * as z from 'zod/mini';

const ON_THE_MANTEL = { answeredBy: ['layOutMantel'] };

const remedyStep = (step: 'lift' | 'keep', refuse: (world: World, remedy: Entity) => Verdict) =>
  command({
    schema: { remedy: serial },
    answeredBy: ['playRemedies'],
    refuse: (world, { remedy }) => withEntity(world, 'Remedy', remedy, (found) => refuse(world, found)),
    apply: (world, { remedy }) => attach(world, get(world, remedy), world.components.RemedyIntent, { step }),
  });

export const HEARTH_COMMANDS = {
  /** Replaces any thread that `from` had. */
  linkTowers: command({
    ...ON_THE_MANTEL,
    schema: { from: serial, to: serial },
    refuse: (world, { from, to }) =>
      withEntity(world, 'Tower', from, (feeder) =>
        withEntity(world, 'Tower', to, (fed) => refuseLink(world, feeder, fed)),
      ),
    apply: (world, { from, to }) => attach(world, get(world, from), world.components.ThreadIntent, { to }),
  }),

  cutThread: command({
    ...ON_THE_MANTEL,
    schema: { from: serial },
    refuse: (world, { from }) =>
      withEntity(world, 'Tower', from, (tower) => unless(has(world, tower, world.components.Link), 'no thread')),
    apply: (world, { from }) => attach(world, get(world, from), world.components.ThreadIntent, { to: null }),
  }),

  /** Threads that no longer reach are cut. */
  moveTower: command({
    ...ON_THE_MANTEL,
    schema: { tower: serial, column: z.number(), row: z.number() },
    refuse: (world, { tower, ...socket }) =>
      withEntity(world, 'Tower', tower, (found) => refuseTowerMove(world, found, socket)),
    apply: (world, { tower, ...socket }) => attach(world, get(world, tower), world.components.MoveIntent, socket),
  }),

  /** The newcomer keeps the tower's place, thread and remedies. */
  swapFriend: command({
    ...ON_THE_MANTEL,
    schema: { tower: serial, regular: z.string() },
    refuse: (world, { tower, regular }) =>
      withEntity(world, 'Tower', tower, (found) => refuseSwap(world, found, regular)),
    apply: (world, { tower, regular }) => attach(world, get(world, tower), world.components.SwapIntent, { regular }),
  }),

  /** The cauldron's hook, counted from 0, that the hearth charges from now on. */
  chooseHook: command({
    schema: { hook: z.int() },
    refuse: (world, { hook }) => inTheMorning(world) ?? wholeNumberFrom(0, hooksAt(world, 'cauldron') - 1, hook),
    apply(world, { hook }) {
      attach(world, hearthOf(world), world.components.Charging, { ...chargingOf(world), hook });
      world.events.push({ type: 'hookChosen', hook });
    },
  }),

  arrangeHearth: command({
    ...ON_THE_MANTEL,
    schema: {},
    refuse: (world) => inTheMorning(world),
    apply: (world) => attach(world, hearthOf(world), world.components.ArrangeIntent, { isAsked: true }),
  }),

  /** The option that leaves the hearth to itself. */
  switchHearth: command({
    ...ON_THE_MANTEL,
    alsoIn: ['stage'],
    schema: { isOn: z.boolean() },
    refuse: allow,
    apply(world, { isOn }) {
      const { HearthOff, ArrangeIntent } = world.components;
      if (isOn) return detach(world, shopOf(world), HearthOff);
      if (isHearthAwake(world) && !isHearthOff(world))
        attach(world, hearthOf(world), ArrangeIntent, { isAsked: false });
      attach(world, shopOf(world), HearthOff, {});
    },
  }),

  playRemedy: command({
    schema: { id: z.string(), tower: serial },
    answeredBy: ['playRemedies'],
    refuse: (world, { id, tower }) => withEntity(world, 'Tower', tower, (found) => refuseRemedy(world, id, found)),
    apply: (world, { id, tower }) => attach(world, get(world, tower), world.components.PlayIntent, { id }),
  }),
  /** Today's goes back into the hand, and a habit back into the deck. */
  liftRemedy: remedyStep('lift', allow),
  keepHabit: remedyStep('keep', refuseHabit),

  learnSkill: command({
    schema: { id: z.string() },
    answeredBy: ['learnSkills'],
    refuse: (world, { id }) =>
      whenAwake(world) ?? refuseSkill(world, id) ?? inTheMorning(world, 'skills in the morning'),
    apply: (world, { id }) => attach(world, hearthOf(world), world.components.SkillIntent, { id }),
  }),

  chooseSweetheart: command({
    schema: { regular: z.string() },
    answeredBy: ['chooseSweetheart'],
    refuse: (world, { regular }) => inTheMorning(world, 'only in the morning') ?? refuseSweetheart(world, regular),
    apply: (world, { regular }) => attach(world, hearthOf(world), world.components.CourtingIntent, { regular }),
  }),

  closeReview: command({
    schema: {},
    refuse: (world) => whenAwake(world) ?? unless(isReviewDue(world), 'wrong time of day'),
    apply(world) {
      world.components.Diary.lastReview[hearthOf(world)] = dayOf(world);
    },
  }),
};
