/** The low tier's second picture: the room with the figures that rest in it. Most of a busy shop's triangles are those. */
import { type BufferGeometry, Color, LinearFilter, NearestFilter, type Object3D, type WebGLRenderer } from 'three';
import type { Lighting } from './lighting.ts';
import { LAYERS, type Picture } from './picture.ts';
import type { Replays } from './replay.ts';
import type { RoomCache } from './room-cache.ts';
import { createTarget, drawLayer } from './targets.ts';
import { isSameView, sharesOf } from './view.ts';

export class SettledCache {
  figures: readonly Object3D[] = [];
  private readonly target = createTarget();
  private readonly litBy = new Color();

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
    private readonly replays: Replays,
    private readonly room: RoomCache,
  ) {}

  /**
   * Returns whether it drew the picture again, which costs as much as three frames. A figure that has woken cannot wait
   * for that, but a newcomer and a new colour can, until the brew has stopped changing.
   */
  refresh(picture: Picture, resting: readonly Object3D[], isBrewAtRest: boolean): boolean {
    this.filterFor(picture);
    const { figures, litBy } = this;
    const { brew } = this.lighting.channels;
    const isWrong = figures.some((figure) => !resting.includes(figure));
    const isBehind = resting.length > figures.length || !brew.equals(litBy);
    if (!isWrong && !(isBehind && (isBrewAtRest || figures.length === 0))) return false;
    this.figures = resting;
    if (resting.length === 0) return false;

    litBy.copy(brew);
    this.copyRoom(picture);
    this.setApart(() =>
      picture.asCached(() =>
        this.lighting.whileCaching(litBy, () => drawLayer(this.gl, picture.scene, picture.camera, LAYERS.settled)),
      ),
    );
    return true;
  }

  /** Calls `draw` with its figures off the live layer. */
  setApart(draw: () => void): void {
    for (const { layers } of this.figures) layers.set(LAYERS.settled);
    draw();
    for (const { layers } of this.figures) layers.set(LAYERS.live);
  }

  /** What to draw to show it in the picture's view: all of it, or an area. */
  replay({ view, cached }: Picture, area?: BufferGeometry): Object3D {
    this.replays.show(this.target, this.litBy, sharesOf(view, cached));
    return isSameView(view, cached) ? this.replays.meshFor('SETTLED', area) : this.replays.meshFor('CHANGING');
  }

  /** Software WebGL compiles a shader at its first draw. Off screen, the page need not wait for that. */
  rehearse(picture: Picture): void {
    const { gl, replays } = this;
    this.filterFor(picture);
    this.copyRoom(picture);
    for (const object of [replays.meshFor('CHANGING'), replays.meshFor('SETTLED'), picture.scene])
      drawLayer(gl, object, picture.camera, LAYERS.live);
  }

  forget(): void {
    this.figures = [];
  }

  dispose(): void {
    this.forget();
    this.target.dispose();
  }

  private copyRoom({ camera, cached }: Picture): void {
    this.target.setSize(cached.width, cached.height);
    this.gl.setRenderTarget(this.target);
    this.lighting.whileCaching(this.litBy, () => drawLayer(this.gl, this.room.copy(), camera, LAYERS.live));
  }

  /** It is filtered only while it is zoomed. three.js reads the filter only when it makes the target. */
  private filterFor({ view, cached }: Picture): void {
    const { texture } = this.target;
    const filter = isSameView(view, cached) ? NearestFilter : LinearFilter;
    if (texture.magFilter === filter) return;
    texture.minFilter = texture.magFilter = filter;
    this.dispose();
  }
}
