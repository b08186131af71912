/** The bots at the hearth. The novice lets it be arranged; the expert lays it out, learns skills, keeps habits and courts. */
import { each, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { firstLegal } from '#src/bots/shopping.ts';
import type { Command } from '#systems/commands.ts';
import { chargingOf, hearthOf, isHearthAwake, isHearthOff, playedToday } from '#systems/hearth/index.ts';
import { bestHook } from './bot/best-hook.ts';
import { layOutByHand } from './bot/plan.ts';

export function haveHearthArranged(world: World): Command | null {
  if (!isHearthAwake(world) || world.components.Hearth.isTended[hearthOf(world)]) return null;
  return firstLegal(world, { type: 'closeReview' }, { type: 'arrangeHearth' });
}

export const leaveHearthToItself = (world: World): Command | null =>
  isHearthAwake(world) && !isHearthOff(world) ? { type: 'switchHearth', isOn: false } : null;

function choosingHook(world: World): Command | null {
  if (world.components.Hearth.isTended[hearthOf(world)]) return null;
  const hook = bestHook(world);
  return hook === chargingOf(world).hook ? null : firstLegal(world, { type: 'chooseHook', hook });
}

export function tendHearth(world: World, layOut = layOutByHand): Command | null {
  if (!isHearthAwake(world)) return null;
  const { Regular } = world.components;
  const skills = [...world.content.skills.keys()].map((id): Command => ({ type: 'learnSkill', id }));
  const courting = each(world, Regular).map(
    (known): Command => ({ type: 'chooseSweetheart', regular: Regular.id[known] }),
  );
  const habits = playedToday(world).map((played): Command => ({ type: 'keepHabit', remedy: serialOf(world, played) }));
  return (
    firstLegal(world, { type: 'closeReview' }, ...skills, ...courting) ??
    choosingHook(world) ??
    layOut(world) ??
    firstLegal(world, ...habits)
  );
}
