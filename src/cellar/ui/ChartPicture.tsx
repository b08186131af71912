/** The floor as a map: its ground, the lifts, the shrines and weapons, and the keeper. */
import { useMemo } from 'preact/hooks';
import { type Terrain, TILES } from '#components/cellar/floor-plan.ts';
import type { Chart } from '#src/cellar/view/surroundings.ts';
import { t } from '#systems/core/rules/index.ts';
import { useDelve } from './delve-state.ts';

/** In metres, around each place. Each kind has a shape as well as a colour. */
export const SIGNS = {
  start: 'M0-2.2 2.2 1.8h-4.4Z',
  lift: 'M0 3 3-2.4h-6Z',
  shrine: 'M0-3 .9-.9 3 0 .9.9 0 3-.9.9-3 0-.9-.9Z',
  weapon: 'M-1.6-1.6h3.2v3.2h-3.2Z',
  casket: 'M-3 2.2V-2.4l1.6 1.8L0-3l1.4 2.4L3-2.4v4.6Z',
};
const MARGIN = 2;

function outlineOf(terrain: Terrain): string {
  const runs = new RegExp(`[${TILES.ground}]+`, 'g');
  return terrain
    .flatMap((row, z) => [...row.matchAll(runs)].map(({ index, 0: run }) => `M${index} ${z}h${run.length}v1H${index}Z`))
    .join('');
}

function KeeperDot() {
  const { x, z } = useDelve().keeperAt.value;
  return <circle class="keeper-dot" cx={Math.round(x)} cy={Math.round(z)} r="1.7" />;
}

export function ChartPicture({ chart: { terrain, places } }: { chart: Chart }) {
  const outline = useMemo(() => outlineOf(terrain), [terrain]);
  const frame = [-MARGIN, -MARGIN, terrain[0].length + 2 * MARGIN, terrain.length + 2 * MARGIN];
  return (
    <svg class="floor-chart" viewBox={frame.join(' ')} role="img" aria-label={t('cellar.map')}>
      <path class="ground" d={outline} />
      {places.map(({ kind, x, z }) => (
        <path key={`${kind} ${x} ${z}`} class={`sign-${kind}`} d={SIGNS[kind]} transform={`translate(${x} ${z})`} />
      ))}
      <KeeperDot />
    </svg>
  );
}
