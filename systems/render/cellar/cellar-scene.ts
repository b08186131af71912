/** The cellar as the renderer sees it. This module, and all that it imports, loads when it is first needed. */
import { wrap } from 'comlink';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import type { CellarLens, Frame, ScreenPoint } from '#components/core/stage.ts';
import type { World } from '#components/world.ts';
import { bufferSize, type Size, type Tier } from '#render/gpu/quality.ts';
import { type Picture, wholePicture } from '#render/gpu/picture.ts';
import type { Model, Triple } from '#render/kit/model.ts';
import { PixelBudget } from './gpu/pixel-budget.ts';
import { CellarMemory } from './memory.ts';
import type { ModelName } from './models/catalogue.ts';
import { observeCellar } from './observe.ts';
import type { CellarState } from './scene-state.ts';
import type { BuiltFloor } from './scenery/build-floor.ts';
import type { FloorOutline } from './scenery/relief.ts';
import { runCellarFrame } from './schedule.ts';
import { heightOf } from './show/statuses.ts';
import { type Borrow, CellarStage } from './stage.ts';
import type { FloorBuilder } from './worker.ts';

/** What the shop's renderer lends. */
interface Loans {
  readonly borrow: Borrow;
  readonly photograph: (model: Model, from: Triple) => string;
}

/** Nothing here stands still, so the tier that would cache the room saves its time on pixels instead. */
const UNCACHED = { cachesRoom: false, samples: 0 };
const PORTRAIT_ANGLE: Triple = [0.45, 0.6, 1];

export class CellarScene implements CellarLens {
  private readonly budget = new PixelBudget();
  private sceneState: CellarState | null = null;
  private builtTerrain: FloorOutline['terrain'] | undefined;
  private failure: unknown;

  constructor(
    readonly stage: CellarStage,
    private readonly buildFloor: (outline: FloorOutline) => Promise<BuiltFloor>,
    private readonly photograph: Loans['photograph'],
  ) {}

  get isReady(): boolean {
    return this.sceneState !== null && (this.stage.floor !== null || this.sceneState.ride !== null);
  }

  draw(world: World, frame: Frame, size: Size): void {
    if (this.failure) throw this.failure;
    const { stage } = this;
    this.sceneState = observeCellar(world, frame.blend);
    this.followFloor(this.sceneState.floor);
    stage.lens.size = size;
    // The worker takes a share of the processor during a ride.
    if (stage.floor && !this.sceneState.ride) this.budget.note(frame.seconds);
    runCellarFrame(stage, frame, this.sceneState);
  }

  /** The latest frame, and how to present it where the shop has this tier. */
  pictureAt(shopTier: Tier): { picture: Picture; tier: Tier } {
    const { scene, lens } = this.stage;
    const tier = shopTier.cachesRoom ? { ...shopTier, ...UNCACHED, maxPixels: this.budget.pixels } : shopTier;
    return { picture: wholePicture(scene, lens.camera, bufferSize(tier, lens.size, devicePixelRatio)), tier };
  }

  /** Call it in every frame that is not drawn here, so that the next trip starts afresh. */
  leave(): void {
    if (!this.sceneState) return;
    this.sceneState = null;
    this.failure = undefined;
    this.followFloor(null);
    this.stage.floorMesh.show(null, false, this.stage.lens);
    this.stage.unload();
    this.stage.memory = new CellarMemory();
  }

  toScreen({ x, z }: Point, height: number): ScreenPoint {
    return this.stage.lens.toScreen([x, height, z]);
  }

  placeUnder(point: ScreenPoint): Point | null {
    return this.stage.lens.placeUnder(point);
  }

  headOf(fighter: Serial): (Point & { height: number }) | null {
    const found =
      this.sceneState &&
      [this.sceneState.keeper, ...this.sceneState.creatures].find(({ serial }) => serial === fighter);
    return found ? { x: found.x, z: found.z, height: heightOf(found) } : null;
  }

  pictureOf(look: ModelName): string {
    return this.photograph(this.stage.models[look], PORTRAIT_ANGLE);
  }

  dispose(): void {
    this.stage.dispose();
  }

  private followFloor(outline: FloorOutline | null): void {
    const { stage } = this;
    if (outline?.terrain === this.builtTerrain) return;
    this.builtTerrain = outline?.terrain;
    stage.floor = null;
    stage.memory.leaveFloor();
    if (!outline) return;
    this.buildFloor(outline).then(
      (built) => outline.terrain === this.builtTerrain && (stage.floor = built),
      (error: unknown) => (this.failure = error),
    );
  }
}

export async function createCellarScene({ borrow, photograph }: Loans, { detail }: Tier): Promise<CellarScene> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const floorBuilder = wrap<FloorBuilder>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'Its script did not load.')));
  });
  const models = await Promise.race([floorBuilder.buildModels(detail), failure]);
  return new CellarScene(new CellarStage(models, borrow), (outline) => floorBuilder.buildFloor(outline), photograph);
}
