/** What the cellar's picture remembers between frames. None of it is game state. */
import { type Color, type Quaternion, Vector3 } from 'three';
import type { Serial } from '#components/core/serial.ts';
import { Dice } from '#render/kit/dice.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Particle } from '#render/shop/memory.ts';

export interface Shard {
  readonly row: number;
  readonly colour: Color;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly rotation: Quaternion;
  /** Its axis, as long as its radians a second. */
  readonly spin: Vector3;
  age: number;
}

/** A ring that spreads over the ground, with a flash of light. */
interface Ripple {
  readonly at: Triple;
  readonly radius: number;
  readonly colour: Color;
  readonly born: number;
}

/** How a fighter has been moving. */
export interface Gait {
  heading: number;
  /** Radians of the walking cycle. */
  stride: number;
  hitAt: number;
  noticedAt: number;
}

export class CellarMemory {
  readonly dice = new Dice(5);
  time = 0;
  particles: Particle[] = [];
  shards: Shard[] = [];
  ripples: Ripple[] = [];
  /** How hard the camera shakes, from 0 to 1. */
  jolt = 0;
  /** Where the camera looks; null before the first frame, which is a cut. */
  focus: Vector3 | null = null;
  zoom = 1;
  /** How black the picture is, and how dark the floor, from 0 to 1. */
  blackout = 1;
  floorGloom = 1;
  /** Where the lift that the keeper rides is, and how high it was when it turned back. */
  readonly lift = new Vector3();
  turnedAtHeight = 0;
  /** The colour of the latest spell that made each kind of projectile, for its burst. */
  readonly spellColours = new Map<string, string>();
  private readonly gaits = new Map<Serial, Gait>();

  leaveFloor(): void {
    this.particles = [];
    this.shards = [];
    this.ripples = [];
    this.gaits.clear();
  }

  gaitOf(serial: Serial, heading = 0): Gait {
    const gait = this.gaits.get(serial) ?? { heading, stride: serial, hitAt: -Infinity, noticedAt: -Infinity };
    this.gaits.set(serial, gait);
    return gait;
  }
}
