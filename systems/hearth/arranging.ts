/** Lays the hearth out for the player. */
import { attach, despawn, detach } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnRemedy } from '#prefabs/hearth.ts';
import { diceOfTheDay, tuned } from '#systems/core/index.ts';
import { morningNow } from './morning-queries.ts';
import { playedToday } from './practice-queries.ts';
import { hearthOf } from './queries.ts';
import { arrange } from './rules/arrange.ts';
import { cutOverstretchedThreads, rebuildAllEnergy, setThread } from './towers.ts';
import { HEARTH } from './tuning.ts';

export function arrangeHearth(world: World): void {
  const { Hearth, Tower } = world.components;
  // The panel may have taken threads or reach away.
  cutOverstretchedThreads(world);
  const { morning, layout, towers, cardIds } = morningNow(world);
  const dice = diceOfTheDay(world, 'arranging');
  const { sockets, next, playedOn } = arrange(dice, morning, layout, tuned(world, HEARTH.arrangingBudget));

  for (const [index, tower] of towers.entries()) {
    const fed = next[index];
    attach(world, tower, Tower, sockets[index]);
    setThread(world, tower, fed === null ? null : towers[fed]);
  }
  for (const remedy of playedToday(world)) despawn(world, remedy);
  for (const [card, tower] of playedOn.entries()) {
    if (tower !== null) spawnRemedy(world, towers[tower], cardIds[card]);
  }
  Hearth.hand[hearthOf(world)] = cardIds.filter((_, card) => playedOn[card] === null);
  detach(world, hearthOf(world), world.components.LaidByHand);
  rebuildAllEnergy(world);
}
