/** The miniature: a button for each socket, the towers in them, and the threads. The renderer puts the moss behind it. */
import { MANTEL, NO_ENERGY, type Socket } from '#components/hearth/shapes.ts';
import type { HearthPreview, TowerView } from '#src/hearth/view/towers.ts';
import { Icon, iconOrSparkle } from '#src/ui/parts/Glyphs.tsx';
import { useReportedArea } from '#src/ui/parts/use-reported-area.ts';
import { isSteering, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { chargesLit, SOCKETS } from '#systems/hearth/rules/index.ts';
import { ChargeCells } from './Charges.tsx';
import { EnergyCounts, Kinds } from './EnergyIcons.tsx';
import { commandFor, type Gesture, heldTower, towerAt } from './gesture.ts';
import { type Change, changeAt, towerText } from './hearth-words.ts';
import { knotOf, SOCKET_UNITS, Thread } from './Threads.tsx';

interface MantelProps {
  readonly towers: readonly TowerView[];
  readonly gesture: Gesture;
  readonly canChange: boolean;
  /** Of putting down what is held where it is aimed. */
  readonly preview: HearthPreview | null;
}

function Plaque({ tower }: { tower: TowerView }) {
  const { cost, short, accepts, own } = tower;
  if (tower.charges.length > 0) return <ChargeCells tower={tower} />;
  if (cost === 0 && own.some(Boolean)) {
    return (
      <span class="plaque">
        <EnergyCounts amounts={own} />
      </span>
    );
  }
  return (
    <span class={short === 0 ? 'plaque paid' : 'plaque unpaid'}>
      <b>{short === 0 ? '✓' : t('tower.paid', { paid: cost - short, cost })}</b>
      <span class="kinds">
        <Kinds kinds={accepts} />
      </span>
    </span>
  );
}

function Tower({ tower, change }: { tower: TowerView; change: Change | null }) {
  const { art } = useUi();
  const { look, icon, face, short, remedies, name, kind, next, charges } = tower;
  const isResting = kind === 'friend' && next === null;
  const isLit = short === 0 || chargesLit(charges, short) > 0;
  const glow = isLit ? 'alight' : '';
  return (
    <span class={`tower tower-${look} ${isResting ? 'resting' : glow} ${change ?? ''}`} aria-hidden="true">
      <img key={isLit} src={art.tower(look, isLit)} alt="" draggable={false} />
      {(icon || face) && (
        <span class="emblem">
          {face ? <img src={art.portrait(face)} alt="" draggable={false} /> : <Icon name={iconOrSparkle(icon)} />}
        </span>
      )}
      <span class="tokens">
        {remedies.map((remedy) => (
          <span key={remedy.id} class={`token path-${remedy.path} ${remedy.isHabit ? 'habit' : ''}`}>
            <Icon name={iconOrSparkle(remedy.icon)} />
          </span>
        ))}
      </span>
      <Plaque tower={tower} />
      <span class="tower-name">{name}</span>
    </span>
  );
}

/** What putting the held thing in this socket would do, told at a glance, since a finger cannot point first. */
function useProspect({ towers, gesture, canChange }: MantelProps) {
  const { read } = useUi();
  return (socket: Socket): string => {
    const command = canChange ? commandFor(towers, gesture.held.value, socket) : null;
    if (!command) return '';
    if (read.refusal(command)) return 'barred';
    if (command.type === 'moveTower') return 'free';
    const after = read.hearthPreview(command).towers ?? [];
    const changes = towers.map((before, index) => changeAt(before, after[index]));
    return changes.includes('lit') && !changes.includes('dimmed') ? 'promising' : 'open';
  };
}

/** While a linked tower is looked at, the threads that neither begin nor end there stand back. */
function asideFrom(towers: readonly TowerView[], focus: TowerView | undefined) {
  const touches = ({ serial, next }: TowerView) => next !== null && [serial, next].some((end) => end === focus?.serial);
  return (tower: TowerView) => towers.some(touches) && !touches(tower);
}

function AllThreads({ towers, gesture, preview, isUpright }: MantelProps & { isUpright: boolean }) {
  const area = useUi().mantel.value;
  const shown = preview?.towers ?? towers;
  const knotAt = (serial: TowerView['next']) => {
    const tower = shown.find((other) => other.serial === serial);
    return tower && knotOf(tower.socket, isUpright);
  };
  const [across, down] = isUpright ? [MANTEL.rows, MANTEL.columns] : [MANTEL.columns, MANTEL.rows];
  const held = heldTower(towers, gesture.held.value);
  const pointer = gesture.dragged.value;
  const isAside = asideFrom(towers, preview ? undefined : (held ?? towerAt(towers, gesture.aimed.value)));
  const scale = area ? (across * SOCKET_UNITS) / area.width : 0;
  return (
    <svg class="threads" viewBox={`0 0 ${across * SOCKET_UNITS} ${down * SOCKET_UNITS}`} aria-hidden="true">
      {shown.map(({ serial, socket, next, extra }, index) => {
        const from = knotOf(socket, isUpright);
        const [to, before] = [knotAt(next), knotAt(towers[index].next)];
        const isNew = next !== towers[index].next;
        const usual = isAside(towers[index]) ? 'aside' : undefined;
        return (
          <g key={serial}>
            {isNew && before && <Thread from={from} to={before} carrying={NO_ENERGY} look="doomed" />}
            {to && <Thread from={from} to={to} carrying={extra} look={isNew ? 'planned' : usual} />}
          </g>
        );
      })}
      {held && pointer && area && !preview?.towers && (
        <Thread
          from={knotOf(held.socket, isUpright)}
          to={{ x: (pointer.x - area.x) * scale, y: (pointer.y - area.y) * scale }}
          carrying={NO_ENERGY}
          look={preview ? 'barred' : 'planned'}
        />
      )}
    </svg>
  );
}

export function Mantel(props: MantelProps) {
  const { towers, gesture, preview } = props;
  const ui = useUi();
  const element = useReportedArea<HTMLDivElement>(ui.mantel);
  const prospectAt = useProspect(props);
  const isUpright = ui.layout.value === 'upright';
  const held = heldTower(towers, gesture.held.value);

  return (
    <div ref={element} class="mantel" role="group" aria-label={t('hearth.mantel')}>
      <AllThreads {...props} isUpright={isUpright} />
      {SOCKETS.map((socket, index) => {
        const standing = towerAt(towers, socket);
        const shown = towerAt(preview?.towers ?? towers, socket);
        const before = towers.find(({ serial }) => serial === shown?.serial);
        const [column, row] = isUpright ? [socket.row, socket.column] : [socket.column, socket.row];
        return (
          <button
            type="button"
            key={index}
            class={`socket ${prospectAt(socket)}`}
            style={{ gridColumn: String(column + 1), gridRow: String(row + 1) }}
            data-socket={index}
            aria-label={standing?.name ?? t('hearth.emptySocket', { column: column + 1, row: row + 1 })}
            aria-description={standing && towerText(standing, towers)}
            aria-pressed={standing ? standing === held : undefined}
            onPointerDown={(event) => standing && gesture.grip({ tower: standing.serial }, event)}
            onFocus={() => isSteering(ui) && (gesture.aimed.value = socket)}
            onBlur={() => isSteering(ui) && (gesture.aimed.value = null)}
            onClick={() => gesture.press(socket)}
          >
            {shown && <Tower key={shown.serial} tower={shown} change={before ? changeAt(before, shown) : null} />}
          </button>
        );
      })}
    </div>
  );
}
