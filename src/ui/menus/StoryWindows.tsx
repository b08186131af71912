/** The end of a quest's part. */
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Window } from './Window.tsx';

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
