/** Refuses a saved hearth whose towers or threads could not have come from play. */
import type { Serial } from '#components/core/serial.ts';
import { impossible, type SavedEntity } from '#systems/core/index.ts';
import { downstreamOf } from './rules/energy.ts';

export function validateHearth(entities: readonly SavedEntity[]): void {
  const towers = new Map(entities.filter(({ Tower }) => Tower).map((tower) => [tower.serial, tower]));
  if (towers.size > 0 && !entities.some(({ Hearth }) => Hearth)) impossible('it has towers but no hearth');

  const sockets = new Set<string>();
  for (const { serial, Tower, PermanentTower, EventTower, Link } of towers.values()) {
    if (Boolean(PermanentTower) === Boolean(EventTower)) impossible(`tower ${serial} must be permanent or an event's`);
    if (Link && !towers.has(Link.next)) impossible(`the thread of tower ${serial} leads to no tower`);
    sockets.add(`${Tower?.column} ${Tower?.row}`);
  }
  if (sockets.size < towers.size) impossible('two towers stand in one socket');
  const nextOf = (serial: number) => towers.get(serial as Serial)?.Link?.next ?? null;
  if (!downstreamOf(towers.keys(), nextOf)) impossible('the towers are linked in a ring');
}
