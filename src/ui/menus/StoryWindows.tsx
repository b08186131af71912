/** The end of a quest's part or a festival, and the end of the four weeks. */
import type { BookView } from '#src/book/view/book.ts';
import { type Term, Terms } from '#src/ui/parts/Terms.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { firstName } from '#src/ui/words.ts';
import type { PastimesView } from '#src/views/pastimes.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function StoryWindow({ id }: DialogOf<'story'>) {
  const ui = useUi();
  const story = ui.read.story(id);
  const { name, look } = ui.read.customer(story.customer);
  const quest = ui.read.book().regulars.find((regular) => regular.id === story.customer)?.quest;
  return (
    <Window title={story.title} closeLabel={t('story.close')}>
      <div class="tale">
        <img class="portrait" src={ui.art.portrait(look)} alt="" />
        <q>{story.ending}</q>
        <small>
          {name}
          {story.kind === 'quest' &&
            quest &&
            ` · ${story.part < quest.parts ? t('story.part', { part: story.part, parts: quest.parts }) : t('story.end')}`}
        </small>
      </div>
    </Window>
  );
}

const MANY_FRIENDS = 6;

function friendsText({ sweetheart }: PastimesView, friends: number): string {
  if (sweetheart) return t('ending.sweetheart', { name: sweetheart });
  if (friends >= MANY_FRIENDS) return t('ending.manyFriends');
  return friends > 0 ? t('ending.someFriends') : t('ending.noFriends');
}

function epilogue(shop: string, { festivalsServed, festivalsInAll, pastimes }: BookView, friends: number): string {
  const flame =
    festivalsServed === festivalsInAll ? t('ending.everyFestival', { shop }) : t('ending.someFestivals', { shop });
  const below = pastimes.guardianBeaten ? [t('ending.guardian', { name: pastimes.guardianBeaten })] : [];
  return [flame, ...below, friendsText(pastimes, friends)].join(' ');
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
  const { sales, tips, found, served } = book.allTime;
  const friends = book.regulars.filter(({ standing }) => standing === 'friend');
  const told = book.regulars.filter(({ quest }) => quest && quest.endings.length === quest.parts);
  function carryOn(): void {
    ui.close();
    ui.send({ type: 'carryOn' });
  }
  const figures: Term[] = [
    [t('ending.served.title'), t('ending.served', { served, coins: sales + tips + found })],
    [t('ending.festivals'), outOf(book.festivalsServed, book.festivalsInAll)],
    [t('ending.friends'), outOf(friends.length, book.regularsInAll)],
    [t('ending.stories'), outOf(told.length, book.regularsInAll)],
    [t('book.page.ingredients'), outOf(book.ingredients.length, book.ingredientsInAll)],
    [t('supplier.page.upgrades'), book.upgrades],
    ...pastimeFigures(book.pastimes),
  ];
  return (
    <Window
      title={t('ending.title')}
      class="widest ending"
      closeLabel={null}
      buttons={
        <Choice look="gold" onClick={carryOn}>
          {t('ending.carryOn')}
        </Choice>
      }
    >
      <div class="tale">
        <p>{epilogue(ui.view.value.day.name, book, friends.length)}</p>
        <ul class="friends">
          {friends.map(({ id, name, look }) => (
            <li key={id}>
              <img class="portrait" src={ui.art.portrait(look)} alt="" />
              <small>{firstName(name)}</small>
            </li>
          ))}
        </ul>
      </div>
      <div class="page">
        <Terms terms={figures} />
      </div>
      <p class="tale">{t('ending.thanks')}</p>
    </Window>
  );
}
