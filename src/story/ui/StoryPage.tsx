/** The book's page for the story: the teacher's recipe so far, and every scene that has been told. */
import { useMemo, useState } from 'preact/hooks';
import { CAMPAIGN_DAYS } from '#components/core/time.ts';
import type { SceneView } from '#src/story/view/story.ts';
import { Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Epilogues } from './Epilogues.tsx';
import { useTelling } from './use-telling.ts';

function Transcript({ scene }: { scene: SceneView }) {
  return (
    <div class="transcript">
      {useTelling(scene)?.lines.map(({ name, text, kind }) => (
        <p class={`is-${kind}`}>
          {name && <b>{name}: </b>}
          {text}
        </p>
      ))}
    </div>
  );
}

function Thread({ name, scenes }: { name: string; scenes: readonly SceneView[] }) {
  const [openId, open] = useState('');
  const opened = scenes.find(({ id }) => id === openId);
  return (
    <section class="story-thread">
      <h3>{name}</h3>
      <div>
        {scenes.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            class={id === openId ? 'button teal' : 'button quiet'}
            aria-expanded={id === openId}
            onClick={() => open(id === openId ? '' : id)}
          >
            {title}
          </button>
        ))}
      </div>
      {opened && <Transcript key={opened.id} scene={opened} />}
    </section>
  );
}

export function StoryPage() {
  const ui = useUi();
  const { recipe, told, epilogues } = useMemo(() => ui.read.storySoFar(), []);
  const { customers } = ui.read.content();
  const threads = [...new Set(['', ...told.map(({ thread }) => thread)])];
  return (
    <>
      {recipe.length > 0 && (
        <section class="teachers-recipe">
          <h3>{t('story.recipe')}</h3>
          <ol>
            {recipe.map((piece) => (
              <li class={piece ? '' : 'torn'}>{piece ? <Words phrase={piece} /> : t('story.recipe.missing')}</li>
            ))}
          </ol>
          <small>{t('story.recipe.use')}</small>
        </section>
      )}
      {threads.map((thread) => {
        const scenes = told.filter((scene) => scene.thread === thread);
        return (
          scenes.length > 0 && (
            <Thread key={thread} name={customers.get(thread)?.name ?? t('story.shop')} scenes={scenes} />
          )
        );
      })}
      {ui.view.value.day.day > CAMPAIGN_DAYS && <Epilogues epilogues={epilogues} />}
    </>
  );
}
