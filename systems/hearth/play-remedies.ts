/** Answers the intents to play a remedy, to take one back, and to keep one as a habit. */
import { holderOf, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnRemedy } from '#prefabs/hearth.ts';
import { hearthOf } from './queries.ts';
import { noteTending, rebuildEnergy, takeBackRemedy } from './towers.ts';

export function playRemedies(world: World): void {
  const { PlayIntent, RemedyIntent, Hearth, Remedy } = world.components;
  for (const [tower, { id }] of takeAll(world, PlayIntent)) {
    Hearth.hand[hearthOf(world)] = Hearth.hand[hearthOf(world)].filter((held) => held !== id);
    spawnRemedy(world, tower, id);
    rebuildEnergy(world, tower);
    noteTending(world, { type: 'remedyPlayed', id });
  }

  for (const [remedy, { step }] of takeAll(world, RemedyIntent)) {
    if (step === 'keep') {
      Remedy.isHabit[remedy] = true;
      noteTending(world, { type: 'habitKept', id: Remedy.id[remedy] });
    } else {
      const tower = holderOf(world, remedy);
      takeBackRemedy(world, remedy);
      rebuildEnergy(world, tower);
      noteTending(world, { type: 'remedyLifted' });
    }
  }
}
