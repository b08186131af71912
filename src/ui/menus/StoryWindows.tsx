/** The end of a quest's part or a festival, and the end of the four weeks. */
import { Terms } from '#src/ui/book/Handbook.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { firstName } from '#src/ui/words.ts';
import type { BookView } from '#src/views/book.ts';
import { Choice, Window } from './Window.tsx';

export function StoryWindow({ id }: DialogOf<'story'>) {
  const ui = useUi();
  const story = ui.read.story(id);
  const { name, look } = ui.read.customer(story.customer);
  const quest = ui.read.book().regulars.find((regular) => regular.id === story.customer)?.quest;
  return (
    <Window title={story.title} closeLabel="Lovely">
      <div class="tale">
        <img class="portrait" src={ui.art.portrait(look)} alt="" />
        <q>{story.ending}</q>
        <small>
          {name}
          {story.kind === 'quest' &&
            quest &&
            (story.part < quest.parts ? ` · part ${story.part} of ${quest.parts}` : ' · the end')}
        </small>
      </div>
    </Window>
  );
}

const MANY_FRIENDS = 6;

function epilogue(shop: string, { festivalsServed, festivalsInAll }: BookView, friends: number): string {
  const flame =
    festivalsServed === festivalsInAll
      ? `The village flame burns in a colour that nobody has a name for, so they call it after ${shop}.`
      : `The village flame is lit again, and someone has left a seat for the keeper of ${shop} right beside it.`;
  if (friends >= MANY_FRIENDS)
    return `${flame} It takes you an hour to cross the green, for all the people who stop you.`;
  if (friends > 0) return `${flame} A few good friends wave you over. They have saved you the last bun.`;
  return `${flame} You watch with the cat on your knees. There is a whole year yet to get to know them all.`;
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
  const figures = {
    Served: `${served} customers, for ${(sales + tips + found).toLocaleString('en')} coins`,
    Festivals: `${book.festivalsServed} of ${book.festivalsInAll}`,
    Friends: `${friends.length} of ${book.regularsInAll}, with ${told.length} of their stories told`,
    Ingredients: `${book.ingredients.length} of ${book.ingredientsInAll}`,
    Upgrades: String(book.upgrades),
  };
  return (
    <Window
      title="Four weeks on"
      class="broad"
      closeLabel={null}
      buttons={
        <Choice look="gold" onClick={carryOn}>
          Keep the shop open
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
      <p class="tale">Thank you for playing. The days go on for as long as you like.</p>
    </Window>
  );
}
