/** What the application and the renderer say to each other. */
import type { Stuff } from '#components/effects/language.ts';
import type { Entrant } from '#components/festivals/shapes.ts';
import type { TowerLook } from '#components/hearth/shapes.ts';
import type { Tableau } from '#components/story/shapes.ts';
import type { GameEvent } from './events.ts';
import type { Point } from './layout.ts';
import type { Serial } from './serial.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export type Fixture =
  'cauldron' | 'spoon' | 'fire' | 'cat' | 'door' | 'bell' | 'teapot' | 'rack' | 'book' | 'desk' | 'hearth' | 'lift';

/** Something in the room that can be pointed at. */
export type Hotspot =
  { readonly kind: Fixture } | { readonly kind: 'customer' | 'building' | 'crate'; readonly serial: Serial };

/** Something whose place on the screen can be asked for. Hooks count from 0. */
export type Anchor = Hotspot | { readonly kind: 'hook'; readonly hook: number };

/** CSS pixels from the top left of the window. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of the window, in CSS pixels. */
export interface ScreenArea extends ScreenPoint {
  readonly width: number;
  readonly height: number;
}

/** What the camera attends to. */
export type Shot = 'room' | 'counter' | 'cauldron' | 'shelves' | 'scene';

/** One line of the trigger playback. */
export interface ToldEffect {
  /** The id of the ingredient, potion type or charm whose effect it is. */
  readonly source: string;
  /** A charm's, counted from 0. */
  readonly hook?: number;
  readonly raised: readonly Stuff[];
  /** False for an effect that fizzled. */
  readonly hasRun: boolean;
  /** Its place in the chain, from 0. */
  readonly position: number;
}

/** What a contest's ceremony has come to. The interface sets the pace, and the picture follows. */
export interface Moment {
  /** `hush` and `flame` are the finale's, before and after the village flame is lit. */
  readonly kind: 'speech' | 'sip' | 'verdict' | 'hush' | 'flame' | 'podium';
  /** Who speaks, or whose potion is tasted. */
  readonly who: Entrant | 'judge';
}

/** At normal speed, how long the last potion takes to reach the village flame. */
export const KINDLING_SECONDS = 1.8;

export interface Frame {
  /** Real seconds since the last frame; 0 while paused. */
  readonly seconds: number;
  /** How far this frame lies between the last tick and the next, 0 to 1. */
  readonly blend: number;
  readonly events: readonly GameEvent[];
  /** Effects that the trigger playback reached this frame. */
  readonly told: readonly ToldEffect[];
  readonly shot: Shot;
  /** The part of the window that the interface leaves free; null for all of it. */
  readonly roomArea: ScreenArea | null;
  /** While the talisman desk is open, the square that its tablet's face must fill. It is drawn in place of the room. */
  readonly tablet: ScreenArea | null;
  /** Likewise the hearth's tray, which is turned on end if the area is taller than it is wide. */
  readonly mantel: ScreenArea | null;
  readonly moment: Moment | null;
  /** During a scene. Its speakers take the customers' place. */
  readonly tableau: Tableau | null;
  /** True in the frame in which a great potion's moment starts. */
  readonly isTriumph: boolean;
  /** Likewise, if its potency is as high as counts go. */
  readonly isCeiling: boolean;
  /** True in a frame in which the player asks for running animations to finish at once. */
  readonly isSkipping: boolean;
  readonly hovered: Hotspot | null;
  /** Multiplies the pace of action animations. */
  readonly animationSpeed: number;
  readonly reducedMotion: boolean;
}

export const BLANK_PICTURE = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/%3E';

/** Pictures photographed from the game's own models, as image addresses. Each is blank until it has developed. */
export interface Art {
  ingredient(id: string): string;
  charm(id: string): string;
  portrait(look: string): string;
  /** The same look, from head to foot. */
  figure(look: string): string;
  /** A building id, or crate, timber, teapot, herbs, coins, cat. */
  prop(id: string): string;
  tower(look: TowerLook, isLit: boolean): string;
  /** A bottle of this shape whose liquid has this CSS colour. */
  potion(colour: string, bottle?: string): string;
}

/** What a contest's interface can ask of its picture. */
export interface FestivalLens {
  /** The keeper is modelled only where she is seen. */
  keepersPortrait(): string;
  /** Whether the canvas shows the green. A slow machine goes on showing the shop for some seconds. */
  isShown(): boolean;
}

/** What the cellar's interface can ask of its picture. Places are in the floor's metres. */
export interface CellarLens {
  /** False while the keeper stands on a floor that is still being built. */
  readonly isReady: boolean;
  toScreen(place: Point, height: number): ScreenPoint;
  placeUnder(point: ScreenPoint): Point | null;
  /** In the latest frame; null for someone who was not in it. */
  headOf(fighter: Serial): (Point & { readonly height: number }) | null;
  /** A photograph of a creature's or a weapon's look, as an image address. */
  pictureOf(look: string): string;
}
