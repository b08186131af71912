/** The most spare bottles and coins that a pot can end with: those it has, and all that its effects and hand can add. */
import { COINS, HAND, LENGTH, type Pot, SPARE_BOTTLES, WAITING_WORDS } from '#rules/solver/pot.ts';
import { firstCardOf, withoutFirst } from './card-set.ts';
import { ENDLESS } from './flows.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { chancesOf, runsOf } from './runs.ts';

/** Counts one of the two. It gives Infinity where there is no limit. */
export function compileSpoils({ deck, byEffect, byCard }: DeckProfile, deed: 'bottle' | 'earn'): (pot: Pot) => number {
  const everyEffect = byCard.flat();
  for (let at = deck.firstWaiting; at < deck.start[LENGTH]; at += WAITING_WORDS)
    everyEffect.push(byEffect[deck.start[at]]);
  const members = everyEffect.map((profile) => ({ profile, limit: limitOf(profile) }));
  const chances = chancesOf(members, false);
  const ofEffects = byEffect.map((profile) => {
    const most = profile.deeds[deed] * runsOf(profile, limitOf(profile), chances);
    return most < ENDLESS ? most : Infinity;
  });
  const ofCards = byCard.map((profiles) => profiles.reduce((sum, { id }) => sum + ofEffects[id], 0));

  return (pot) => {
    let most = pot[deed === 'earn' ? COINS : SPARE_BOTTLES];
    for (let at = deck.firstWaiting; at < pot[LENGTH]; at += WAITING_WORDS) most += ofEffects[pot[at]];
    for (let hand = pot[HAND]; hand !== 0; hand = withoutFirst(hand)) most += ofCards[firstCardOf(hand)];
    return most;
  };
}

function limitOf({ uses, openings }: Profile): number {
  return Math.min(uses, openings[0]);
}
