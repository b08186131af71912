/** The skill tree, and the look back over the week. */
import { useMemo } from 'preact/hooks';
import { FULL_GLOOM } from '#components/hearth/shapes.ts';
import type { ReviewView } from '#src/hearth/view/hearth.ts';
import type { SkillView } from '#src/hearth/view/remedies.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { useUi } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { EnergyIcon, kindOfPath } from './EnergyIcons.tsx';

function Branches({ skills }: { skills: readonly SkillView[] }) {
  if (skills.length === 0) return null;
  return (
    <ul>
      {skills.map(({ id, name, path, perk, amount, cost, isKnown, learn, branches }) => (
        <li key={id}>
          <ActionButton class={isKnown ? 'skill known' : 'skill'} action={learn}>
            <b>{name}</b>
            <span class="skill-cost">{isKnown ? t('skills.known') : cost}</span>
            <small>
              {t(`perk.${perk}`, { amount, kind: t(`energy.${kindOfPath(path)}`), path: t(`path.${path}`) })}
            </small>
          </ActionButton>
          <Branches skills={branches} />
        </li>
      ))}
    </ul>
  );
}

export function SkillsWindow() {
  const ui = useUi();
  const skills = useMemo(() => ui.read.skills(), [ui.view.value, ui.revision.value]);
  const { awareness, experienceToNext, remediesKnown, remediesInAll, habits, habitRoom } = skills;
  const toast = ui.notices.shown.value.find(({ speaker }) => speaker === null);
  return (
    <Window title={t('skills.title')} class="widest" note={toast ? phraseText(toast.words) : t('skills.note')}>
      <div class="page skills">
        <p>
          <b>{t('skills.awareness', { awareness })}</b>{' '}
          {t('skills.progress', { experienceToNext, remediesKnown, remediesInAll })}{' '}
          {t('skills.habits', { count: habits.length, habitRoom, names: listed(habits) })}
        </p>
        {skills.paths.map(({ path, experience, roots }) => (
          <section key={path} class={`path-${path}`}>
            <h3>
              <EnergyIcon kind={kindOfPath(path)} /> {t(`path.${path}`)}{' '}
              <small>{t('skills.toSpend', { experience })}</small>
            </h3>
            <Branches skills={roots} />
          </section>
        ))}
      </div>
    </Window>
  );
}

/** Its words are `review.verdict.<name>`. None of them is a mark out of ten. */
function verdictOn({ days }: ReviewView) {
  const [first, last] = [days[0], days[days.length - 1]];
  if (days.every(({ left }) => left.length === 0)) return 'whole';
  if (last.gloom > FULL_GLOOM / 2) return 'dark';
  return last.gloom < Math.max(first.gloom, ...days.map(({ gloom }) => gloom)) ? 'lifting' : 'ordinary';
}

export function ReviewWindow() {
  const review = useUi().read.review();
  const { days, heavyFaced, favourites } = review;
  const count = (list: 'tended' | 'left') => days.reduce((sum, day) => sum + day[list].length, 0);
  return (
    <Window title={t('review.title')} class="widest" closeLabel={t('review.close')}>
      <div class="page review">
        <p class="verdict">{t(`review.verdict.${verdictOn(review)}`)}</p>
        <p>
          {t('review.counts', { tended: count('tended'), left: count('left') })}{' '}
          {heavyFaced.length > 0 && `${t('review.heavy', { names: listed(heavyFaced.map((name) => `“${name}”`)) })} `}
          {favourites.remedy && `${t('review.remedy', { ...favourites.remedy })} `}
          {favourites.station && t('review.station', { ...favourites.station })}
        </p>
        <ol>
          {days.map(({ day, gloom, tended, left }) => (
            <li key={day} style={{ '--gloom': gloom / FULL_GLOOM }}>
              <h3>{t('review.day', { day })}</h3>
              <small>{t('review.gloom', { gloom })}</small>
              {tended.map((name) => (
                <p key={name}>✓ {name}</p>
              ))}
              {left.map((name) => (
                <p key={name} class="left">
                  {t('review.left', { name })}
                </p>
              ))}
            </li>
          ))}
        </ol>
      </div>
    </Window>
  );
}
