/** The towers on the mantel: as they stand, or as a command would leave them. */
import type { Serial } from '#components/core/serial.ts';
import { childrenOf, get, serialOf } from '#components/entities.ts';
import {
  ENERGY_KINDS,
  type EventDef,
  type PermanentTowerDef,
  type Socket,
  type TowerEnergy,
  type TowerFlow,
  type TowerLook,
} from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { charmDef, hungCharms } from '#systems/brewing/index.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import type { Refusal } from '#systems/core/index.ts';
import {
  chargingOf,
  eventDef,
  isEventTower,
  morningNow,
  type MorningNow,
  permanentTowerDef,
  isFreeToCourt,
} from '#systems/hearth/index.ts';
import {
  energiesIn,
  flowsIn,
  type Layout,
  socketsApart,
  totalEnergy,
  wouldCloseRing,
} from '#systems/hearth/rules/index.ts';
import { playedRemedyView, type PlayedRemedyView } from './remedies.ts';

type Shortfall =
  { readonly why: 'nothing arrives' | 'wrong kind' | 'too little' } | { readonly why: 'used up'; readonly by: string };

interface TowerFacts {
  readonly serial: Serial;
  readonly name: string;
  readonly text: string;
  readonly kind: PermanentTowerDef['kind'] | EventDef['size'];
  readonly look: TowerLook;
  /** The icon of an event or of the charged charm, or the look of the regular for whom it stands. */
  readonly icon: string;
  readonly face: string;
  /** What a station gives when it is powered, or an event when it is not. */
  readonly status: { readonly name: string; readonly text: string } | null;
  readonly gloom: number;
  readonly gift: string;
  /** Asking a friend to be a sweetheart, or parting from one. */
  readonly courting: ActionView | null;
  /** What each charge of the hook's tower costs. Empty for the others. */
  readonly charges: readonly number[];
  readonly remedies: readonly PlayedRemedyView[];
  readonly cut: ActionView;
}

export interface TowerView extends TowerFacts, TowerEnergy, TowerFlow {
  readonly socket: Socket;
  readonly isRooted: boolean;
  readonly next: Serial | null;
  readonly shortfall: Shortfall | null;
}

function courtingOf(world: World, { kind }: PermanentTowerDef, regular: string): ActionView | null {
  if (kind === 'sweetheart') return actionView(world, { type: 'chooseSweetheart', regular: '' });
  const courting = actionView(world, { type: 'chooseSweetheart', regular });
  const isPossible = kind === 'friend' && isFreeToCourt(world, regular);
  return isPossible && courting.refusal?.reason !== 'already there' ? courting : null;
}

function factsOf(world: World, tower: Entity): TowerFacts {
  const { statuses, ingredients, customers } = world.content;
  const serial = serialOf(world, tower);
  const shared = ({ name, text, status }: PermanentTowerDef | EventDef) => ({
    serial,
    name,
    text,
    status: statuses.get(status) ?? null,
    remedies: childrenOf(world, tower, world.components.Remedy).map((remedy) => playedRemedyView(world, remedy)),
    cut: actionView(world, { type: 'cutThread', from: serial }),
  });
  if (isEventTower(world, tower)) {
    const def = eventDef(world, tower);
    const { size, icon, gloom } = def;
    const gift = ingredients.get(def.gift)?.name ?? '';
    return { ...shared(def), kind: size, look: size, icon, face: '', gloom, gift, courting: null, charges: [] };
  }
  const def = permanentTowerDef(world, tower);
  const regular = world.components.PermanentTower.regular[tower];
  const friend = customers.get(regular);
  const charged = def.kind === 'hook' ? hungCharms(world, 'cauldron').at(chargingOf(world).hook) : undefined;
  return {
    ...shared(def),
    name: friend && def.needs.length === 0 ? friend.name : def.name,
    kind: def.kind,
    look: def.look,
    icon: charged === undefined ? '' : charmDef(world, charged).icon,
    face: friend?.look ?? '',
    gloom: 0,
    gift: '',
    charges: def.charges,
    courting: courtingOf(world, def, regular),
  };
}

type Standing = Omit<TowerView, 'shortfall'>;

function shortfallOf(towers: readonly Standing[], { next }: Layout, index: number): Shortfall | null {
  const { short, total, extra, accepts } = towers[index];
  if (short === 0) return null;
  const isUpstream = (other: number) => other !== index && wouldCloseRing(index, other, (tower) => next[tower]);
  const hasTakenFromIt = (other: Standing) =>
    ENERGY_KINDS.some((kind, at) => accepts.includes(kind) && other.extra[at] < other.total[at]);
  const taker = towers.find((other, at) => isUpstream(at) && hasTakenFromIt(other));
  if (taker) return { why: 'used up', by: taker.name };
  if (totalEnergy(total) === 0) return { why: 'nothing arrives' };
  return { why: totalEnergy(extra) > 0 ? 'wrong kind' : 'too little' };
}

function viewsOf(world: World, { morning, towers }: MorningNow, layout: Layout): TowerView[] {
  const energies = energiesIn(morning, layout);
  const standing = flowsIn(morning, layout).map((flow, index): Standing => {
    const { own, cost, accepts } = energies[index];
    const fed = layout.next[index];
    const place = { socket: layout.sockets[index], next: fed === null ? null : serialOf(world, towers[fed]) };
    const { isRooted } = morning.towers[index];
    return { ...factsOf(world, towers[index]), own, cost, accepts, ...flow, ...place, isRooted };
  });
  return standing.map((tower, index) => ({ ...tower, shortfall: shortfallOf(standing, layout, index) }));
}

export function towerViews(world: World): TowerView[] {
  const now = morningNow(world);
  return viewsOf(world, now, now.layout);
}

function layoutAfter(world: World, { morning, layout, towers, cardIds }: MorningNow, command: Command): Layout {
  const placeOf = (serial: Serial) => towers.indexOf(get(world, serial));
  switch (command.type) {
    case 'linkTowers':
      return { ...layout, next: layout.next.with(placeOf(command.from), placeOf(command.to)) };
    case 'cutThread':
      return { ...layout, next: layout.next.with(placeOf(command.from), null) };
    case 'playRemedy':
      return { ...layout, playedOn: layout.playedOn.with(cardIds.indexOf(command.id), placeOf(command.tower)) };
    case 'moveTower': {
      const sockets = layout.sockets.with(placeOf(command.tower), { column: command.column, row: command.row });
      const reaches = (from: number, to: number) => socketsApart(sockets[from], sockets[to]) <= morning.reach;
      return {
        ...layout,
        sockets,
        next: layout.next.map((to, from) => (to !== null && reaches(from, to) ? to : null)),
      };
    }
    default:
      return layout;
  }
}

export type HearthPreview =
  | { readonly refusal: Refusal; readonly towers?: undefined }
  | { readonly refusal: null; readonly towers: readonly TowerView[] };

export function hearthPreview(world: World, command: Command): HearthPreview {
  const refusal = refusalOf(world, command);
  if (refusal) return { refusal };
  const now = morningNow(world);
  return { refusal, towers: viewsOf(world, now, layoutAfter(world, now, command)) };
}
