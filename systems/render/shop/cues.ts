/** The animations that events start. */
import type { Serial } from '#components/core/serial.ts';
import type { Frame } from '#components/core/stage.ts';
import { blend, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { GOLD, WHITE } from '#render/models/palette.ts';
import { CAT, CRATE, type Pot, POTS, RACK, RACK_SLOTS, rackSlot, TILL } from '#render/places.ts';
import { launch } from './flights.ts';
import { burst, BURSTS } from './particles.ts';
import type { SceneState } from './scene-state.ts';
import { RACKED_BOTTLE_SIZE } from './show-fixtures.ts';
import type { Stage } from './stage.ts';
import { raised } from './targets.ts';
import { offsetFrom } from './wisps.ts';

const HEART = '#f2456a';
const SULK = '#77727e';
const MOST_COINS = 10;
const REFUND_COINS = 6;
const LONGEST_VOLLEY = 5;

export class Cues {
  constructor(
    private readonly stage: Stage,
    private readonly frame: Frame,
    private readonly sceneState: SceneState,
  ) {}

  private get pot(): Pot {
    return POTS[this.sceneState.potInUse];
  }

  /** `order` spaces out the ingredients of a volley. */
  throwIngredient(id: string, order = 0): void {
    const { stage, frame } = this;
    const across = 0.5 + (order % 2 ? -0.04 : 0.04) * order;
    launch(
      stage,
      frame,
      {
        cargo: 'ingredient',
        model: () => stage.model('ingredient', id),
        from: stage.framing.inFront(across, 0.86),
        to: this.pot.surface,
        rise: 1.7,
        sizes: [0.65, 0.55 * Math.sqrt(this.pot.size)],
        duration: 0.55,
        land: () => this.splash(),
      },
      order * 0.09,
    );
  }

  pourRecipe(): void {
    this.sceneState.ingredientsInUse.slice(0, LONGEST_VOLLEY).forEach((id, order) => this.throwIngredient(id, order));
  }

  switchPots(): void {
    burst(this.stage, this.frame, BURSTS.sparkles, raised(this.pot.surface, 0.2), GOLD);
  }

  splash(): void {
    const { stage, frame } = this;
    stage.memory.timers.start('splash');
    burst(
      stage,
      frame,
      BURSTS.splash,
      this.pot.surface,
      blend(stage.liquids[this.sceneState.potInUse].colour, WHITE, 0.15),
    );
  }

  flare(): void {
    this.stage.memory.timers.start('flare');
    burst(this.stage, this.frame, BURSTS.embers, raised(this.pot.at, 0.5), '#ffa030');
  }

  /** `order` spaces out several bottles from one brew. */
  bottle(serial: Serial, order: number): void {
    const { stage, frame, sceneState } = this;
    const slot = sceneState.potions.findIndex((potion) => potion.serial === serial);
    if (slot < 0) return;
    const { colour: tint, bottle } = sceneState.potions[slot];
    const to = slot < RACK_SLOTS ? rackSlot(slot) : RACK;
    const land = () => burst(stage, frame, BURSTS.sparkles, raised(to, 0.2), tint);
    const path = { from: this.pot.surface, to, rise: 1.7, sizes: [1.6, RACKED_BOTTLE_SIZE], duration: 0.85 } as const;
    burst(stage, frame, BURSTS.puffs, raised(this.pot.surface, 0.3), blend(tint, WHITE, 0.4));
    launch(
      stage,
      frame,
      { ...path, cargo: 'potion', model: () => stage.model('bottle', bottle), serial, tint, land },
      order * 0.2,
    );
  }

  handOver(customer: Serial, potionType: string, tint: string): void {
    const { stage, frame, sceneState } = this;
    const model = () => stage.model('bottle', sceneState.bottleOf(potionType));
    const hands = this.above(customer, 1.1);
    const land = () => burst(stage, frame, BURSTS.hearts, raised(hands, 1.25), HEART);
    const path = { from: RACK, to: hands, rise: 0.6, sizes: [RACKED_BOTTLE_SIZE, 1.1], duration: 0.55 } as const;
    stage.memory.timers.start('cheer', customer);
    stage.memory.purchases.set(customer, tint);
    launch(stage, frame, { ...path, cargo: 'potion', model, tint, buyer: customer, land });
  }

  /** Coins bounce on the counter, then leave for the purse at the top right. */
  pay(customer: Serial | null, coins: number): void {
    const { stage, frame } = this;
    const from = customer === null ? this.pot.surface : this.above(customer, 1.15);
    repeat(Math.min(MOST_COINS, Math.ceil(coins / 3)), (coin) => {
      const till = offsetFrom(TILL, stage.memory.dice.jitter(0.2), 0.2, stage.memory.dice.between(0, 0.3));
      const onward = {
        from: till,
        to: this.purse,
        rise: 0.5,
        sizes: [0.13, 0.1],
        duration: 0.6,
      } as const;
      const land = () => launch(stage, frame, { ...onward, cargo: 'coin' });
      launch(
        stage,
        frame,
        { cargo: 'coin', from, to: till, rise: 0.45, sizes: [0.1, 0.13], duration: 0.45, land },
        0.35 + coin * 0.06,
      );
    });
  }

  refund(customer: Serial): void {
    const path = {
      from: this.purse,
      to: this.above(customer, 1.15),
      rise: 0.4,
      sizes: [0.1, 0.13],
      duration: 0.7,
    } as const;
    this.stage.memory.timers.start('bow', customer);
    repeat(REFUND_COINS, (coin) => launch(this.stage, this.frame, { ...path, cargo: 'coin' }, coin * 0.08));
  }

  giveGift(customer: Serial, id: string): void {
    const { stage, frame } = this;
    const from = this.above(customer, 1.2);
    const path = { from, to: stage.framing.inFront(0.5, 0.95), rise: 1.5, sizes: [0.4, 0.8], duration: 1.1 } as const;
    stage.memory.timers.start('give', customer);
    burst(stage, frame, BURSTS.flourish, from, GOLD);
    launch(stage, frame, { ...path, cargo: 'delivery', model: () => stage.model('ingredient', id) });
  }

  /** A bond can also change while its regular is away, and then shows nothing. */
  changeBond(regular: string, amount: number): void {
    const customer = this.sceneState.customers.find(({ id }) => id === regular);
    if (!customer || amount === 0) return;
    const overhead = this.above(customer.serial, 2.2);
    if (amount > 0) burst(this.stage, this.frame, BURSTS.risingHearts, overhead, HEART);
    else burst(this.stage, this.frame, BURSTS.puffs, overhead, SULK);
  }

  petCat(): void {
    this.stage.memory.cat.pettings++;
    this.stage.memory.timers.start('purr');
    burst(this.stage, this.frame, BURSTS.hearts, raised(CAT, 1.1), HEART);
  }

  /** The crate's contents spill toward the hand. */
  unpack(ingredients: readonly string[]): void {
    const { stage, frame } = this;
    [...new Set(ingredients)].forEach((id, order) => {
      const to = stage.framing.inFront(0.3 + stage.memory.dice.between(0, 0.4), 0.95);
      // The fine model, which its card is about to need anyway.
      const model = () => stage.library.find('ingredient', id);
      const path = { from: raised(CRATE, 0.4), to, rise: 1.9, sizes: [0.4, 0.7], duration: 0.8 } as const;
      launch(stage, frame, { ...path, cargo: 'delivery', model }, order * 0.08);
    });
    stage.memory.timers.start('unpack');
    burst(stage, frame, BURSTS.puffs, raised(CRATE, 0.6), '#f8dc98');
    burst(stage, frame, BURSTS.embers, raised(CRATE, 0.6), '#ffe08a');
  }

  private get purse(): Triple {
    return this.stage.framing.inFront(0.87, 0.05);
  }

  /** A point just in front of a customer, or over the rack if that customer has gone. */
  private above(serial: Serial, height: number): Triple {
    const customer = this.sceneState.customers.find((seen) => seen.serial === serial);
    return customer ? [customer.x + 0.1, height, customer.z + 0.5] : raised(RACK, 0.4);
  }
}
