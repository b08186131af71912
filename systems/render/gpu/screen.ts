/**
 * Gets the scene onto the canvas, at a tier. The context itself has no MSAA, because that could not be changed later;
 * a multisampled target holds the whole picture on the upper tiers, and the cached room on the lowest.
 */
import {
  type Camera,
  Color,
  DepthTexture,
  LinearFilter,
  NearestFilter,
  type Object3D,
  type Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Backlog } from './backlog.ts';
import { keepsLastPicture } from './context.ts';
import { DirtyTiles } from './dirty-tiles.ts';
import { COMPOSITION } from './framing.ts';
import type { Lighting } from './lighting.ts';
import { PictureWatch } from './picture-watch.ts';
import type { Size, Tier } from './quality.ts';
import { NO_BREW, Replays } from './replay.ts';
import { SettledCache } from './settled-cache.ts';
import { covers, isSameView, sharesOf, type View } from './view.ts';

/** The room is still. What is live is settled only for the length of one drawing, and only on the lowest tier. */
export const LAYERS = { live: 0, still: 1, settled: 2 } as const;

/** Everything that the cached room depends on. Whatever can move or light up is drawn live instead. */
interface CacheInputs extends Size, View {
  readonly hour: number;
  readonly gloom: number;
  readonly decor: string;
  /** A picture that is only seen in a glide goes without MSAA, which is most of its cost. */
  readonly isPassing: boolean;
}

export interface Picture {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly view: View;
  readonly cached: CacheInputs;
  /** How much of the light before the latest change of hour is left, from 1 to 0. */
  readonly earlierLight: number;
  /** Calls `draw` with the camera and the light set as `cached` describes them. */
  asCached(draw: () => void): void;
}

/** A picture of somewhere other than the room, of which nothing is cached. */
export function wholePicture(scene: Scene, camera: Camera, pixels: Size): Picture {
  const cached = { ...pixels, ...COMPOSITION, hour: 0, gloom: 0, decor: '', isPassing: false };
  return { scene, camera, view: COMPOSITION, cached, earlierLight: 0, asCached: (draw) => draw() };
}

export class RoomCache {
  private drawn: CacheInputs | null = null;

  /** Calls `redraw`, with the inputs that it replaces, unless the cache was last drawn from the same ones. */
  refresh(inputs: CacheInputs, redraw: (replaced: CacheInputs | null) => void): void {
    const names = Object.keys(inputs) as (keyof CacheInputs)[];
    if (names.every((name) => this.drawn?.[name] === inputs[name])) return;
    redraw(this.drawn);
    this.drawn = inputs;
  }

  forget(): void {
    this.drawn = null;
  }
}

const createTarget = () => new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });

export class Screen {
  private readonly cache = new RoomCache();
  private readonly watch;
  private readonly replays;
  private target = createTarget();
  /** The cached room as it was before the hour changed. It takes no memory until it is needed. */
  private earlierTarget = createTarget();
  private earlierView: View | null = null;
  private roomDrawings = 0;
  /** The room with the figures that have come to rest in it. Most of a busy shop's triangles are those. */
  private readonly settledTarget = createTarget();
  private readonly settled = new SettledCache();
  /** The brew under which the canvas shows the settled picture, pixel for pixel, if it does. */
  private brewOnCanvas: Color | null = null;
  private readonly dirtyTiles = new DirtyTiles();
  private readonly keepsLastPicture;
  private readonly backlog;

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
  ) {
    this.watch = new PictureWatch(lighting);
    this.replays = new Replays(lighting);
    this.keepsLastPicture = keepsLastPicture(gl);
    this.backlog = new Backlog(gl);
  }

  /** While the room's cache is being redrawn the canvas keeps its last picture, and the page stays responsive. */
  get isBusy(): boolean {
    return this.backlog.isUnderWay();
  }

  /** Holds the next frame back until the GPU has done all that it has been given. */
  awaitGpu(): void {
    this.backlog.send();
  }

  /** Returns false when the canvas was left as it is: it shows this picture already, or nothing can be shown yet. */
  present(picture: Picture, tier: Tier): boolean {
    const { gl } = this;
    const { scene, camera, cached, earlierLight } = picture;
    if (gl.getContext().isContextLost() || this.isBusy) return false;
    if (tier.cachesRoom) this.cache.refresh(cached, (replaced) => this.redrawRoom(picture, tier, replaced));
    if (this.isBusy) return false;
    const { width, height } = cached;
    const isZoomed = !isSameView(picture.view, cached);
    const settings = [width, height, tier.samples, Number(tier.cachesRoom), Number(isZoomed), earlierLight];
    settings.push(this.roomDrawings);
    if (!this.watch.hasChanged(scene, camera, settings)) return false;

    if (gl.domElement.width !== width || gl.domElement.height !== height) gl.setSize(width, height, false);
    gl.info.reset();
    if (tier.cachesRoom) {
      this.drawOverRoom(picture, isZoomed);
    } else if (tier.samples === 0) {
      this.cache.forget();
      gl.setRenderTarget(null);
      gl.clear();
      this.drawToCanvas(scene, camera);
    } else {
      this.cache.forget();
      this.drawToTarget(picture, tier);
      this.replays.show(this.target);
      this.drawToCanvas(this.replays.meshFor('FINISHED'), camera);
    }
    return true;
  }

  dispose(): void {
    this.cache.forget();
    this.watch.forget();
    this.backlog.forget();
    for (const target of [this.target, this.earlierTarget, this.settledTarget]) target.dispose();
    this.replays.dispose();
    this.dirtyTiles.geometry.dispose();
  }

  private redrawRoom(picture: Picture, tier: Tier, replaced: CacheInputs | null): void {
    if (!replaced || picture.earlierLight === 0) {
      this.earlierView = null;
    } else if (replaced.hour !== picture.cached.hour || replaced.gloom !== picture.cached.gloom) {
      [this.target, this.earlierTarget] = [this.earlierTarget, this.target];
      this.earlierView = replaced;
    }
    picture.asCached(() => this.drawToTarget(picture, tier));
    if (!replaced) this.rehearse(picture);
    this.backlog.send();
    this.settled.forget();
    this.roomDrawings++;
  }

  /** Software WebGL compiles a shader at its first draw. Off screen, the page need not wait for that. */
  private rehearse({ scene, camera, cached }: Picture): void {
    this.settledTarget.setSize(cached.width, cached.height);
    this.gl.setRenderTarget(this.settledTarget);
    this.replays.show(this.target);
    for (const kind of ['CHANGING', 'SETTLED', 'RESTING'] as const)
      this.draw(this.replays.meshFor(kind), camera, LAYERS.live);
    this.draw(scene, camera, LAYERS.live);
  }

  private drawOverRoom(picture: Picture, isZoomed: boolean): void {
    const { settled, watch } = this;
    const { scene, camera, earlierLight } = picture;
    const { brew } = this.lighting.channels;
    const resting = earlierLight === 0 ? watch.settled().filter(({ layers }) => layers.isEnabled(LAYERS.live)) : [];
    this.filterSettled(isZoomed);
    const isOutdated = settled.follow(resting, brew, watch.isBrewAtRest);
    for (const { layers } of settled.figures) layers.set(LAYERS.settled);
    if (isOutdated) this.redrawSettled(picture);

    const isSettled = settled.figures.length > 0;
    this.drawToCanvas(isSettled ? this.settledReplay(picture, isZoomed) : this.roomReplay(picture, isZoomed), camera);
    this.drawToCanvas(scene, camera);
    this.brewOnCanvas = isSettled && !isZoomed && this.keepsLastPicture ? brew.clone() : null;
    if (this.brewOnCanvas) this.dirtyTiles.trace(scene, camera);
    for (const { layers } of settled.figures) layers.set(LAYERS.live);
  }

  /** The settled picture is filtered only while it is zoomed. three.js sets a filter when it makes the target. */
  private filterSettled(isZoomed: boolean): void {
    const { texture } = this.settledTarget;
    const filter = isZoomed ? LinearFilter : NearestFilter;
    if (texture.magFilter === filter) return;
    texture.minFilter = texture.magFilter = filter;
    this.settledTarget.dispose();
    this.settled.forget();
  }

  private redrawSettled({ scene, camera, cached, asCached }: Picture): void {
    const { replays, settledTarget } = this;
    settledTarget.setSize(cached.width, cached.height);
    this.gl.setRenderTarget(settledTarget);
    replays.show(this.target);
    asCached(() =>
      this.lighting.whileCaching(this.settled.brew, () => {
        this.draw(replays.meshFor('RESTING'), camera, LAYERS.live);
        this.draw(scene, camera, LAYERS.settled);
      }),
    );
    this.brewOnCanvas = null;
  }

  private settledReplay({ view, cached }: Picture, isZoomed: boolean): Object3D {
    const { replays, settled } = this;
    const { brew } = this.lighting.channels;
    replays.show(this.settledTarget, settled.brew);
    replays.uniforms.crop.value.fromArray(sharesOf(view, cached));
    replays.uniforms.earlierShare.value = 0;
    if (isZoomed) return replays.meshFor('CHANGING');
    const area = this.brewOnCanvas?.equals(brew) ? this.dirtyTiles.geometry : undefined;
    return replays.meshFor('SETTLED', area);
  }

  private roomReplay({ view, cached, earlierLight }: Picture, isZoomed: boolean): Object3D {
    const { replays } = this;
    const { uniforms } = replays;
    replays.show(this.target);
    // A fade is cut short once the camera sees past the edge of the earlier picture.
    if (this.earlierView && !covers(this.earlierView, view)) this.earlierView = null;
    const earlierShare = this.earlierView ? earlierLight : 0;
    uniforms.crop.value.fromArray(sharesOf(view, cached));
    uniforms.earlierCrop.value.fromArray(sharesOf(view, this.earlierView ?? COMPOSITION));
    uniforms.earlierColours.value = (this.earlierView ? this.earlierTarget : this.target).texture;
    uniforms.earlierShare.value = earlierShare;
    return replays.meshFor(isZoomed || earlierShare > 0 ? 'CHANGING' : 'RESTING');
  }

  private drawToTarget({ scene, camera, cached }: Picture, tier: Tier): void {
    const { gl, target } = this;
    target.setSize(cached.width, cached.height);
    const samples = tier.cachesRoom && cached.isPassing ? 0 : tier.samples;
    if (target.samples !== samples) {
      target.dispose();
      target.samples = samples;
    }
    target.resolveDepthBuffer = tier.cachesRoom;
    camera.layers.set(LAYERS.still);
    if (!tier.cachesRoom) camera.layers.enable(LAYERS.live);
    gl.setRenderTarget(target);
    gl.clear();
    if (tier.cachesRoom) this.lighting.whileCaching(NO_BREW, () => gl.render(scene, camera));
    else gl.render(scene, camera);
  }

  private drawToCanvas(object: Object3D, camera: Camera): void {
    this.gl.setRenderTarget(null);
    this.draw(object, camera, LAYERS.live);
  }

  private draw(object: Object3D, camera: Camera, layer: number): void {
    camera.layers.set(layer);
    this.gl.render(object, camera);
  }
}
