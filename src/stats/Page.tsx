/** The page of charts, which the game shows in a window and `emberwick report` writes to a file. */
import type { ComponentChildren } from 'preact';
import { t } from '#systems/core/rules/index.ts';
import { Bars, Columns, Lines } from './Charts.tsx';
import type { Summary } from './summary.ts';

const BAR_CHARTS = ['funnel', 'stops', 'stars', 'picks', 'failed', 'declined', 'undone', 'hinted'] as const;
type ChartName = (typeof BAR_CHARTS)[number] | 'visits' | 'coins' | 'ingredients';

function Chart({ name, children }: { name: ChartName; children: ComponentChildren }) {
  return (
    <section class={`chart chart-${name}`}>
      <h2>{t(`stats.chart.${name}`)}</h2>
      <p>{t(`stats.chart.${name}.note`)}</p>
      {children}
    </section>
  );
}

const visitsText = (day: string, sittings: number) => t('stats.visits.spoken', { day, sittings });
const INGREDIENT_COLUMNS = 3;

/** A player is shown only what they have used, which gives away nothing that is still to be found. */
function Ingredients({ bars, showsUnused }: { bars: Summary['ingredients']; showsUnused: boolean }) {
  const shown = bars.filter(({ value }) => showsUnused || value > 0);
  const longest = shown.at(0)?.value;
  if (!longest) return <Bars bars={[]} />;
  const rows = Math.ceil(shown.length / INGREDIENT_COLUMNS);
  const columns = Array.from({ length: Math.ceil(shown.length / rows) }, (_, column) =>
    shown.slice(column * rows, (column + 1) * rows),
  );
  return (
    <div class="side-by-side">
      {columns.map((column) => (
        <Bars bars={column} longest={longest} />
      ))}
    </div>
  );
}

export function StatisticsPage({ summary, showsUnused }: { summary: Summary; showsUnused: boolean }) {
  const { players, runs, orders, potions, coins } = summary;
  return (
    <div class="statistics">
      <p class="totals">{t('stats.totals', { players, runs, orders, potions })}</p>
      <Chart name="visits">
        <Columns values={summary.visits} describe={visitsText} />
      </Chart>
      <Chart name="coins">
        <Lines
          series={[
            { name: t('stats.players'), look: 'solid', spreads: coins.players },
            { name: t('stats.runs'), look: 'dashed', spreads: coins.runs },
          ]}
        />
      </Chart>
      {BAR_CHARTS.map((name) => (
        <Chart name={name}>
          <Bars bars={summary[name]} />
        </Chart>
      ))}
      <Chart name="ingredients">
        <Ingredients bars={summary.ingredients} showsUnused={showsUnused} />
      </Chart>
    </div>
  );
}
