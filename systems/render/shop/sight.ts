/** What the renderer takes from the world each frame. `observe` fills it in; the render systems read only this. */
import type { CustomerState } from '#components/customers.ts';
import type { Point } from '#components/data/layout.ts';
import type { Serial } from '#components/data/serial.ts';

export interface SeenCustomer extends Point {
  readonly serial: Serial;
  readonly look: string;
  /** What to face when standing still. */
  readonly lookAt: Point | null;
  readonly state: CustomerState;
  /** Low in mood, or leaving with nothing. */
  readonly glum: boolean;
}

export interface Sight {
  /** On the scale of `HOURS`. */
  readonly hour: number;
  readonly brewColour: string;
  readonly smoky: boolean;
  readonly customers: readonly SeenCustomer[];
  /** Those on the rack, oldest first. */
  readonly potions: readonly { readonly serial: Serial; readonly colour: string }[];
  readonly buildings: readonly { readonly serial: Serial; readonly id: string; readonly herbs: number }[];
  readonly crates: readonly Serial[];
}
