/** The hearth as plain data, for arranging it and for previews. */
import { childrenOf, each, holderOf } from '#components/entities.ts';
import { PATHS, type TowerEnergy } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { chargingOf } from './charge-queries.ts';
import { momentsOf, perkOf, playedToday, reachOf, remedyDef, threadsOf } from './practice-queries.ts';
import {
  eventDef,
  hearthOf,
  isEventTower,
  nextTower,
  permanentTowerDef,
  socketOf,
  towerDef,
  towersOf,
} from './queries.ts';
import { shortsAllowed } from './rules/charges.ts';
import { addEnergy, withRemedy } from './rules/energy.ts';
import type { GivenTower, Layout, Morning } from './rules/layout.ts';

/** What an event's gift counts for, beside the gloom that it would bring. */
const GIFT_WORTH = 2;
/** Less than any chore or station: giving one of those up for a charge is the player's choice to make. */
const SPARE_CHARGE_WORTH = 0.75;

/** Skills add to the oldest tower, which is the sheet's first source. */
function wakingEnergy(world: World, tower: Entity): TowerEnergy {
  const { own, cost, accepts } = towerDef(world, tower);
  if (tower !== each(world, world.components.PermanentTower).at(0)) return { own, cost, accepts };
  const learned = PATHS.map((path) => perkOf(world, 'waking', path));
  return { own: addEnergy(own, learned), cost, accepts };
}

/** With these of its remedies; by default, all. */
export function energyOf(world: World, tower: Entity, counts = (_remedy: Entity) => true): TowerEnergy {
  const { Remedy } = world.components;
  return childrenOf(world, tower, Remedy)
    .filter(counts)
    .map((remedy) => remedyDef(world, Remedy.id[remedy]))
    .reduce(withRemedy, wakingEnergy(world, tower));
}

function worthOfTower(world: World, tower: Entity, wantedCharges: number): Pick<GivenTower, 'worth' | 'stages'> {
  if (isEventTower(world, tower)) {
    const { gloom, gift } = eventDef(world, tower);
    return { worth: gloom + (gift === '' ? 0 : GIFT_WORTH) };
  }
  const { worth, charges } = permanentTowerDef(world, tower);
  if (charges.length === 0) return { worth };
  const stages = shortsAllowed(charges).map((short, charge) => ({
    short,
    worth: charge < wantedCharges ? worth : SPARE_CHARGE_WORTH,
  }));
  return { worth: stages.reduce((sum, stage) => sum + stage.worth, 0), stages };
}

export interface MorningNow {
  readonly morning: Morning;
  readonly layout: Layout;
  /** In the order of the morning's lists. */
  readonly towers: readonly Entity[];
  readonly cardIds: readonly string[];
}

/** Charges beyond those wanted count only as a use for spare energy. */
export function morningNow(world: World, wantedCharges = chargingOf(world).byHand): MorningNow {
  const { Hearth, Remedy } = world.components;
  const towers = towersOf(world);
  const played = playedToday(world);
  const hand = Hearth.hand[hearthOf(world)];
  const cardIds = [...played.map((remedy) => Remedy.id[remedy]), ...hand];
  const placeOf = (tower: Entity | null) => (tower === null ? null : towers.indexOf(tower));
  const morning = {
    towers: towers.map((tower) => ({
      ...energyOf(world, tower, (remedy) => Remedy.isHabit[remedy]),
      isRooted: isEventTower(world, tower),
      ...worthOfTower(world, tower, wantedCharges),
    })),
    cards: cardIds.map((id) => remedyDef(world, id)),
    threads: threadsOf(world),
    reach: reachOf(world),
    moments: momentsOf(world),
  };
  const layout = {
    sockets: towers.map((tower) => socketOf(world, tower)),
    next: towers.map((tower) => placeOf(nextTower(world, tower))),
    playedOn: [...played.map((remedy) => placeOf(holderOf(world, remedy))), ...hand.map(() => null)],
  };
  return { morning, layout, towers, cardIds };
}
