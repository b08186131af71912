/** What became of each regular whose story was finished, with a picture. */
import type { EpilogueView } from '#src/story/view/story.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function Epilogues({ epilogues }: { epilogues: readonly EpilogueView[] }) {
  const { art } = useUi();
  if (epilogues.length === 0) return null;
  return (
    <ul class="epilogues" aria-label={t('story.epilogues')}>
      {epilogues.map(({ id, name, look, keepsake, epilogue }, index) => (
        <li key={id} style={{ '--sky': index % 4 }}>
          <div class="epilogue-picture">
            <img src={art.figure(look)} alt="" />
            {keepsake && <img src={art.prop(keepsake)} alt="" />}
          </div>
          <h3>{name}</h3>
          <p>{epilogue}</p>
        </li>
      ))}
    </ul>
  );
}
