/** The charts' look. It is text, and not a style sheet, because the command line writes it into the report. */
export const CHART_STYLE = `
.statistics {
  --bar: #26716c;
  --second: #b04024;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 0.7rem;
  font-size: 1rem;
}
.statistics .totals, .chart-ingredients { grid-column: 1 / -1; margin: 0; }
.chart { min-width: 0; padding: 0.7rem 0.9rem; border-radius: 0.6rem; background: #f5e5c0; color: #3c2420; }
.chart h2 { margin: 0; color: #7e2438; font-size: 1.2rem; }
.chart > p { margin: 0.1rem 0 0.5rem; color: #64432f; }
.chart .nothing { font-style: italic; }
.chart rect { fill: var(--bar); }
.chart-failed, .chart-declined, .chart-stops { --bar: #b04024; }
.chart-undone, .chart-hinted { --bar: #6a48c0; }

.bars { width: 100%; border-collapse: collapse; table-layout: fixed; }
.bars th { width: 42%; padding: 0.1rem 0.4rem 0.1rem 0; font-weight: inherit; text-align: left; }
.bars td:last-child { width: 5.2rem; font-variant-numeric: tabular-nums; text-align: right; }
.bars svg { display: block; width: 100%; height: 0.85rem; }
.side-by-side { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr)); align-items: start; gap: 0 1.6rem; }
.side-by-side .bars th { width: 52%; }
.side-by-side .bars td:last-child { width: 2.8rem; }

.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(1.35rem, 1fr)); gap: 0.1rem; margin: 0; padding: 0; list-style: none; }
.columns span { display: grid; grid-template: 1.3rem 9rem auto / 100%; justify-items: center; white-space: nowrap; }
.columns svg { width: 100%; height: 100%; border-bottom: 1px solid #8a6a48; }
.columns small { font-size: 1rem; }

.plot { padding: 0.6rem 0.7rem 1.6rem 3.2rem; }
.plot svg { overflow: visible; }
.plot > svg { display: block; width: 100%; height: 8.5rem; }
.plot line { stroke: #c9ae88; }
.plot text { fill: #64432f; }
.plot .band { fill: var(--bar); opacity: 0.18; }
.plot .middle { fill: none; stroke: var(--bar); stroke-width: 3; stroke-linecap: round; vector-effect: non-scaling-stroke; }
.chart .dashed { --bar: var(--second); stroke-dasharray: 7 7; }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.2rem; }
.legend span::before { content: ""; display: inline-block; width: 1.6rem; margin: 0 0.4rem 0.25em 0; border-top: 3px solid var(--bar); }
.legend .dashed::before { border-top-style: dashed; }
`;

/** Around the charts, in a file of their own. */
export const REPORT_STYLE = `
body { max-width: 64rem; margin: 0 auto; padding: 1rem; background: #1b1530; color: #f8e9c8; font-family: system-ui, sans-serif; }
h1, h2 { font-family: Georgia, serif; }
h1 { margin: 0.4rem 0; color: #ffe08c; }
`;
