/** What the renderer takes from the world each frame. `observe` fills it in; the render systems read only this. */
import type { CharmPlace } from '#components/charms/rows.ts';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import type { CustomerState } from '#components/customers.ts';
import type { PotName } from '#render/places.ts';

export interface SeenCustomer extends Point {
  readonly serial: Serial;
  /** Their row in the customer sheet. */
  readonly id: string;
  readonly look: string;
  /** What to face when standing still. */
  readonly lookAt: Point | null;
  readonly state: CustomerState;
  /** Low in mood, or leaving with nothing. */
  readonly glum: boolean;
  readonly isInSmoke: boolean;
  readonly hasTea: boolean;
  readonly isImpatient: boolean;
}

export interface SeenCharm {
  readonly id: string;
  readonly place: CharmPlace;
  /** From 0, on the left. */
  readonly hook: number;
  readonly isMuted: boolean;
  readonly isCharged: boolean;
}

interface SeenPotion {
  readonly serial: Serial;
  readonly colour: string;
  readonly bottle: string;
}

export interface SceneState {
  /** On the scale of `HOURS`. */
  readonly hour: number;
  readonly isFestival: boolean;
  /** The keeper's place in each contest so far. */
  readonly places: readonly number[];
  /** The main cauldron's. */
  readonly brewColour: string;
  /** Null until there is a steeping pot. */
  readonly steepingColour: string | null;
  readonly potInUse: PotName;
  /** The ids of what is in the pot in use. */
  readonly ingredientsInUse: readonly string[];
  /** The shape of bottle for each type of potion. */
  readonly bottleOf: (potionType: string) => string;
  readonly smoky: boolean;
  readonly customers: readonly SeenCustomer[];
  /** Those on the rack, oldest first. */
  readonly potions: readonly SeenPotion[];
  readonly buildings: readonly { readonly serial: Serial; readonly id: string; readonly herbs: number }[];
  /** What finished stories have left on the dresser, oldest first. */
  readonly keepsakes: readonly string[];
  /** From 1. */
  readonly rank: number;
  readonly hasDesk: boolean;
  readonly hasLift: boolean;
  /** null until it wakes. `powered` has the ids of the buildings, and `desk`, whose stations are. */
  readonly hearth: { readonly isOn: boolean; readonly powered: readonly string[] } | null;
  /** 0 to 1. */
  readonly gloom: number;
  /** How many of the cauldron's are open. */
  readonly hooks: number;
  /** Those that hang. */
  readonly charms: readonly SeenCharm[];
  readonly crates: readonly Serial[];
}
