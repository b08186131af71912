/** Joins up the cellar's side of the application. This module, and all that it imports, loads when it is first needed. */
import type { GameEvent } from '#components/core/events.ts';
import type { ShopRenderer } from '#render/renderer.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import type { Ui } from '#src/ui/state.ts';
import { CellarCues } from './audio/cues.ts';
import { CellarInput } from './input/listen.ts';
import { createDelve } from './ui/delve-state.ts';
import { partsFor } from './ui/Parts.tsx';
import { reactInCellar } from './ui/react.ts';
import { delveView, keeperPlace } from './view/delve.ts';
import { liftView } from './view/lift.ts';

export interface CellarDependencies {
  readonly ui: Ui;
  readonly loop: GameLoop;
  readonly renderer: ShopRenderer;
  readonly soundtrack: Soundtrack;
  readonly canvas: HTMLElement;
}

export class Cellar {
  private readonly delve;
  private readonly input;
  private readonly cues;
  private shownView = 'null';

  constructor(private readonly needs: CellarDependencies) {
    const { ui, loop, soundtrack, canvas } = needs;
    this.delve = createDelve(ui, () => liftView(loop.driver.world));
    this.input = new CellarInput(ui, this.delve, canvas);
    this.cues = new CellarCues((patch, rate) => soundtrack.effect(patch, rate));
    ui.cellar.parts.value = partsFor(this.delve, this.input.touchControls);
  }

  get isReady(): boolean {
    return this.delve.lens.peek()?.isReady ?? false;
  }

  async openPicture(): Promise<void> {
    this.delve.lens.value = await this.needs.renderer.openCellar();
  }

  beforeTicks(seconds: number): void {
    this.input.advance(seconds);
  }

  afterDrawing(seconds: number, events: readonly GameEvent[]): void {
    const { delve } = this;
    const { world } = this.needs.loop.driver;
    const view = delveView(world);
    const text = JSON.stringify(view);
    if (text !== this.shownView) delve.view.value = view;
    this.shownView = text;
    delve.seconds += seconds;

    const place = keeperPlace(world);
    const before = delve.keeperAt.peek();
    if (place && (place.x !== before.x || place.z !== before.z)) delve.keeperAt.value = place;
    if (view && place) this.cues.onFrame(events, { ...place, serial: view.keeper }, world.content, delve.seconds);
    reactInCellar(this.needs.ui, delve, events);
  }
}
