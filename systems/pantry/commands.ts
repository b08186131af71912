/** The commands that move a kind between the counter and the pantry. */
import { attach } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { isOnCounter } from '#systems/brewing/index.ts';
import { command, no, shopOf, unless, type Verdict } from '#systems/core/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import {
  counterOf,
  counterPlacesOf,
  inPots,
  isCounterFull,
  isCounterLocked,
  kindsNeeded,
  kindsOf,
  kindToMakeWay,
  unpackedStock,
} from './queries.ts';
import * as z from 'zod/mini';

const AT_THE_PANTRY = { answeredBy: ['fillCounter'], alsoIn: ['sandbox', 'stage'], losesNothing: true } as const;

const others = (ids: readonly string[], id: string | undefined) => ids.filter((other) => other !== id);

const whileUnlocked = (world: World): Verdict => unless(!isCounterLocked(world), 'counter settled');

function changeCounter(world: World, change: Partial<RowOf<'Counter'>>): void {
  attach(world, shopOf(world), world.components.Counter, { ...counterOf(world), ...change });
  world.events.push({ type: 'counterChanged' });
}

export const PANTRY_COMMANDS = {
  /** On a full counter it takes the place of the least wanted kind. A free place can be filled even once locked. */
  setOut: command({
    ...AT_THE_PANTRY,
    schema: { ingredient: z.string() },
    refuse(world, { ingredient }) {
      if (!kindsOf(shelfOf(world)).includes(ingredient)) return no('not on the shelf');
      if (isOnCounter(world, ingredient)) return no('on the counter');
      if (!isCounterFull(world)) return null;
      return whileUnlocked(world) ?? unless(kindToMakeWay(world) !== undefined, 'counter full');
    },
    apply(world, { ingredient }) {
      const { kinds, picked, putAway } = counterOf(world);
      const leaving = isCounterFull(world) ? kindToMakeWay(world) : undefined;
      changeCounter(world, {
        kinds: [ingredient, ...others(kinds, leaving)],
        picked: [ingredient, ...others(others(picked, leaving), ingredient)],
        putAway: others(putAway, ingredient),
        isByHand: true,
      });
    },
  }),

  putAway: command({
    ...AT_THE_PANTRY,
    schema: { ingredient: z.string() },
    refuse: (world, { ingredient }) =>
      unless(counterOf(world).kinds.includes(ingredient), 'not on the counter') ??
      whileUnlocked(world) ??
      unless(kindsOf(unpackedStock(world)).length > counterPlacesOf(world), 'room for all') ??
      unless(!kindsNeeded(world).includes(ingredient), 'needed today') ??
      unless(!kindsOf(inPots(world)).includes(ingredient), 'in a pot'),
    apply(world, { ingredient }) {
      const { kinds, picked, putAway } = counterOf(world);
      changeCounter(world, {
        kinds: others(kinds, ingredient),
        picked: others(picked, ingredient),
        putAway: [...others(putAway, ingredient), ingredient],
        isByHand: true,
      });
    },
  }),

  /** Forgets the player's picks, and has `fillCounter` choose afresh. */
  resetCounter: command({
    ...AT_THE_PANTRY,
    schema: {},
    refuse: whileUnlocked,
    apply: (world) => changeCounter(world, { kinds: [], picked: [], putAway: [], chosenOn: 0 }),
  }),
};
