/** The low tier's first picture: the room alone, multisampled, with its depth. */
import type { Object3D, WebGLRenderer } from 'three';
import type { Lighting } from './lighting.ts';
import { type CacheInputs, LAYERS, type Picture } from './picture.ts';
import { NO_BREW, type Replays } from './replay.ts';
import { createTarget, drawLayer, setSamples } from './targets.ts';
import { covers, isSameView, sharesOf, type View } from './view.ts';

export class RoomCache {
  private drawn: CacheInputs | null = null;
  private target = createTarget();
  /** The room as it was before the hour changed. It takes no memory until it is needed. */
  private earlierTarget = createTarget();
  private earlierView: View | null = null;

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
    private readonly replays: Replays,
  ) {}

  get isEmpty(): boolean {
    return this.drawn === null;
  }

  /** Draws the room, unless it was last drawn from the same inputs. Returns whether it did. */
  refresh(picture: Picture, samples: number): boolean {
    const { scene, camera, cached, earlierLight } = picture;
    const { gl, drawn } = this;
    const names = Object.keys(cached) as (keyof CacheInputs)[];
    if (names.every((name) => drawn?.[name] === cached[name])) return false;
    if (!drawn || earlierLight === 0) {
      this.earlierView = null;
    } else if (drawn.hour !== cached.hour || drawn.gloom !== cached.gloom) {
      [this.target, this.earlierTarget] = [this.earlierTarget, this.target];
      this.earlierView = drawn;
    }
    this.drawn = cached;

    this.target.setSize(cached.width, cached.height);
    setSamples(this.target, cached.isPassing ? 0 : samples);
    gl.setRenderTarget(this.target);
    gl.clear();
    picture.asCached(() => this.lighting.whileCaching(NO_BREW, () => drawLayer(gl, scene, camera, LAYERS.still)));
    return true;
  }

  /** What to draw to copy it pixel for pixel. */
  copy(): Object3D {
    this.replays.show(this.target);
    return this.replays.meshFor('RESTING');
  }

  /** What to draw to show it in the picture's view and light. */
  replay({ view, cached, earlierLight }: Picture): Object3D {
    const { replays } = this;
    // A fade is cut short once the camera sees past the edge of the earlier picture.
    if (this.earlierView && !covers(this.earlierView, view)) this.earlierView = null;
    const isFading = this.earlierView !== null && earlierLight > 0;
    if (!isFading && isSameView(view, cached)) return this.copy();
    replays.show(this.target, NO_BREW, sharesOf(view, cached));
    if (this.earlierView) replays.fadeFrom(this.earlierTarget, sharesOf(view, this.earlierView), earlierLight);
    return replays.meshFor('CHANGING');
  }

  dispose(): void {
    this.drawn = null;
    this.target.dispose();
    this.earlierTarget.dispose();
  }
}
