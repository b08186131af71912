/** What a run came to, on coming back or on waking upstairs. */
import type { EventOf } from '#components/data/events.ts';
import { t } from '#rules/text.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { CardFace } from '#src/ui/parts/CardFace.tsx';
import { useUi } from '#src/ui/state.ts';
import { Finds } from './Finds.tsx';

export function HaulWindow({ end: { hasFainted, depth, haul, lost } }: { end: EventOf<'runEnded'> }) {
  const { read } = useUi();
  const isIngredient = (id: string) => read.content().ingredients.has(id);
  const cards = haul.filter(({ id }) => isIngredient(id));
  const stores = haul.filter(({ id }) => !isIngredient(id));
  const title = hasFainted ? t('cellar.haul.fainted') : t('cellar.haul.home');
  return (
    <Window title={title} class="fitted haul" closeLabel={haul.length > 0 ? t('delivery.close') : t('window.close')}>
      <p>{t('cellar.haul.story', { hasFainted, depth, kinds: haul.length })}</p>
      {cards.length > 0 && (
        <ul class="delivery">
          {cards.map(({ id, count }, index) => (
            <li key={id} style={{ '--index': index }}>
              <CardFace card={read.ingredient(id)} copies={count} />
            </li>
          ))}
        </ul>
      )}
      {stores.length > 0 && <Finds finds={stores} />}
      {lost.length > 0 && (
        <div class="left-behind">
          <h3>{t('cellar.haul.lost')}</h3>
          <Finds finds={lost} />
        </div>
      )}
    </Window>
  );
}
