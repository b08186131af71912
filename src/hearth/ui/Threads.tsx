/** The threads of light between towers, and the energy that runs along them. A socket is 100 units wide. */
import type { ScreenPoint } from '#components/core/stage.ts';
import type { Socket } from '#components/hearth/shapes.ts';
import type { TowerView } from '#src/hearth/view/towers.ts';
import { totalEnergy } from '#systems/hearth/rules/index.ts';
import { ENERGY_SHAPES, kindsIn } from './EnergyIcons.tsx';

export const SOCKET_UNITS = 100;
/** Threads are tied a little above a socket's middle, and end short of it, so that they show beside the towers. */
const TIED_AT = { x: 50, y: 40 };
const CLEARANCE = 33;
/** They bow, so that one passing a third tower is not taken to touch it. */
const BOW = 0.16;
const MOST_ICONS_SHOWN = 4;
const UNITS_A_SECOND = 55;
const UNITS_AN_ICON = 24;
/** Between two towers that stand side by side, a number would hide the arrow. */
const SHORTEST_LABELLED = SOCKET_UNITS;
/** The number's badge points the way, since a tower's plaque may hide the arrow at the end. */
const POINTER = 'M23 0 5-11A12 12 0 1 0 5 11Z';
const DEGREES_A_RADIAN = 180 / Math.PI;

export function knotOf({ column, row }: Socket, isUpright: boolean): ScreenPoint {
  const [across, down] = isUpright ? [row, column] : [column, row];
  return { x: across * SOCKET_UNITS + TIED_AT.x, y: down * SOCKET_UNITS + TIED_AT.y };
}

const apart = (first: ScreenPoint, second: ScreenPoint) => Math.hypot(second.x - first.x, second.y - first.y);

const headingOf = (from: ScreenPoint, to: ScreenPoint) => Math.atan2(to.y - from.y, to.x - from.x) * DEGREES_A_RADIAN;

function stepToward(from: ScreenPoint, to: ScreenPoint, units: number): ScreenPoint {
  const share = units / Math.max(units, apart(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function curveBetween(from: ScreenPoint, to: ScreenPoint) {
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * BOW, y: (from.y + to.y) / 2 - (to.x - from.x) * BOW };
  const start = stepToward(from, bend, CLEARANCE * 0.8);
  const end = stepToward(to, bend, CLEARANCE);
  const heading = headingOf(bend, end);
  const middle = { x: (start.x + 2 * bend.x + end.x) / 4, y: (start.y + 2 * bend.y + end.y) / 4 };
  return { middle, path: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`, end, heading };
}

interface ThreadProps {
  readonly from: ScreenPoint;
  readonly to: ScreenPoint;
  readonly carrying: TowerView['extra'];
  readonly look?: 'planned' | 'doomed' | 'barred' | 'aside';
}

export function Thread({ from, to, carrying, look }: ThreadProps) {
  const { path, middle, end, heading } = curveBetween(from, to);
  const length = apart(from, to);
  const room = Math.min(MOST_ICONS_SHOWN, Math.floor(length / UNITS_AN_ICON));
  // One of each kind comes first, so that a crowded thread still shows them all.
  const amounts = kindsIn(carrying)
    .flatMap(({ kind, count }) => Array.from({ length: Math.min(count, room) }, (_, copy) => ({ kind, copy })))
    .sort((first, second) => first.copy - second.copy)
    .slice(0, room);
  const seconds = length / UNITS_A_SECOND;
  return (
    <g class={`thread ${look ?? ''} ${amounts.length === 0 ? 'slack' : ''}`}>
      <path class="casing" d={path} />
      <path class="strand" d={path} />
      <path class="arrow" d="M8 0-11-11-7 0-11 11Z" transform={`translate(${end.x} ${end.y}) rotate(${heading})`} />
      {amounts.map(({ kind, copy }, index) => {
        const along = (index + 0.5) / amounts.length;
        const style = {
          offsetPath: `path("${path}")`,
          offsetDistance: `${along * 100}%`,
          animationDuration: `${seconds}s`,
          animationDelay: `${-along * seconds}s`,
        };
        return (
          <path key={`${kind} ${copy}`} class={`running energy-icon-${kind}`} d={ENERGY_SHAPES[kind]} style={style} />
        );
      })}
      {amounts.length > 0 && length > SHORTEST_LABELLED && (
        <g class="carried" transform={`translate(${middle.x} ${middle.y})`}>
          <path d={POINTER} transform={`rotate(${headingOf(from, to)})`} />
          <text>{totalEnergy(carrying)}</text>
        </g>
      )}
    </g>
  );
}
