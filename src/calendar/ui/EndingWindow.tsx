/** The end of the four weeks. */
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import type { BookView } from '#src/book/view/book.ts';
import { Medal } from '#src/renown/ui/Ranks.tsx';
import { Epilogues } from '#src/story/ui/Epilogues.tsx';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { type Term, Terms } from '#src/ui/parts/Terms.tsx';
import { useUi } from '#src/ui/state.ts';
import type { PastimesView } from '#src/views/pastimes.ts';
import { listed, t } from '#systems/core/rules/index.ts';

const MANY_FRIENDS = 6;

function friendsText({ sweetheart }: PastimesView, friends: number): string {
  if (sweetheart) return t('ending.sweetheart', { name: sweetheart });
  if (friends >= MANY_FRIENDS) return t('ending.manyFriends');
  return friends > 0 ? t('ending.someFriends') : t('ending.noFriends');
}

function epilogue({ pastimes }: BookView, friends: number): string {
  const below = pastimes.guardianBeaten ? [t('ending.guardian', { name: pastimes.guardianBeaten })] : [];
  return [...below, friendsText(pastimes, friends)].join(' ');
}

const outOf = (some: number, all: number) => t('list.outOf', { some, all });

/** Only those that were taken up: leaving one alone is no failing. */
function pastimeFigures({ figures, figuresInAll, awareness, deepest, depths }: PastimesView): Term[] {
  const terms: Term[] = [];
  if (figures > 0) terms.push([t('ending.figures'), outOf(figures, figuresInAll)]);
  if (awareness > 1) terms.push([t('ending.awareness'), awareness]);
  if (deepest > 0) terms.push([t('ending.deepest'), outOf(deepest, depths)]);
  return terms;
}

export function EndingWindow() {
  const ui = useUi();
  const book = ui.read.book();
  const ending = ui.read.ending();
  const { day, renown } = ui.view.value;
  const { sales, tips, found, served, stars } = book.allTime;
  const friends = book.regulars.filter(({ standing }) => standing === 'friend');
  const told = book.regulars.filter(({ quest }) => quest && quest.endings.length === quest.parts);
  function carryOn(): void {
    ui.close();
    ui.send({ type: 'carryOn' });
  }
  const figures: Term[] = [
    [t('ending.served.title'), t('ending.served', { served, coins: sales + tips + found })],
    [t('ending.rank'), renown.name],
    [t('ending.stars'), stars],
    [t('ending.wins'), outOf(ending.wins, FESTIVALS_IN_CAMPAIGN)],
    [t('ending.friends'), outOf(friends.length, book.regularsInAll)],
    [t('ending.stories'), outOf(told.length, book.regularsInAll)],
    [t('book.page.ingredients'), outOf(book.ingredients.length, book.ingredientsInAll)],
    [t('supplier.page.upgrades'), book.upgrades],
    ...pastimeFigures(book.pastimes),
  ];
  return (
    <Window
      title={ending.title}
      class="widest ending"
      closeLabel={null}
      buttons={
        <Choice look="gold" onClick={carryOn}>
          {t('ending.carryOn')}
        </Choice>
      }
    >
      <div class="tale">
        <Medal rank={renown.rank} />
        <small>{t('ending.subtitle', { shop: day.name, number: ending.number, count: ending.count })}</small>
        <p>{ending.text}</p>
        <p>{epilogue(book, friends.length)}</p>
      </div>
      <Epilogues epilogues={ui.read.storySoFar().epilogues} />
      <div class="page">
        <Terms terms={figures} />
      </div>
      <p class="tale">
        {ending.needs.length > 0 && t('ending.next', { needs: listed(ending.needs) })} {t('ending.thanks')}
      </p>
    </Window>
  );
}
