/** Lays the hearth out for the player. */
import { attach, despawn, detach } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnRemedy } from '#prefabs/hearth.ts';
import { diceOfTheDay } from '#systems/core/dice.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { morningNow } from './morning.ts';
import { playedToday } from './practice.ts';
import { arrange } from './rules/arrange.ts';
import { cutOverstretchedThreads, rebuildAllEnergy, setThread } from './towers.ts';

export function arrangeHearth(world: World): void {
  const { Hearth, Tower } = world.components;
  // The panel may have taken threads or reach away.
  cutOverstretchedThreads(world);
  const { morning, layout, towers, cardIds } = morningNow(world);
  const dice = diceOfTheDay(world, 'arranging');
  const { sockets, next, playedOn } = arrange(dice, morning, layout, tuned(world, 'arrangingBudget'));

  for (const [index, tower] of towers.entries()) {
    const fed = next[index];
    attach(world, tower, Tower, sockets[index]);
    setThread(world, tower, fed === null ? null : towers[fed]);
  }
  for (const remedy of playedToday(world)) despawn(world, remedy);
  for (const [card, tower] of playedOn.entries()) {
    if (tower !== null) spawnRemedy(world, towers[tower], cardIds[card]);
  }
  Hearth.hand[shopOf(world)] = cardIds.filter((_, card) => playedOn[card] === null);
  detach(world, shopOf(world), world.components.LaidByHand);
  rebuildAllEnergy(world);
}
