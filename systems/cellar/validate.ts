/** What a run in the cellar must look like. */
import { floorChangesAt } from '#components/cellar/floor-plan.ts';
import type { Content } from '#components/core/content.ts';
import type { ComponentName } from '#components/world.ts';
import { impossible, type SavedEntity } from '#systems/core/index.ts';

export function validateCellar(entities: readonly SavedEntity[]): void {
  const count = (name: ComponentName) => entities.filter((entity) => entity[name]).length;
  if (count('Keeper') !== count('Run')) impossible(`its run has ${count('Keeper')} keepers`);

  for (const { serial, Run, Ride, Body, Creature, Skills } of entities) {
    if (Run && count('Floor') === 0 && !isBeforeItsFloor(Ride)) impossible('its run has no floor, nor a ride to one');
    if (Creature && Skills?.known.some((skill) => skill?.potion)) impossible(`creature ${serial} knows a spell`);
    if (Body?.mass === 0) impossible(`fighter ${serial} has no mass`);
    if (Skills && Skills.known.length !== Skills.cooldownTicks.length) {
      impossible(`fighter ${serial} has not one cooldown for each skill`);
    }
  }
}

function isBeforeItsFloor(ride: SavedEntity['Ride']): boolean {
  return ride !== undefined && (ride.direction === 'up' || ride.ticks < floorChangesAt(ride.length));
}

/** The references that lie inside lists, or are numbers, and so are no id fields. */
export function validateRunAgainstSheets(
  { serial, Run, Ride, Floor, Skills, Creature }: SavedEntity,
  content: Content,
): void {
  const depths = [Run?.depth || undefined, Ride?.direction === 'down' ? Ride.to : undefined, Floor?.depth];
  const unknownDepth = depths.find((depth) => depth !== undefined && !content.depths.has(String(depth)));
  if (unknownDepth !== undefined) impossible(`the cellar has no depth ${unknownDepth}`);
  if (Run?.haul.some(({ id }) => !content.loot.has(id))) impossible('the haul holds something that is no loot');
  if (Skills?.known.some((skill) => skill && !content.attacks.has(skill.attack))) {
    impossible(`fighter ${serial} knows an attack that no sheet has`);
  }
  if (Creature && !content.creatures.get(Creature.id)?.phases[Creature.phase]) {
    impossible(`creature ${serial} is in a phase that it does not have`);
  }
}
