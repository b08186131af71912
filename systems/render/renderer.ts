/** The renderer as the application sees it. */
import type { Content } from '#components/core/content.ts';
import type {
  Anchor,
  Art,
  CellarLens,
  FestivalLens,
  Frame,
  Hotspot,
  Quality,
  ScreenPoint,
} from '#components/core/stage.ts';
import type { World } from '#components/world.ts';
import { isDelving } from '#systems/cellar/index.ts';
import { bakeInWorker } from './bake/in-worker.ts';
import type { BakedRoom } from './bake/jobs.ts';
import type { CellarScene } from './cellar/cellar-scene.ts';
import { CloseUps } from './close-ups.ts';
import type { FestivalScene } from './festivals/festival-scene.ts';
import { findGpuName, openWebGl } from './gpu/context.ts';
import { Governor } from './gpu/governor.ts';
import { Photographer } from './gpu/photographer.ts';
import { bufferSize, firstQualityOn, isPixelForPixel, TIERS } from './gpu/quality.ts';
import { Screen } from './gpu/screen.ts';
import { runFrame } from './schedule.ts';
import { Memory } from './shop/memory.ts';
import { observe } from './shop/observe.ts';
import { pictureOf } from './shop/picture.ts';
import { Stage } from './shop/stage.ts';

interface RenderStats {
  /** Draw calls and triangles are those of the latest frame that was drawn. */
  readonly drawCalls: number;
  readonly triangles: number;
  readonly geometries: number;
  readonly textures: number;
}

export interface ShopRenderer {
  /** Only reads the world, which may be a different one from frame to frame. */
  draw(world: World, frame: Frame): void;
  pick(point: ScreenPoint): Hotspot | null;
  /** All that can be pointed at in the latest frame: the fixtures, then customers, buildings and a crate, oldest first. */
  hotspots(): readonly Hotspot[];
  /** The point just above the thing, or null when it is not in the room. */
  anchorOf(anchor: Anchor): ScreenPoint | null;
  readonly art: Art;
  /** Loads the cellar's code and models. Call it once; until it resolves, a world with a run in it is not drawn. */
  openCellar(): Promise<CellarLens>;
  /** Loads and builds the green of this festival, from 1 to 4, in place of any other. Until then a contest is drawn in the shop. */
  openFestival(number: number): Promise<FestivalLens>;
  /** Says how the ingredients and charms that have no model look. Call it before drawing a world of that content. */
  setContent(content: Content): void;
  setQuality(quality: Quality | 'auto'): void;
  quality(): Quality;
  stats(): RenderStats;
  dispose(): void;
}

export interface BareRenderer extends ShopRenderer {
  /** Bakes what the first picture can do without. Call it once. */
  furnish(): Promise<void>;
}

/** The canvas must fill the window. Rejects when there is no WebGL. `onDeveloped` tells of each new piece of art. */
export async function createRenderer(
  canvas: HTMLCanvasElement,
  wanted: Quality | 'auto',
  room: Promise<BakedRoom>,
  onDeveloped: () => void,
): Promise<BareRenderer> {
  const gpu = findGpuName();
  const gl = openWebGl(canvas, gpu);
  const stage = new Stage(await room);
  const screen = new Screen(gl, stage.lighting);
  const governor = new Governor(firstQualityOn(gpu));
  const quality = () => (wanted === 'auto' ? governor.quality : wanted);
  let lastDrawnAt: number | null = null;
  // On the low tier a photograph is long work, like the room's cache.
  const onExposed = () => TIERS[quality()].cachesRoom && screen.awaitGpu();
  const art = new Photographer(gl, stage.library, onExposed, onDeveloped);
  stage.library.charms.onLoaded = onDeveloped;
  const closeUps = new CloseUps();
  let cellar: CellarScene | null = null;
  let festival: FestivalScene | null = null;
  let festivalsOpened = 0;
  let isGreenShown = false;
  let lastWorld: World | null = null;
  let lastStats = { drawCalls: 0, triangles: 0 };

  // three.js uploads whatever was released when it is next drawn, so this is all that a lost context needs.
  function release(): void {
    for (const owner of [art, screen, stage, closeUps, cellar, festival]) owner?.dispose();
  }
  canvas.addEventListener('webglcontextlost', release);

  function followCanvas(): void {
    stage.framing.size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
  }
  followCanvas();

  function drawShop(world: World, frame: Frame): boolean {
    // A glide waits for the room's cache, instead of being over before it can be shown. At 0 it would be cut.
    const seconds = screen.isBusy ? Math.min(frame.seconds, Number.EPSILON) : frame.seconds;
    const sceneState = observe(world, frame.blend);
    const pixels = bufferSize(stage.tier, stage.framing.size, devicePixelRatio);
    const green = festival?.draw(world, { ...frame, seconds }, sceneState, pixels);
    if (green) return screen.present(green, stage.tier);
    if (stage.venue !== stage.shop) festival?.dispose();
    stage.moveTo(stage.shop);
    runFrame(stage, { ...frame, seconds }, sceneState);
    // A close-up is a still picture, so every tier can afford to draw it whole and smooth.
    const closeUp = closeUps.pictureFor(frame, stage.framing.size, pixels);
    return screen.present(closeUp ?? pictureOf(stage, pixels), closeUp ? TIERS.high : stage.tier);
  }

  function drawCellar(world: World, frame: Frame): boolean {
    if (!cellar) return false;
    cellar.draw(world, frame, stage.framing.size);
    const { picture, tier } = cellar.pictureAt(stage.tier);
    return screen.present(picture, tier);
  }

  function timeFrame(isDrawn: boolean): void {
    const now = performance.now();
    if (isDrawn && lastDrawnAt !== null && wanted === 'auto') governor.note(now - lastDrawnAt);
    lastDrawnAt = isDrawn ? now : null;
  }

  return {
    async furnish() {
      stage.furnish(await bakeInWorker('extras'));
    },
    draw(world, frame) {
      const isBelow = isDelving(world);
      if (world !== lastWorld || !isBelow) cellar?.leave();
      if (world !== lastWorld) stage.memory = new Memory();
      lastWorld = world;
      followCanvas();
      stage.tier = TIERS[quality()];
      const isDrawn = (isBelow ? drawCellar : drawShop)(world, frame);
      timeFrame(isDrawn);
      canvas.style.imageRendering = isPixelForPixel(canvas, stage.framing.size, devicePixelRatio) ? 'pixelated' : '';
      if (!isDrawn) return;
      isGreenShown = stage.venue !== stage.shop;
      lastStats = { drawCalls: gl.info.render.calls, triangles: gl.info.render.triangles };
    },
    async openCellar() {
      const { createCellarScene } = await import('./cellar/cellar-scene.ts');
      cellar = await createCellarScene(
        { borrow: (shelf, id) => stage.model(shelf, id), photograph: art.model },
        stage.tier,
      );
      return cellar;
    },
    async openFestival(number) {
      const turn = ++festivalsOpened;
      const { createFestivalScene } = await import('./festivals/festival-scene.ts');
      const scene = await createFestivalScene(stage, number);
      // Another may have been asked for while this one was built.
      if (turn === festivalsOpened) {
        festival?.dispose();
        festival = scene;
      }
      return { keepersPortrait: () => art.face(scene.green.keeper), isShown: () => isGreenShown };
    },
    pick: (point) => stage.pick(point),
    hotspots: () => stage.hotspots(),
    anchorOf: (anchor) => stage.anchorOf(anchor),
    art,
    setContent(content) {
      stage.library.charms.useContent(content);
      for (const model of stage.library.useIngredients(content.ingredients.values())) stage.figurePool.retire(model);
    },
    setQuality(next) {
      wanted = next;
    },
    quality,
    stats: () => ({ ...lastStats, geometries: gl.info.memory.geometries, textures: gl.info.memory.textures }),
    dispose() {
      canvas.removeEventListener('webglcontextlost', release);
      release();
      gl.dispose();
    },
  };
}
