/** The three entrants' scores, round by round, with a bar for each running total. */
import { useEffect, useState } from 'preact/hooks';
import { type Entrant, ENTRANTS, type Scores } from '#components/festivals/shapes.ts';
import type { FestivalView } from '#src/festivals/view/festival.ts';
import { isMotionReduced } from '#src/ui/options.ts';
import { useUi } from '#src/ui/state.ts';
import { firstName } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { personOf, portraitOf } from './cast.ts';

const COUNT_MILLISECONDS = 900;

/** Climbs to each new value, slowing as it arrives. */
export function Climbing({ value, from = value }: { value: number; from?: number }) {
  const options = useUi().options.value;
  const [shown, setShown] = useState(from);
  useEffect(() => {
    const [start, begunAt] = [shown, performance.now()];
    let request = requestAnimationFrame(function climb() {
      const share = Math.min(1, ((performance.now() - begunAt) * options.animationSpeed) / COUNT_MILLISECONDS);
      setShown(Math.round(start + (value - start) * (1 - (1 - share) ** 2)));
      if (share < 1) request = requestAnimationFrame(climb);
    });
    return () => cancelAnimationFrame(request);
  }, [value]);
  return <>{isMotionReduced(options) ? value : shown}</>;
}

interface ScoreboardProps {
  readonly festival: FestivalView;
  readonly scores: readonly Scores[];
  /** Those whose latest score has not been given yet. */
  readonly pending: readonly Entrant[];
  readonly tasted?: Entrant;
}

export function Scoreboard({ festival, scores, pending, tasted }: ScoreboardProps) {
  const ui = useUi();
  const givenTo = (who: Entrant) => scores.slice(0, pending.includes(who) ? -1 : undefined).map((round) => round[who]);
  const totalOf = (who: Entrant) => givenTo(who).reduce((sum, score) => sum + score, 0);
  const longest = Math.max(festival.rivalsTotal, ...ENTRANTS.map(totalOf));
  return (
    <table class="scoreboard" aria-label={t('contest.scores')}>
      <thead class="unseen">
        <tr>
          <th>{t('contest.entrant')}</th>
          {festival.rounds.map((_, index) => (
            <th>{t('contest.toRound', { round: index + 1 })}</th>
          ))}
          <th>{t('contest.total')}</th>
        </tr>
      </thead>
      <tbody>
        {ENTRANTS.map((who) => (
          <tr key={who} class={`entrant-${who}`} aria-current={who === tasted}>
            <th scope="row">
              <img class="portrait" src={portraitOf(ui, festival, who)} alt="" />
              {firstName(personOf(festival, who).name)}
            </th>
            {festival.rounds.map((_, index) => (
              <td key={`${index} ${givenTo(who).at(index)}`}>
                {givenTo(who).at(index) ?? (index < scores.length ? '?' : '')}
              </td>
            ))}
            <td class="total-bar">
              <i style={{ scale: `${totalOf(who) / longest} 1` }} />
              <b>
                <Climbing value={totalOf(who)} />
              </b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
