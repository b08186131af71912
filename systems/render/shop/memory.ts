/** All that the renderer remembers between frames. None of it is game state: a new world starts it afresh. */
import type { Color, Vector3 } from 'three';
import type { Serial } from '#components/core/serial.ts';
import type { ToldEffect } from '#components/core/stage.ts';
import type { Gait } from '#render/customers/gait.ts';
import type { SpriteKind } from '#render/fx/sprite-shapes.ts';
import { Dice } from '#render/kit/dice.ts';
import type { Model, Triple } from '#render/kit/model.ts';
import { daylightAt, HOURS } from './daylight.ts';
import { Timers } from './timers.ts';

export interface Particle {
  readonly kind: SpriteKind;
  readonly colour: Color;
  readonly size: number;
  readonly lifetime: number;
  readonly gravity: number;
  readonly position: Vector3;
  readonly velocity: Vector3;
  age: number;
}

/** Something thrown in an arc. */
export interface Flight {
  readonly cargo: 'ingredient' | 'delivery' | 'potion' | 'coin';
  /** A coin has none. It is not built before it takes off, so that a crate's worth never falls to one frame. */
  readonly model?: () => Model;
  readonly tint?: string;
  /** The potion that it stands for, which stays off the rack until it lands. */
  readonly serial?: Serial;
  /** The customer that it is sold to, who holds it once it lands. */
  readonly buyer?: Serial;
  readonly from: Triple;
  readonly to: Triple;
  readonly rise: number;
  readonly sizes: readonly [start: number, end: number];
  readonly duration: number;
  readonly land?: () => void;
  /** Negative while it waits its turn. */
  age: number;
}

/** The source of an effect, come up out of the brew. */
export interface Echo {
  readonly effect: ToldEffect;
  readonly model: Model;
  readonly isBottle: boolean;
  /** Metres to the right of the pot's middle. */
  readonly berth: number;
  /** How far up it already was when it started, from 0 to 1. */
  readonly emerged: number;
  /** From 0 to 1; null while it waits for its ingredient to land. */
  progress: number | null;
}

interface Triumph {
  /** The flight that it interrupts or follows. The bottle ends where that does. */
  readonly bottle: Flight;
  readonly from: Triple;
  readonly at: Triple;
}

export class Memory {
  readonly timers = new Timers();
  readonly dice = new Dice(1);
  readonly gaits = new Map<Serial, Gait>();
  particles: Particle[] = [];
  flights: Flight[] = [];
  echoes: Echo[] = [];
  /** By id: where along the hooks each hung charm has slid to, and how far it has popped in. */
  charms = new Map<string, { readonly hook: number; readonly size: number }>();
  /** In a scene: the seconds that each look has been in the room, and that the line has been on show. */
  readonly scene = { stays: new Map<string, number>(), beat: '', beatAge: 0 };
  latestBottle: Flight | null = null;
  triumph: Triumph | null = null;
  /** The colour of the potion that each customer has bought. */
  readonly purchases = new Map<Serial, string>();
  readonly cat = { sleep: 0, interest: 0, gaze: { look: 0, nod: 0 }, pleasure: 0, pettings: 0 };
  /** The buildings and crates that have been seen. */
  readonly standing = new Set<Serial>();
  /** On the first frame of a world, things are simply there: nothing eases or pops in. */
  isFirstFrame = true;
  /** Seconds for idle motion. It stands still under reduced motion. */
  time = 3.3;
  /** The hour that the light is at or fading to, and the light that it fades from. */
  hour: number = HOURS.morning;
  gloom = 0;
  earlierDaylight = daylightAt(HOURS.morning);
  readonly swirls = { main: 0, steeping: 0 };
  /** How far the spoon and the fire have moved from the main cauldron to the steeping pot, 0 to 1. */
  steeping = 0;
  smoke = 0;
  doorOpening = 0;

  /** All that is in the air, and so not yet where it belongs. */
  get aloft(): readonly Flight[] {
    return this.triumph ? [...this.flights, this.triumph.bottle] : this.flights;
  }
}
