/** The medal in the day bar, the window for a new rank, and the book's page of ranks. */
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { FestivalResults } from '#src/festivals/ui/FestivalPoster.tsx';
import type { RankView } from '#src/renown/view/ranks.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** From clay to gold. */
const METALS = ['#b08a68', '#c08050', '#d89a5a', '#a8c0b8', '#c8d4e8', '#e8c060', '#ffd860', '#ffb8f0'];

export function Medal({ rank, progress = 1 }: { rank: number; progress?: number }) {
  const style = { '--metal': METALS[Math.min(rank, METALS.length) - 1], '--progress': `${progress * FULL_PERCENT}%` };
  return (
    <span class="medal" style={style} aria-hidden="true">
      <b key={rank}>{rank}</b>
    </span>
  );
}

export function RankButton() {
  const ui = useUi();
  const { points, rank, name, next, progress } = ui.view.value.renown;
  const label = t('rank.button', { name, number: rank, renown: points, left: (next ?? 0) - points, isTop: !next });
  return (
    <button
      type="button"
      class="rank-button"
      aria-label={label}
      title={label}
      onClick={() => ui.open({ kind: 'book', page: 'renown' })}
    >
      <Medal rank={rank} progress={progress} />
    </button>
  );
}

const Opens = ({ rank }: { rank: RankView }) => (
  <ul class="opens">
    {rank.opens.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

export function RankWindow({ id }: DialogOf<'rank'>) {
  const rank = useUi()
    .read.ranks()
    .ranks.find((known) => known.id === id);
  return (
    <Window title={t('rank.reached')} class="new-rank" closeLabel={t('rank.close')}>
      {rank && (
        <>
          <div class="tale">
            <Medal rank={rank.number} />
            <h3>{rank.name}</h3>
            <p>{rank.text}</p>
          </div>
          <div class="page">
            <Opens rank={rank} />
          </div>
        </>
      )}
    </Window>
  );
}

export function RenownPage() {
  const ui = useUi();
  const {
    ranks,
    rates: [one, two, three],
  } = ui.read.ranks();
  const { points, rank: own, next, progress } = ui.view.value.renown;
  const standingAt = ({ number, renown }: RankView) =>
    number === own && next
      ? t('rank.progress', { renown: points, next })
      : t('rank.renown', { renown: number === own ? points : renown });
  return (
    <>
      <p>{t('rank.intro', { one, two, three })}</p>
      <FestivalResults />
      <ol class="ranks">
        {ranks.map((rank) => (
          <li key={rank.id} class={rank.isReached ? '' : 'ahead'} aria-current={rank.number === own}>
            <Medal rank={rank.number} progress={rank.number === own ? progress : Number(rank.isReached)} />
            <div>
              <h3>
                {rank.name} <small>{standingAt(rank)}</small>
              </h3>
              <Opens rank={rank} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
