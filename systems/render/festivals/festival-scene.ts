/** One festival's green on the shop's own stage, which lends it the brew, the cat and the villagers. It loads late. */
import { wrap } from 'comlink';
import type { Frame } from '#components/core/stage.ts';
import type { World } from '#components/world.ts';
import { showEchoes } from '#render/brewing/echoes.ts';
import { showJubilee } from '#render/brewing/jubilee.ts';
import { showBrew } from '#render/brewing/show-brew.ts';
import { showFire } from '#render/brewing/show-fire.ts';
import { showCharms } from '#render/charms/show-charms.ts';
import type { Size } from '#render/gpu/quality.ts';
import type { Picture } from '#render/gpu/picture.ts';
import { Venue } from '#render/gpu/venue.ts';
import type { Detail } from '#render/kit/model.ts';
import { beginFrame } from '#render/shop/begin-frame.ts';
import { moveFlights } from '#render/shop/flights.ts';
import { driftParticles } from '#render/shop/particles.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { showCat } from '#render/shop/show-cat.ts';
import { skipAnimations } from '#render/shop/skip.ts';
import type { Stage } from '#render/shop/stage.ts';
import { startAnimations } from '#render/shop/start-animations.ts';
import { type ThemeName, THEMES } from './layout.ts';
import { observeContest } from './observe.ts';
import type { BuiltGreen } from './scenery/build-green.ts';
import { frameContest } from './show/camera.ts';
import { followCeremony } from './show/follow-ceremony.ts';
import { showCast, showCrowd } from './show/people.ts';
import { showEntries, showOtherPots, showPodium } from './show/props.ts';
import { Recollection, type Show } from './show/show.ts';
import { showVillageFlame } from './show/village-flame.ts';
import { lampLevelOf, lightGreen, showMovers, showWeather } from './show/weather.ts';
import type { GreenBuilder } from './worker.ts';

/** The shop's systems that serve here too, in the order of its own schedule. */
const BORROWED = [startAnimations, moveFlights, showBrew, showEchoes, showJubilee, showCharms, showFire];
const OWN = [showOtherPots, showEntries, showPodium, showCast, showCrowd, showMovers, showWeather, showVillageFlame];
const WITHIN_REACH = ['cauldron', 'spoon', 'fire', 'cat'];

export class FestivalScene {
  private readonly venue: Venue;
  private recollection = new Recollection();

  constructor(
    private readonly stage: Stage,
    readonly green: BuiltGreen,
  ) {
    this.venue = new Venue([green.shell], green, stage.lighting);
  }

  /** Null unless the world's keeper is on this festival's stage. */
  draw(world: World, frame: Frame, shop: SceneState, pixels: Size): Picture | null {
    const { stage, green } = this;
    const contest = observeContest(world);
    if (!contest || THEMES[contest.number - 1] !== green.theme) return null;
    stage.moveTo(this.venue);
    if (stage.memory.isFirstFrame) this.recollection = new Recollection();
    const show: Show = { stage, frame, green, contest, recollection: this.recollection };
    // The steeping pot and the room's charms stay at home, and the cat stays awake.
    const charms = shop.charms.filter(({ place }) => place === 'cauldron');
    const sceneState = { ...shop, charms, steepingColour: null, smoky: false, hour: 0 };

    beginFrame(stage, frame);
    skipAnimations(stage, frame);
    followCeremony(show);
    frameContest(show);
    lightGreen(show);
    for (const system of BORROWED) system(stage, frame, sceneState);
    for (const system of OWN) system(show);
    showCat(stage, frame, sceneState);
    driftParticles(stage, frame);
    stage.targets = stage.targets.filter(
      ({ hotspot }) => contest.step === 'brewing' && WITHIN_REACH.includes(hotspot.kind),
    );
    stage.memory.isFirstFrame = false;
    return this.pictureOf(show, pixels);
  }

  /** three.js uploads it all again if it is drawn again. */
  dispose(): void {
    const { keeper, sprouts, podium, movers } = this.green;
    this.venue.dispose();
    for (const model of [keeper, sprouts, podium, movers ?? []].flat()) this.stage.figurePool.retire(model);
  }

  private pictureOf(show: Show, pixels: Size): Picture {
    const { stage } = this;
    const { camera, view } = stage.framing;
    const { coverage, isPassing } = stage.cameraMove;
    const decor = [this.green.theme, lampLevelOf(show), show.recollection.isFlameLit].join();
    return {
      scene: stage.scene,
      camera,
      view,
      cached: { ...pixels, ...coverage, hour: 0, gloom: 0, decor, isPassing },
      earlierLight: 0,
      asCached(draw) {
        stage.show(coverage);
        draw();
        stage.show(view);
      },
    };
  }
}

async function buildInWorker(theme: ThemeName, detail: Detail): Promise<BuiltGreen> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_resolve, reject) =>
    worker.addEventListener('error', ({ message }) =>
      reject(new Error(message || 'The green’s builder did not load.')),
    ),
  );
  try {
    return await Promise.race([wrap<GreenBuilder>(worker).buildGreen(theme, detail), failure]);
  } finally {
    worker.terminate();
  }
}

/** `number` is the festival's, from 1 to 4. */
export async function createFestivalScene(stage: Stage, number: number): Promise<FestivalScene> {
  return new FestivalScene(stage, await buildInWorker(THEMES[number - 1], stage.tier.detail));
}
