/** The scene, and what the render systems are given to work on. */
import { Color, Mesh, Scene } from 'three';
import type { Anchor, Frame, Hotspot, ScreenPoint } from '#components/core/stage.ts';
import type { BakedExtras, BakedRoom } from '#render/bake/jobs.ts';
import { Hangings } from '#render/charms/hangings.ts';
import { createBackdrop } from '#render/fx/backdrop.ts';
import { createLiquid } from '#render/fx/liquid.ts';
import { Sprites } from '#render/fx/sprites.ts';
import { createSunbeams } from '#render/fx/sunbeams.ts';
import { Decor } from '#render/gpu/decor.ts';
import { FigurePool } from '#render/gpu/figure-pool.ts';
import type { Figure } from '#render/gpu/figure.ts';
import { Framing } from '#render/gpu/framing.ts';
import { Library } from '#render/gpu/library.ts';
import { Lighting } from '#render/gpu/lighting.ts';
import { TIERS } from '#render/gpu/quality.ts';
import { LAYERS } from '#render/gpu/picture.ts';
import { Venue } from '#render/gpu/venue.ts';
import { centreOf, heightOf, type View, widthOf } from '#render/gpu/view.ts';
import type { MovingModel, Triple } from '#render/kit/model.ts';
import type { Shelf } from '#render/models/catalogue.ts';
import { POTS } from '#render/places.ts';
import { CameraMove } from './camera-move.ts';
import { Memory } from './memory.ts';
import { FIXTURE_TARGETS, nearestTarget, sameHotspot, type Target, topOf } from './targets.ts';

/** These never move, so they are drawn with the room, where the low tier antialiases them. */
export const STILL_PIECES = ['cauldron', 'rack', 'book'] as const;

const SHADOW = new Color('#1c0a18');

export class Stage {
  readonly scene = new Scene();
  readonly framing = new Framing();
  /** It outlasts a world, so that the camera glides from the title into a game. */
  readonly cameraMove = new CameraMove();
  readonly backdrop = createBackdrop();
  readonly lighting;
  readonly library;
  readonly figurePool;
  readonly decor;
  readonly hangings;
  readonly sprites;
  readonly liquids;
  readonly shop: Venue;
  venue: Venue;
  memory = new Memory();
  tier = TIERS.high;
  /** What can be pointed at in the latest frame. */
  targets: Target[] = [...FIXTURE_TARGETS];
  /** The cauldron's open hooks, in the latest frame. */
  hooks: readonly Triple[] = [];
  /** Where the most eye-catching thing in the air is, in the latest frame. */
  spectacle: Triple | null = null;

  constructor(readonly room: BakedRoom) {
    this.lighting = new Lighting(room.lamps);
    this.library = new Library(this.lighting);
    this.figurePool = new FigurePool(this.library);
    this.decor = new Decor(this.lighting);
    this.hangings = new Hangings(this.library, this.figurePool);
    this.sprites = new Sprites(this.lighting);
    this.liquids = {
      main: createLiquid(this.lighting, POTS.main, this.lighting.channels.brew),
      steeping: createLiquid(this.lighting, POTS.steeping, new Color()),
    };

    const motionless = [room.shell, ...STILL_PIECES.map((name) => room.pieces[name])];
    this.shop = new Venue(motionless, room, this.lighting, [this.decor.mesh, createSunbeams(this.lighting)]);
    this.venue = this.shop;
    this.backdrop.mesh.layers.set(LAYERS.still);
    this.scene.add(
      this.shop.group,
      this.backdrop.mesh,
      this.figurePool.group,
      this.sprites.group,
      this.liquids.main.mesh,
      this.liquids.steeping.mesh,
    );
  }

  /** Until this is called there are no furnishings, and a customer is modelled when first seen. */
  furnish({ furnishings, cast }: BakedExtras): void {
    this.decor.models = furnishings;
    this.library.stock(cast);
  }

  /** Nothing that was in the air comes along. */
  moveTo(venue: Venue): void {
    if (venue === this.venue) return;
    this.scene.remove(this.venue.group).add(venue.group);
    this.lighting.useLamps(venue.lights.lamps);
    this.venue = venue;
    this.memory = new Memory();
  }

  /** A catalogue model, at the tier's detail. */
  model(shelf: Shelf, id: string): MovingModel {
    return this.library.find(shelf, id, this.tier.detail);
  }

  /** Points the lens, and the backdrop with it. */
  show(view: View): void {
    const { x, y } = centreOf(view);
    this.framing.show(view);
    this.backdrop.uniforms.view.value.set(x, y, widthOf(view) / 2, heightOf(view) / 2);
  }

  hotspots(): Hotspot[] {
    return this.targets.map(({ hotspot }) => hotspot);
  }

  pick(point: ScreenPoint): Hotspot | null {
    const { framing } = this;
    return nearestTarget(this.targets, framing.camera.position, framing.sightThrough(point))?.hotspot ?? null;
  }

  anchorOf(anchor: Anchor): ScreenPoint | null {
    if (anchor.kind === 'hook') {
      const hook = this.hooks.at(anchor.hook);
      return hook ? this.framing.toScreen(hook) : null;
    }
    const target = this.targets.find((candidate) => sameHotspot(anchor, candidate.hotspot));
    return target ? this.framing.toScreen(topOf(target)) : null;
  }

  /** Makes a figure answer to the pointer for this frame. */
  offer(figure: Figure, target: Target, hovered: Hotspot | null): void {
    this.targets.push(target);
    figure.highlight(sameHotspot(hovered, target.hotspot));
  }

  castShadow([x, y, z]: Triple, size: number): void {
    // Clear of the rug and the counter's cloth.
    this.sprites.add('shadow', { at: [x, y + 0.025, z], size, colour: SHADOW, strength: 0.5 });
  }

  dispose(): void {
    this.figurePool.dispose();
    this.shop.dispose();
    this.scene.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      object.geometry.dispose();
      object.material.dispose();
    });
  }
}

/** The share of the way to its goal that an eased value moves this frame; `rate` is per second. */
export function easing({ memory }: Stage, frame: Frame, rate: number): number {
  const isInstant = memory.isFirstFrame || frame.reducedMotion || frame.isSkipping;
  return isInstant ? 1 : 1 - Math.exp(-rate * frame.seconds);
}

/** 1, or 0 when the player has asked for less motion. */
export function livelinessOf(frame: Frame): number {
  return frame.reducedMotion ? 0 : 1;
}
