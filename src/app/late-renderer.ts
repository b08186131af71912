/** Stands in for the renderer while its code loads and the room is baked, so that the title need not wait for either. */
import { type ReadonlySignal, signal } from '@preact/signals';
import { BLANK_PICTURE, type FestivalLens, type Quality } from '#components/core/stage.ts';
import { bakeInWorker } from '#render/bake/in-worker.ts';
import type { ShopRenderer, BareRenderer } from '#render/renderer.ts';
import { artFrom } from '#src/ui/gallery.ts';

export interface LateRenderer extends ShopRenderer {
  /** Whether the first picture has been drawn. */
  readonly isReady: ReadonlySignal<boolean>;
  /** The share of the work toward it that is done. */
  readonly progress: ReadonlySignal<number>;
  /** Rejects when there is no WebGL. */
  load(): Promise<void>;
}

/** Baking is most of the wait, and compiling the shaders is the rest. */
const SHARE_OF_BAKING = 0.85;
const NOTHING_DRAWN = { drawCalls: 0, triangles: 0, geometries: 0, textures: 0 };

/** Each method reads a signal, so an effect or a picture that asked too early is run again once it is ready. */
export function lateRenderer(canvas: HTMLCanvasElement, quality: Quality | 'auto'): LateRenderer {
  const real = signal<ShopRenderer | null>(null);
  const isReady = signal(false);
  const developed = signal(0);
  const isGreenShown = signal(false);
  const progress = signal(0);
  // At once, since it takes longest and has a core to itself. `load` tells of a failure.
  const room = bakeInWorker('room', (share) => (progress.value = share * SHARE_OF_BAKING));
  room.then(() => (progress.value = SHARE_OF_BAKING)).catch(() => null);
  let green: FestivalLens | undefined;
  let loading: Promise<BareRenderer> | undefined;
  function loaded(): Promise<BareRenderer> {
    loading ??= import('#render/renderer.ts').then(
      async ({ createRenderer }) => (real.value = await createRenderer(canvas, quality, room, () => developed.value++)),
    );
    return loading;
  }
  const awaited = (picture: string) => (picture === BLANK_PICTURE ? `${picture}#${developed.value}` : picture);
  return {
    isReady,
    progress,
    async load() {
      await (await loaded()).furnish();
    },
    draw(world, frame) {
      real.value?.draw(world, frame);
      isReady.value ||= (real.value?.stats().drawCalls ?? 0) > 0;
      isGreenShown.value = green?.isShown() ?? false;
    },
    pick: (point) => real.value?.pick(point) ?? null,
    hotspots: () => real.value?.hotspots() ?? [],
    anchorOf: (hotspot) => real.value?.anchorOf(hotspot) ?? null,
    art: artFrom((_key, take) => awaited(real.value ? take(real.value.art) : BLANK_PICTURE)),
    openCellar: async () => (await loaded()).openCellar(),
    async openFestival(number) {
      const lens = await (await loaded()).openFestival(number);
      green = lens;
      return { keepersPortrait: () => awaited(lens.keepersPortrait()), isShown: () => isGreenShown.value };
    },
    setContent: (content) => real.value?.setContent(content),
    setQuality: (next) => real.value?.setQuality(next),
    quality: () => real.value?.quality() ?? 'low',
    stats: () => real.value?.stats() ?? NOTHING_DRAWN,
    dispose: () => real.value?.dispose(),
  };
}
