/** What the application and the renderer say to each other. */
import type { Stuff } from './effects.ts';
import type { GameEvent } from './events.ts';
import type { Serial } from './serial.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export type Fixture = 'cauldron' | 'spoon' | 'fire' | 'cat' | 'door' | 'bell' | 'teapot' | 'rack' | 'book';

/** Something in the room that can be pointed at. */
export type Hotspot =
  { readonly kind: Fixture } | { readonly kind: 'customer' | 'building' | 'crate'; readonly serial: Serial };

/** CSS pixels from the top left of the window. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  /** Real seconds since the last frame; 0 while paused. */
  readonly seconds: number;
  /** How far this frame lies between the last tick and the next, 0 to 1. */
  readonly blend: number;
  readonly events: readonly GameEvent[];
  /** Effects that the trigger playback reached this frame, each by what it raised. */
  readonly sparks: readonly Stuff[];
  readonly hovered: Hotspot | null;
  /** Multiplies the pace of action animations. */
  readonly animationSpeed: number;
  readonly reducedMotion: boolean;
}

/** Pictures photographed from the game's own models, as image addresses. */
export interface Art {
  ingredient(id: string): string;
  portrait(look: string): string;
  /** A building id, or crate, timber, teapot, herbs, coins, cat. */
  prop(id: string): string;
  /** A bottle of this shape whose liquid has this CSS colour. */
  potion(colour: string, bottle?: string): string;
}
