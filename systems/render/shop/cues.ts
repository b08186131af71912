/** The animations that events start. */
import type { Stuff } from '#components/data/effects.ts';
import type { Serial } from '#components/data/serial.ts';
import type { Frame } from '#components/data/stage.ts';
import { blend, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { WHITE } from '#render/models/palette.ts';
import { BREW_SURFACE, CAT, CRATE, POT, RACK, RACK_SLOTS, rackSlot, TILL } from '#render/places.ts';
import { STUFF_COLOURS } from '#rules/colour.ts';
import { launch } from './flights.ts';
import { burst, BURSTS } from './particles.ts';
import { RACKED_BOTTLE_SIZE } from './show-fixtures.ts';
import type { Sight } from './sight.ts';
import type { Stage } from './stage.ts';
import { raised } from './targets.ts';
import { offsetFrom } from './wisps.ts';

const HEART = '#f2456a';
const MOST_COINS = 10;

export class Cues {
  constructor(
    private readonly stage: Stage,
    private readonly frame: Frame,
    private readonly sight: Sight,
  ) {}

  throwIngredient(id: string): void {
    const { stage, frame } = this;
    launch(stage, frame, {
      cargo: 'ingredient',
      model: stage.model('ingredient', id),
      from: stage.framing.inFront(0.5, 0.86),
      to: BREW_SURFACE,
      rise: 1.7,
      sizes: [0.65, 0.55],
      duration: 0.55,
      land: () => this.splash(),
    });
  }

  splash(): void {
    const { stage, frame } = this;
    stage.memory.timers.start('splash');
    burst(stage, frame, BURSTS.splash, BREW_SURFACE, blend(stage.lighting.channels.brew, WHITE, 0.15));
  }

  spark(stuff: Stuff): void {
    burst(this.stage, this.frame, BURSTS.sparkles, raised(BREW_SURFACE, 0.2), STUFF_COLOURS[stuff]);
  }

  flare(): void {
    this.stage.memory.timers.start('flare');
    burst(this.stage, this.frame, BURSTS.embers, raised(POT, 0.5), '#ffa030');
  }

  /** `order` spaces out several bottles from one brew. */
  bottle(serial: Serial, order: number): void {
    const { stage, frame, sight } = this;
    const slot = sight.potions.findIndex((potion) => potion.serial === serial);
    if (slot < 0) return;
    const tint = sight.potions[slot].colour;
    const to = slot < RACK_SLOTS ? rackSlot(slot) : RACK;
    const land = () => burst(stage, frame, BURSTS.sparkles, raised(to, 0.2), tint);
    const path = { from: BREW_SURFACE, to, rise: 1.7, sizes: [1.6, RACKED_BOTTLE_SIZE], duration: 0.85 } as const;
    burst(stage, frame, BURSTS.puffs, raised(BREW_SURFACE, 0.3), blend(tint, WHITE, 0.4));
    launch(
      stage,
      frame,
      { ...path, cargo: 'potion', model: stage.model('prop', 'potion'), serial, tint, land },
      order * 0.2,
    );
  }

  handOver(customer: Serial, tint: string): void {
    const { stage, frame } = this;
    const hands = this.above(customer, 1.1);
    const land = () => burst(stage, frame, BURSTS.hearts, raised(hands, 1.25), HEART);
    const path = { from: RACK, to: hands, rise: 0.6, sizes: [RACKED_BOTTLE_SIZE, 1.1], duration: 0.55 } as const;
    stage.memory.timers.start('cheer', customer);
    launch(stage, frame, { ...path, cargo: 'potion', model: stage.model('prop', 'potion'), tint, land });
  }

  /** Coins bounce on the counter, then leave for the purse at the top right. */
  pay(customer: Serial | null, coins: number): void {
    const { stage, frame } = this;
    const from = customer === null ? BREW_SURFACE : this.above(customer, 1.15);
    repeat(Math.min(MOST_COINS, Math.ceil(coins / 3)), (coin) => {
      const till = offsetFrom(TILL, stage.memory.dice.jitter(0.2), 0.2, stage.memory.dice.between(0, 0.3));
      const onward = {
        from: till,
        to: stage.framing.inFront(0.87, 0.05),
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

  petCat(): void {
    this.stage.memory.timers.start('purr');
    burst(this.stage, this.frame, BURSTS.hearts, raised(CAT, 1.1), HEART);
  }

  /** The crate's contents spill toward the hand. */
  unpack(ingredients: readonly string[]): void {
    const { stage, frame } = this;
    [...new Set(ingredients)].forEach((id, order) => {
      const to = stage.framing.inFront(0.3 + stage.memory.dice.between(0, 0.4), 0.95);
      const path = { from: raised(CRATE, 0.4), to, rise: 1.9, sizes: [0.4, 0.7], duration: 0.8 } as const;
      launch(stage, frame, { ...path, cargo: 'delivery', model: stage.model('ingredient', id) }, order * 0.08);
    });
    stage.memory.timers.start('unpack');
    burst(stage, frame, BURSTS.puffs, raised(CRATE, 0.6), '#f8dc98');
    burst(stage, frame, BURSTS.embers, raised(CRATE, 0.6), '#ffe08a');
  }

  /** A point just in front of a customer, or over the rack if that customer has gone. */
  private above(serial: Serial, height: number): Triple {
    const customer = this.sight.customers.find((seen) => seen.serial === serial);
    return customer ? [customer.x + 0.1, height, customer.z + 0.5] : raised(RACK, 0.4);
  }
}
