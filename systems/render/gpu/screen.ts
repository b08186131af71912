/**
 * Gets the scene onto the canvas, at a tier. The context itself has no MSAA, because that could not be changed later;
 * a multisampled target holds the whole picture on the upper tiers, and the cached room on the lowest.
 */
import {
  type Camera,
  DepthTexture,
  LinearFilter,
  type MagnificationTextureFilter,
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
import { createReplays } from './replay.ts';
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

function createTarget(filter: MagnificationTextureFilter = LinearFilter): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1), minFilter: filter, magFilter: filter });
}

export class Screen {
  private readonly cache = new RoomCache();
  private readonly watch = new PictureWatch();
  private readonly replays;
  private target = createTarget();
  /** The cached room as it was before the hour changed. It takes no memory until it is needed. */
  private earlierTarget = createTarget();
  private earlierView: View | null = null;
  /** The room with the figures that have come to rest in it, and their ids. Most of a busy shop's triangles are those. */
  private readonly settledTarget = createTarget(NearestFilter);
  private settledIds = '';
  private readonly dirtyTiles = new DirtyTiles();
  private readonly keepsLastPicture;
  private readonly backlog;

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
  ) {
    this.replays = createReplays(lighting, this.dirtyTiles.geometry);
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
      this.drawToCanvas(this.replays.meshes.finished, camera);
    }
    return true;
  }

  dispose(): void {
    this.cache.forget();
    this.watch.forget();
    this.backlog.forget();
    for (const target of [this.target, this.earlierTarget, this.settledTarget]) target.dispose();
    for (const { geometry, material } of Object.values(this.replays.meshes)) {
      geometry.dispose();
      material.dispose();
    }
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
    this.watch.forget();
  }

  /** Software WebGL compiles a shader at its first draw. Off screen, the page need not wait for that. */
  private rehearse({ scene, camera, cached }: Picture): void {
    this.settledTarget.setSize(cached.width, cached.height);
    this.gl.setRenderTarget(this.settledTarget);
    this.replays.show(this.target);
    const { resting, changing, settled } = this.replays.meshes;
    for (const object of [changing, settled, resting, scene]) this.draw(object, camera, LAYERS.live);
  }

  private drawOverRoom(picture: Picture, isZoomed: boolean): void {
    const { gl, replays, settledTarget } = this;
    const { scene, camera, cached, earlierLight } = picture;
    const isAtRest = !isZoomed && earlierLight === 0;
    const settled = isAtRest ? this.watch.settled().filter(({ layers }) => layers.isEnabled(LAYERS.live)) : [];
    const ids = settled.map(({ id }) => id).join();
    for (const { layers } of settled) layers.set(LAYERS.settled);

    if (ids !== '' && ids !== this.settledIds) {
      settledTarget.setSize(cached.width, cached.height);
      gl.setRenderTarget(settledTarget);
      this.draw(this.roomReplay(picture, isZoomed), camera, LAYERS.live);
      this.draw(scene, camera, LAYERS.settled);
    }
    const isOnCanvas = ids === this.settledIds && this.keepsLastPicture;
    const settledReplay = isOnCanvas ? replays.meshes.smudged : replays.meshes.settled;
    this.settledIds = ids;
    if (ids !== '') replays.show(settledTarget);
    this.drawToCanvas(ids === '' ? this.roomReplay(picture, isZoomed) : settledReplay, camera);
    this.drawToCanvas(scene, camera);
    if (this.keepsLastPicture) this.dirtyTiles.trace(scene, camera);
    for (const { layers } of settled) layers.set(LAYERS.live);
  }

  private roomReplay({ view, cached, earlierLight }: Picture, isZoomed: boolean): Object3D {
    const { uniforms, meshes } = this.replays;
    this.replays.show(this.target);
    // A fade is cut short once the camera sees past the edge of the earlier picture.
    if (this.earlierView && !covers(this.earlierView, view)) this.earlierView = null;
    const earlierShare = this.earlierView ? earlierLight : 0;
    uniforms.crop.value.fromArray(sharesOf(view, cached));
    uniforms.earlierCrop.value.fromArray(sharesOf(view, this.earlierView ?? COMPOSITION));
    uniforms.earlierColours.value = (this.earlierView ? this.earlierTarget : this.target).texture;
    uniforms.earlierShare.value = earlierShare;
    return isZoomed || earlierShare > 0 ? meshes.changing : meshes.resting;
  }

  private drawToTarget({ scene, camera, cached }: Picture, tier: Tier): void {
    const { gl, target } = this;
    const { caching } = this.lighting.uniforms;
    target.setSize(cached.width, cached.height);
    const samples = tier.cachesRoom && cached.isPassing ? 0 : tier.samples;
    if (target.samples !== samples) {
      target.dispose();
      target.samples = samples;
    }
    target.resolveDepthBuffer = tier.cachesRoom;
    camera.layers.set(LAYERS.still);
    if (!tier.cachesRoom) camera.layers.enable(LAYERS.live);
    caching.value = tier.cachesRoom;
    gl.setRenderTarget(target);
    gl.clear();
    gl.render(scene, camera);
    caching.value = false;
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
