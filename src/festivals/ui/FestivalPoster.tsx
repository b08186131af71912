/** The coming festival's poster, and the results of those that are over. */
import { RIVAL_LOOK } from '#components/core/looks.ts';
import type { FestivalView, RoundView } from '#src/festivals/view/festival.ts';
import { EffectText } from '#src/ingredients/ui/CardFace.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function Twist({ twist }: Pick<FestivalView, 'twist'>) {
  if (!twist) return null;
  return (
    <p class="twist">
      <b>{t('festival.twist', { name: twist.name })}</b>{' '}
      {twist.effects.map((effect) => (
        <>
          <EffectText effect={effect} />{' '}
        </>
      ))}
    </p>
  );
}

export function Brief({ round: { type, needs } }: { round: RoundView }) {
  return (
    <span>
      <b>{type.name}</b>
      {needs.map((need) => (
        <>
          {' '}
          <span class="need">
            <Words phrase={need} />
          </span>
        </>
      ))}
    </span>
  );
}

export function RivalsScore({ score }: { score: number }) {
  const label = t('festival.rivalScores', { score });
  return (
    <b class="rivals-score" role="img" aria-label={label} title={label}>
      <img class="portrait" src={useUi().art.portrait(RIVAL_LOOK)} alt="" />
      {score}
    </b>
  );
}

export function Briefs({ rounds }: Pick<FestivalView, 'rounds'>) {
  return (
    <ol class="briefs" aria-label={t('festival.briefs')}>
      {rounds.map((round) => (
        <li>
          <Brief round={round} />
          <RivalsScore score={round.rival} />
        </li>
      ))}
    </ol>
  );
}

export function FestivalPoster() {
  const { festival } = useUi().view.value;
  if (!festival) return null;
  const { title, inDays, twist, rounds, rivalsTotal, lentCapacity, leastIngredients } = festival;
  return (
    <section class="poster" aria-label={t('festival.poster')}>
      <h3>
        <Icon name="festival" /> {title} <small>{t('festival.inDays', { days: inDays })}</small>
      </h3>
      <Twist twist={twist} />
      <Briefs rounds={rounds} />
      <p>
        {t('festival.toWin', { total: rivalsTotal })}{' '}
        {lentCapacity > 0 && t('festival.lent', { capacity: lentCapacity, least: leastIngredients })}
      </p>
    </section>
  );
}

export function FestivalResults() {
  const results = useUi().read.festivals();
  if (results.length === 0) return null;
  return (
    <section class="festival-results">
      <h3>{t('festival.results')}</h3>
      <ul>
        {results.map(({ week, title, twist, place, totals: { keeper, rival } }) => (
          <li key={week}>
            <b class={`place place-${place}`}>{t('festival.place', { place })}</b>
            <span>
              <b>{title}</b> {t('festival.result', { twist, keeper, rival })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function FestivalWindow() {
  const { festival } = useUi().view.value;
  return (
    <Window title={t('festival.poster')} class="broad" closeLabel={t('window.close')}>
      <div class="page">
        <FestivalPoster />
        {festival?.twist?.text && <q class="poster-quip">{festival.twist.text}</q>}
        <p>{t('festival.rules')}</p>
        <ul class="prizes">
          {festival?.prizes.map((prize, index) => (
            <li>
              <b class={`place place-${index + 1}`}>{t('festival.place', { place: index + 1 })}</b>
              {t('festival.prize', { ...prize })}
            </li>
          ))}
        </ul>
        <FestivalResults />
      </div>
    </Window>
  );
}
