/** Three kinds of chart. They are placed in percents and hold real text, so they fit any width without a script. */
import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { numberText, t } from '#systems/core/rules/index.ts';
import type { Bar, Spread } from './summary.ts';

const FULL = 100;
const percent = (value: number) => `${value.toFixed(2)}%`;
const largest = (values: readonly number[]) => values.reduce((most, value) => Math.max(most, value), 1);

const Nothing = () => <p class="nothing">{t('stats.nothing')}</p>;

export function Bars({ bars, longest }: { bars: readonly Bar[]; longest?: number }) {
  if (bars.every(({ value }) => value === 0) && longest === undefined) return <Nothing />;
  const length = scaleLinear([0, longest ?? largest(bars.map(({ value }) => value))], [0, FULL]);
  return (
    <table class="bars">
      <tbody>
        {bars.map(({ label, value, of }) => (
          <tr>
            <th scope="row">{label}</th>
            <td class="length">
              <svg aria-hidden="true">
                <rect width={percent(length(value))} height="100%" rx="3" />
              </svg>
            </td>
            <td>{of === undefined ? numberText(value) : t('list.outOf', { some: value, all: of })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One column for each whole number from 0. The last stands for all from there on. */
export function Columns({
  values,
  describe,
}: {
  values: readonly number[];
  describe: (place: string, value: number) => string;
}) {
  if (values.every((value) => value === 0)) return <Nothing />;
  const height = scaleLinear([0, largest(values)], [0, FULL]);
  const placeOf = (index: number) => (index === values.length - 1 ? `${index}+` : String(index));
  return (
    <ol class="columns">
      {values.map((value, index) => (
        <li>
          <span role="img" aria-label={describe(placeOf(index), value)}>
            <b>{value > 0 && numberText(value)}</b>
            <svg>
              <rect y={percent(FULL - height(value))} width="100%" height={percent(height(value))} rx="2" />
            </svg>
            <small>{placeOf(index)}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}

interface Series {
  readonly name: string;
  readonly look: 'solid' | 'dashed';
  readonly spreads: readonly Spread[];
}

const TICKS = { across: 6, up: 4 };

function seriesText({ name, spreads }: Series): string {
  const [first, last] = [spreads[0], spreads[spreads.length - 1]];
  return t('stats.coins.spoken', {
    name,
    first: first.median,
    firstDay: first.day,
    last: last.median,
    lastDay: last.day,
  });
}

/** The median as a line, in a band from the least to the most. */
export function Lines({ series }: { series: readonly Series[] }) {
  const shown = series.filter(({ spreads }) => spreads.length > 0);
  const points = shown.flatMap(({ spreads }) => spreads);
  if (points.length === 0) return <Nothing />;
  const x = scaleLinear([1, Math.max(2, largest(points.map(({ day }) => day)))], [0, FULL]);
  const y = scaleLinear([0, largest(points.map(({ most }) => most))], [FULL, 0]).nice(TICKS.up);
  const across = ({ day }: Spread) => x(day);
  const band = area<Spread>(
    across,
    ({ least }) => y(least),
    ({ most }) => y(most),
  );
  const middle = line<Spread>(across, ({ median }) => y(median));
  return (
    <>
      <div class="plot">
        <svg role="img" aria-label={shown.map(seriesText).join(' ')}>
          {y
            .ticks(TICKS.up)
            .filter(Number.isInteger)
            .map((tick) => (
              <g>
                <line x2="100%" y1={percent(y(tick))} y2={percent(y(tick))} />
                <text y={percent(y(tick))} dx="-0.4em" dy="0.3em" text-anchor="end">
                  {numberText(tick)}
                </text>
              </g>
            ))}
          {x
            .ticks(TICKS.across)
            .filter(Number.isInteger)
            .map((tick) => (
              <text x={percent(x(tick))} y="100%" dy="1.2em" text-anchor="middle">
                {tick}
              </text>
            ))}
          <svg viewBox={`0 0 ${FULL} ${FULL}`} preserveAspectRatio="none">
            {shown.map(({ look, spreads }) => (
              <g class={look}>
                <path class="band" d={band(spreads) ?? ''} />
                <path class="middle" d={middle(spreads) ?? ''} />
              </g>
            ))}
          </svg>
        </svg>
      </div>
      <p class="legend">
        {shown.map(({ name, look }) => (
          <span class={look}>{name}</span>
        ))}
      </p>
    </>
  );
}
