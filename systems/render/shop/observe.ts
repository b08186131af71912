/** The only place where the renderer reads the world. */
import { MathUtils } from 'three';
import { SPOTS } from '#components/core/layout.ts';
import { isFestivalDay } from '#components/core/time.ts';
import { childrenOf, each, has, only, ownerOf, serialOf } from '#components/entities.ts';
import { FULL_GLOOM } from '#components/hearth/shapes.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { charmsOver, hungCharms } from '#systems/brewing/index.ts';
import { mixColour } from '#systems/brewing/rules/index.ts';
import { isCellarOpen } from '#systems/cellar/index.ts';
import { hooksAt } from '#systems/charms/index.ts';
import { isSandbox } from '#systems/core/index.ts';
import { isDeskOpen } from '#systems/desk/index.ts';
import { festivalResults } from '#systems/festivals/index.ts';
import { gloomOf, isHearthAwake, isHearthOff, poweredStations } from '#systems/hearth/index.ts';
import { rankNumberOf } from '#systems/renown/index.ts';
import { outcomesShown } from '#systems/story/index.ts';
import { HOURS } from './daylight.ts';
import type { SceneState, SeenCharm, SeenCustomer } from './scene-state.ts';

const LOW_MOOD = 30;
/** Rows of the status sheet that have a gesture of their own. */
const ACTED_STATUSES = { smoky: 'smoky', tea: 'tea' };
/** The share of the day's trade after which it is dusk, so that the last customers are served by it. */
const DUSK_FALLS_AT = 0.65;

export function observe(world: World, blend: number): SceneState {
  const {
    Building,
    Calendar,
    Cauldron,
    Contents,
    Customer,
    Delivery,
    Ingredient,
    InUse,
    Position,
    Potion,
    Shop,
    Stock,
    Zone,
  } = world.components;
  const shop = only(world, Shop);
  const pots = each(world, Cauldron, Contents);
  const steepingPot = pots.find((pot) => Cauldron.steeps[pot]);
  const mainPot = pots.find((pot) => !Cauldron.steeps[pot]);
  const colourOf = (pot: Entity) => mixColour(Contents.mix[pot].counts);
  const bottleOf = (potionType: string) => world.content.potions.get(potionType)?.bottle ?? '';
  return {
    hour: hourOf(world, shop),
    isFestival: isFestivalDay(Calendar.day[shop]),
    places: festivalResults(world).map(({ place }) => place),
    brewColour: colourOf(mainPot ?? only(world, Contents)),
    steepingColour: steepingPot === undefined ? null : colourOf(steepingPot),
    potInUse: steepingPot !== undefined && has(world, steepingPot, InUse) ? 'steeping' : 'main',
    ingredientsInUse: each(world, InUse)
      .flatMap((pot) => childrenOf(world, pot, Ingredient))
      .map((ingredient) => Ingredient.id[ingredient]),
    bottleOf,
    smoky: each(world, Zone).some((zone) => Zone.status[zone] === CORE_STATUSES.smoke),
    customers: each(world, Customer, Position).map((customer) => seeCustomer(world, customer, blend)),
    potions: each(world, Potion)
      .filter((potion) => ownerOf(world, potion) === shop)
      .map((potion) => ({
        serial: serialOf(world, potion),
        colour: mixColour(Potion.counts[potion]),
        bottle: bottleOf(Potion.type[potion]),
      })),
    buildings: each(world, Building).map((building) => ({
      serial: serialOf(world, building),
      id: Building.id[building],
      herbs: has(world, building, Stock) ? (Stock.amounts[building].herbs ?? 0) : 0,
    })),
    hearth: isHearthAwake(world)
      ? { isOn: !isHearthOff(world), powered: poweredStations(world).flatMap(({ needs }) => needs) }
      : null,
    gloom: gloomOf(world) / FULL_GLOOM,
    hasLift: isCellarOpen(world) && !isSandbox(world),
    hasDesk: isDeskOpen(world) && !isSandbox(world),
    keepsakes: outcomesShown(world).flatMap(({ keepsake }) => keepsake || []),
    rank: rankNumberOf(world),
    hooks: hooksAt(world, 'cauldron'),
    charms: seeCharms(world),
    crates: each(world, Delivery)
      .filter((crate) => Delivery.arrived[crate])
      .map((crate) => serialOf(world, crate)),
  };
}

function hourOf(world: World, shop: Entity): number {
  const { phase, progress } = world.components.Calendar;
  if (phase[shop] === 'open')
    return MathUtils.lerp(HOURS.morning, HOURS.dusk, Math.min(1, progress[shop] / DUSK_FALLS_AT));
  return phase[shop] === 'morning' ? HOURS.morning : HOURS.night;
}

function seeCharms(world: World): SeenCharm[] {
  const { Cauldron, Charm, InUse } = world.components;
  const onCauldron = each(world, Cauldron, InUse).flatMap((pot) => charmsOver(world, pot));
  return [
    ...onCauldron.map(({ id, muted = false, charge = 0 }, hook): SeenCharm => {
      return { id, place: 'cauldron', hook, isMuted: muted, isCharged: charge > 0 };
    }),
    ...hungCharms(world, 'room').map((charm, hook): SeenCharm => {
      return { id: Charm.id[charm], place: 'room', hook, isMuted: false, isCharged: false };
    }),
  ];
}

function seeCustomer(world: World, customer: Entity, blend: number): SeenCustomer {
  const { Customer, Position, Status, Vitality } = world.components;
  const spot = Customer.spot[customer];
  const outcome = Customer.outcome[customer];
  const isLow = has(world, customer, Vitality) && Vitality.value[customer] < LOW_MOOD;
  const statuses = childrenOf(world, customer, Status).map((status) => Status.id[status]);
  return {
    serial: serialOf(world, customer),
    id: Customer.id[customer],
    look: world.content.customers.get(Customer.id[customer])?.look ?? '',
    x: MathUtils.lerp(Position.previousX[customer], Position.x[customer], blend),
    z: MathUtils.lerp(Position.previousZ[customer], Position.z[customer], blend),
    lookAt: spot ? SPOTS[spot].lookAt : null,
    state: Customer.state[customer],
    glum: outcome === 'declined' || outcome === 'failed' || (isLow && outcome !== 'served'),
    isInSmoke: statuses.includes(ACTED_STATUSES.smoky),
    hasTea: statuses.includes(ACTED_STATUSES.tea),
    isImpatient: statuses.includes(CORE_STATUSES.impatient),
  };
}
