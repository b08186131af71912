/** All that the HUD shows during a run. */
import type { Find } from '#components/cellar/events.ts';
import type { WeaponDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { type StatusView, statusViews } from '#src/statuses/view/statuses.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { carriedCasket, keeperOf, runOf, speedUnderLoad } from '#systems/cellar/index.ts';
import { positionOf } from '#systems/core/index.ts';
import { statOf, vitalityShare } from '#systems/statuses/index.ts';
import { type SkillView, skillViews } from './skills.ts';
import { type Chart, chartOf, type Nearby, nearbyOf, type Prompt, promptOf } from './surroundings.ts';

export interface Gauge {
  readonly value: number;
  readonly most: number;
}

export interface DelveView {
  readonly keeper: Serial;
  /** While riding down, the depth that is coming. */
  readonly depth: number;
  readonly depths: number;
  readonly place: string;
  readonly ride: 'down' | 'up' | null;
  readonly isFainting: boolean;
  readonly vitality: Gauge;
  readonly mana: Gauge;
  readonly statuses: readonly StatusView[];
  readonly skills: readonly (SkillView | null)[];
  readonly weapon: WeaponDef;
  readonly haul: readonly Find[];
  /** The depth of the one that is carried. */
  readonly casket: number | null;
  readonly weight: number;
  /** The share of the keeper's speed that the weight takes. */
  readonly slowing: number;
  readonly chart: Chart | null;
  readonly prompt: Prompt | null;
  readonly nearby: readonly Nearby[];
  readonly guardian: { readonly name: string; readonly health: number; readonly phasesAt: readonly number[] } | null;
  readonly leave: ActionView;
}

function guardianView(world: World): DelveView['guardian'] {
  const { Creature, Guardian } = world.components;
  const guardian = each(world, Guardian).find((candidate) => Creature.isAlert[candidate]);
  if (guardian === undefined) return null;
  const { name, phases } = rowOf(world.content.creatures, Creature.id[guardian]);
  return { name, health: vitalityShare(world, guardian), phasesAt: phases.slice(1).map(({ below }) => below) };
}

function burdenOf(world: World, keeper: Entity): Pick<DelveView, 'weight' | 'slowing'> {
  return { weight: Math.round(statOf(world, keeper, 'weight')), slowing: 1 - speedUnderLoad(world, keeper) };
}

/** Kept out of the view, which would otherwise change with every step. */
export function keeperPlace(world: World): Point | null {
  const keeper = keeperOf(world);
  return keeper === undefined ? null : positionOf(world, keeper);
}

/** null upstairs. */
export function delveView(world: World): DelveView | null {
  const { Fainting, Keeper, Mana, Ride, Run, Vitality } = world.components;
  const [run, keeper] = [runOf(world), keeperOf(world)];
  if (run === undefined || keeper === undefined) return null;
  const ride = has(world, run, Ride) ? read(Ride, run) : null;
  const depth = Math.max(1, ride?.direction === 'down' ? ride.to : Run.depth[run]);
  return {
    keeper: serialOf(world, keeper),
    depth,
    depths: world.content.depths.size,
    place: world.content.depths.get(String(depth))?.name ?? '',
    ride: ride?.direction ?? null,
    isFainting: has(world, keeper, Fainting),
    vitality: { value: Math.ceil(Vitality.value[keeper]), most: Math.ceil(statOf(world, keeper, 'maxVitality')) },
    mana: { value: Math.floor(Mana.value[keeper]), most: Math.floor(statOf(world, keeper, 'maxMana')) },
    statuses: statusViews(world, keeper),
    skills: skillViews(world, keeper),
    weapon: rowOf(world.content.weapons, Keeper.weapon[keeper]),
    haul: Run.haul[run],
    casket: carriedCasket(world),
    ...burdenOf(world, keeper),
    chart: ride ? null : chartOf(world),
    prompt: ride ? null : promptOf(world, keeper),
    nearby: ride ? [] : nearbyOf(world, keeper),
    guardian: guardianView(world),
    leave: actionView(world, { type: 'leaveCellar' }),
  };
}
