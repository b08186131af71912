/** Holds a snapshot to what each component declares about where it may be. It knows no component in particular. */
import { type ComponentName, placementOf } from '#components/world.ts';
import { impossible, type Lookup, SAVED_COMPONENTS, type SavedEntity } from '#systems/core/index.ts';

function kindPlacementOf(name: ComponentName) {
  const placement = placementOf(name);
  return placement && 'kind' in placement ? placement : null;
}

/** The components that say what an entity is. */
export const KINDS: readonly ComponentName[] = SAVED_COMPONENTS.filter(kindPlacementOf);

export function checkCounts(entities: readonly SavedEntity[]): void {
  for (const name of KINDS) {
    const kind = kindPlacementOf(name)?.kind;
    const count = entities.filter((entity) => entity[name]).length;
    const isWrong = (kind === 'one' && count === 0) || (kind !== 'many' && count > 1);
    if (isWrong) impossible(`it has ${count} entities with ${name} instead of ${kind}`);
  }
}

function checkCompanions(entity: SavedEntity, name: ComponentName): void {
  const placement = placementOf(name);
  const bases = placement && 'on' in placement && placement.on !== 'anything' ? placement.on : null;
  const lacking = bases?.every((base) => !entity[base])
    ? bases.join(' or ')
    : placement?.comesWith?.find((needed) => !entity[needed]);
  if (lacking) impossible(`entity ${entity.serial} has ${name} but no ${lacking}`);
}

export function checkPlacement(entity: SavedEntity, lookup: Lookup): void {
  for (const name of SAVED_COMPONENTS) if (entity[name]) checkCompanions(entity, name);

  const [kind, other] = KINDS.filter((name) => entity[name]);
  if (other) impossible(`entity ${entity.serial} has both ${kind} and ${other}`);
  if (!kind) impossible(`entity ${entity.serial} is nothing that the game knows`);

  const owner = entity.Owner && lookup.get(entity.Owner.owner);
  const allowed = kindPlacementOf(kind)?.ownedBy ?? [];
  if (allowed.some((name) => (name === 'nobody' ? !owner : owner?.[name]))) return;
  const owners = allowed.filter((name) => name !== 'nobody');
  impossible(
    `${kind} ${entity.serial} ${owners.length > 0 ? `is not owned by a ${owners.join(' or ')}` : 'has an owner'}`,
  );
}
