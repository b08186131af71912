/** What the interface says and opens when something happens in the cellar. */
import type { EventOf, GameEvent } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import type { Delve, Floater } from './delve-state.ts';
import { nameOfLoot } from './words.ts';

const FLOAT_SECONDS = 0.9;
const MOST_FLOATERS = 14;

let nextFloater = 0;

function floatOver(delve: Delve, fighter: Serial, text: string, tone: Floater['tone']): void {
  const head = delve.lens.peek()?.headOf(fighter);
  if (!head) return;
  const floater = { ...head, id: nextFloater++, text, tone, until: delve.seconds + FLOAT_SECONDS };
  delve.floaters.value = [...delve.floaters.peek(), floater].slice(-MOST_FLOATERS);
}

function showChange(delve: Delve, holder: Serial, amount: number, events: readonly GameEvent[]): void {
  const points = Math.round(Math.abs(amount));
  if (points === 0) return;
  if (amount > 0) return floatOver(delve, holder, `+${points}`, 'healed');
  if (holder === delve.view.peek()?.keeper) return floatOver(delve, holder, `−${points}`, 'hurt');
  const blow = events.find(
    (event): event is EventOf<'blowLanded'> => event.type === 'blowLanded' && event.who === holder,
  );
  // A last blow is shown whole, not as the little that was left to take.
  const isLast = events.some((event) => event.type === 'creatureDefeated' && event.who === holder);
  floatOver(
    delve,
    holder,
    String(blow && isLast ? Math.round(blow.damage) : points),
    blow?.isHeavy ? 'heavy' : 'dealt',
  );
}

function react(ui: Ui, delve: Delve, event: GameEvent, events: readonly GameEvent[]): void {
  const { notices } = ui;
  const content = ui.read.content();
  const view = delve.view.peek();
  switch (event.type) {
    case 'vitalityChanged':
      return showChange(delve, event.holder, event.amount, events);
    case 'dodged':
      return floatOver(delve, event.who, t('cellar.dodged'), 'plain');
    case 'outOfMana':
      return floatOver(delve, event.who, t('cellar.noMana'), 'plain');
    case 'lootTaken': {
      if (!view || content.loot.get(event.loot)?.kind === 'status') return;
      const words = t('cellar.found', { name: nameOfLoot(content, event.loot) });
      notices.announce(words);
      return floatOver(delve, view.keeper, words, 'found');
    }
    case 'weaponTaken':
      return notices.add(t('cellar.armed', { name: content.weapons.get(event.weapon)?.name ?? '' }), 'good');
    case 'casketTaken':
      return notices.add(t('cellar.casket.taken'), 'good');
    case 'prayed': {
      const blessing = content.shrines.get(event.shrine)?.blessings.at(event.prayer - 1);
      return blessing && notices.add(blessing.text, 'good');
    }
    case 'phaseBegan':
      return notices.add(t('cellar.phase', { name: view?.guardian?.name ?? '' }), 'bad');
    case 'liftUnlocked':
      return notices.add(t('cellar.unlocked'), 'good');
    case 'liftArrived':
      return notices.announce(
        `${t('cellar.depth', { depth: event.depth, depths: content.depths.size })}: ${view?.place}`,
      );
    case 'keeperFainted':
      return notices.announce(t('cellar.fainting'));
    default:
  }
}

/** Call it every frame, after the view has caught up with the events. */
export function reactInCellar(ui: Ui, delve: Delve, events: readonly GameEvent[]): void {
  const afloat = delve.floaters.peek().filter(({ until }) => until > delve.seconds);
  if (afloat.length < delve.floaters.peek().length) delve.floaters.value = afloat;
  for (const event of events) react(ui, delve, event, events);
}
