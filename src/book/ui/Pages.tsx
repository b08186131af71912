/** The book's pages: ingredients, recipes, open orders and regulars. */
import { useState } from 'preact/hooks';
import { STUFFS } from '#components/effects/language.ts';
import type { BookView } from '#src/book/view/book.ts';
import { CardFace, cardLabel, keepsText, kindText } from '#src/ingredients/ui/CardFace.tsx';
import type { RegularView } from '#src/regulars/view/regulars.ts';
import { Choice } from '#src/ui/menus/Window.tsx';
import { Count, Words } from '#src/ui/parts/Glyphs.tsx';
import { Hearts, Steps } from '#src/ui/parts/Marks.tsx';
import { useUi } from '#src/ui/state.ts';
import { bondChangeText, dueText, refusalText } from '#src/ui/words.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { chip } from '#systems/effects/rules/index.ts';

interface PageProps {
  readonly book: BookView;
}

const plain = (text: string) => text.toLowerCase().replaceAll('’', "'");

export function IngredientsPage({ book }: PageProps) {
  const [search, setSearch] = useState('');
  const words = plain(search).split(/\s+/);
  const found = book.ingredients.filter((card) => words.every((word) => plain(cardLabel(card)).includes(word)));
  return (
    <>
      <label class="search">
        <input
          type="search"
          aria-label={t('book.search')}
          placeholder={t('book.search.example')}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {t('book.met', { met: book.ingredients.length, all: book.ingredientsInAll })}
      </label>
      {found.length === 0 && <p>{t('book.noMatch')}</p>}
      <ul class="herbal">
        {found.map((card) => (
          <li key={card.id}>
            <CardFace card={card} copies={card.copies} />
            <small>
              {kindText(card)}. {card.keeps !== null && `${keepsText(card.keeps)}. `}
              {card.effects.length > 0 && <i>{card.text}</i>}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function RecipesPage({ book }: PageProps) {
  const ui = useUi();
  if (book.recipes.length === 0) return <p>{t('book.noRecipes')}</p>;
  return (
    <ul class="entries">
      {book.recipes.map((recipe) => (
        <li>
          <img src={ui.art.potion(recipe.colour, recipe.type.bottle)} alt="" />
          <div>
            <p class="entry-heading">
              <b>{recipe.type.name}</b>
              {STUFFS.toReversed()
                .filter((stuff) => recipe.counts[stuff] > 0)
                .map((stuff) => (
                  <Count stuff={stuff} count={recipe.counts[stuff]} />
                ))}
            </p>
            <Steps recipe={recipe} />
          </div>
          {recipe.pour.refusal ? (
            <small>{refusalText(recipe.pour.refusal)}</small>
          ) : (
            <Choice look="teal" onClick={() => ui.goAndSend(recipe.pour.command)}>
              {t('book.pour')}
            </Choice>
          )}
        </li>
      ))}
    </ul>
  );
}

export function OrdersPage() {
  const ui = useUi();
  const open = ui.view.value.customers.flatMap((customer) =>
    customer.order && customer.state !== 'judging' ? [{ ...customer, order: customer.order }] : [],
  );
  if (open.length === 0) return <p>{t('book.noOrders')}</p>;

  function takeUp(serial: (typeof open)[number]['serial']): void {
    ui.showRoom();
    ui.chosenCustomer.value = serial;
  }
  return (
    <ul class="entries">
      {open.map(({ serial, name, look, order }) => (
        <li key={serial}>
          <img class="portrait" src={ui.art.portrait(look)} alt="" />
          <div>
            <h3>{t('book.orderFor', { type: order.type.name, name })}</h3>
            <p class="entry-heading">
              {order.needs.map((need) => (
                <span>
                  <Words phrase={need} />
                </span>
              ))}
            </p>
            <p>
              {t('book.orderTerms', {
                due: dueText(order.dueInDays),
                pay: order.leastPay,
                isFickle: order.isFickle,
                isReady: order.ready !== null,
              })}
            </p>
          </div>
          <Choice look="teal" onClick={() => takeUp(serial)}>
            {t('book.showTicket')}
          </Choice>
        </li>
      ))}
    </ul>
  );
}

function Quest({ quest }: { quest: NonNullable<RegularView['quest']> }) {
  return (
    <p>
      <b>{t('book.quest', { title: quest.title, done: quest.endings.length, parts: quest.parts })}</b>{' '}
      {quest.endings.map((ending) => (
        <q>{ending}</q>
      ))}
    </p>
  );
}

export function RegularsPage({ book }: PageProps) {
  const { art } = useUi();
  return (
    <>
      <p>
        {t('book.regularsMet', { met: book.regulars.length, all: book.regularsInAll, friendFrom: book.friendFrom })}
      </p>
      <ul class="entries">
        {book.regulars.map((regular) => (
          <li key={regular.id}>
            <img class="portrait" src={art.portrait(regular.look)} alt="" />
            <div>
              <div class="entry-heading">
                <h3>{regular.name}</h3>
                {regular.title}
                <Hearts {...regular} />
                {regular.bond}
                {regular.favourite && (
                  <span>
                    <Words phrase={phraseOf('book.loves', { flavor: chip(regular.favourite) })} />
                  </span>
                )}
              </div>
              <p>
                <i>{regular.story}</i>
              </p>
              {regular.quest && regular.quest.endings.length > 0 && <Quest quest={regular.quest} />}
              <small>
                {regular.changes
                  .map((change) => t('book.bondChange', { day: change.day, change: bondChangeText(change) }))
                  .join(' · ')}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
