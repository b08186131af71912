/**
 * Gets the scene onto the canvas, at a tier. The context itself has no MSAA, because that could not be changed later;
 * a multisampled target holds the whole picture on the upper tiers, and the cached room on the lowest.
 */
import type { Color, WebGLRenderer } from 'three';
import { Backlog } from './backlog.ts';
import { keepsLastPicture } from './context.ts';
import { DirtyTiles } from './dirty-tiles.ts';
import type { Lighting } from './lighting.ts';
import { PictureWatch } from './picture-watch.ts';
import { LAYERS, type Picture } from './picture.ts';
import type { Tier } from './quality.ts';
import { Replays } from './replay.ts';
import { RoomCache } from './room-cache.ts';
import { SettledCache } from './settled-cache.ts';
import { createTarget, drawLayer, setSamples } from './targets.ts';
import { isSameView } from './view.ts';

export class Screen {
  private readonly watch;
  private readonly replays;
  private readonly room;
  private readonly settled;
  private readonly backlog;
  private readonly keepsLastPicture;
  private readonly dirtyTiles = new DirtyTiles();
  /** For the upper tiers. It and the cached room are large, so only the one in use is kept. */
  private readonly multisampled = createTarget();
  private roomDrawings = 0;
  /** The brew under which the canvas shows the settled picture, pixel for pixel, if it does. */
  private brewOnCanvas: Color | null = null;

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
  ) {
    this.watch = new PictureWatch(lighting);
    this.replays = new Replays(lighting);
    this.room = new RoomCache(gl, lighting, this.replays);
    this.settled = new SettledCache(gl, lighting, this.replays, this.room);
    this.backlog = new Backlog(gl);
    this.keepsLastPicture = keepsLastPicture(gl);
    this.multisampled.resolveDepthBuffer = false;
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
    if (tier.cachesRoom) this.refreshRoom(picture, tier);
    else this.room.dispose();
    if (this.isBusy) return false;
    const { width, height } = cached;
    const isZoomed = !isSameView(picture.view, cached);
    const settings = [width, height, tier.samples, tier.cachesRoom, isZoomed, earlierLight, this.roomDrawings];
    if (!this.watch.hasChanged(scene, camera, settings.map(Number))) return false;

    if (gl.domElement.width !== width || gl.domElement.height !== height) gl.setSize(width, height, false);
    gl.info.reset();
    if (tier.cachesRoom) this.drawOverCaches(picture, isZoomed);
    else this.drawWhole(picture, tier);
    return true;
  }

  dispose(): void {
    this.watch.forget();
    this.backlog.forget();
    for (const owner of [this.room, this.settled, this.replays, this.multisampled, this.dirtyTiles.geometry])
      owner.dispose();
  }

  private refreshRoom(picture: Picture, { samples }: Tier): void {
    const isFirst = this.room.isEmpty;
    if (!this.room.refresh(picture, samples)) return;
    this.multisampled.dispose();
    this.settled.forget();
    if (isFirst) this.settled.rehearse(picture);
    this.backlog.send();
    this.roomDrawings++;
  }

  private drawOverCaches(picture: Picture, isZoomed: boolean): void {
    const { gl, settled, watch, dirtyTiles } = this;
    const { scene, camera, earlierLight } = picture;
    const { brew } = this.lighting.channels;
    const resting = earlierLight === 0 ? watch.settled().filter(({ layers }) => layers.isEnabled(LAYERS.live)) : [];
    const isRedrawn = settled.refresh(picture, resting, watch.isBrewAtRest);
    const isSettled = settled.figures.length > 0;
    const area = !isRedrawn && this.brewOnCanvas?.equals(brew) ? dirtyTiles.geometry : undefined;
    this.brewOnCanvas = isSettled && !isZoomed && this.keepsLastPicture ? brew.clone() : null;

    gl.setRenderTarget(null);
    drawLayer(gl, isSettled ? settled.replay(picture, area) : this.room.replay(picture), camera, LAYERS.live);
    settled.setApart(() => {
      drawLayer(gl, scene, camera, LAYERS.live);
      if (this.brewOnCanvas) dirtyTiles.trace(scene, camera);
    });
  }

  private drawWhole({ scene, camera, cached }: Picture, { samples }: Tier): void {
    const { gl, multisampled, replays } = this;
    multisampled.setSize(cached.width, cached.height);
    setSamples(multisampled, samples);
    gl.setRenderTarget(samples === 0 ? null : multisampled);
    gl.clear();
    camera.layers.set(LAYERS.still);
    camera.layers.enable(LAYERS.live);
    gl.render(scene, camera);
    if (samples === 0) return;
    gl.setRenderTarget(null);
    replays.show(multisampled);
    drawLayer(gl, replays.meshFor('FINISHED'), camera, LAYERS.live);
  }
}
