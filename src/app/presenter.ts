/** One frame: run the ticks that are due, then bring the view, the sound and the picture up to date. */
import type { GameEvent } from '#components/core/events.ts';
import type { ToldEffect } from '#components/core/stage.ts';
import { toTicks } from '#components/core/time.ts';
import { STUFFS } from '#components/effects/language.ts';
import type { ShopRenderer } from '#render/renderer.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import { isAtCeiling } from '#src/brewing/ui/great-potion.ts';
import type { CellarLoader } from '#src/cellar/cellar-loader.ts';
import { reactToDesk } from '#src/desk/ui/react-to-desk.ts';
import { reactToHearth } from '#src/hearth/ui/react-to-hearth.ts';
import { LONGEST_FRAME_SECONDS } from '#src/loop/fixed-step.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import { announcementOf } from '#src/ui/announce.ts';
import { shotOf } from '#src/ui/camera.ts';
import type { Notice } from '#src/ui/notices.ts';
import { isMotionReduced } from '#src/ui/options.ts';
import { reactTo } from '#src/ui/react-to-events.ts';
import { waitsForRoom } from '#src/ui/room-wait.ts';
import { isAtDesk, isAtHearth, type Ui } from '#src/ui/state.ts';
import { gameView } from '#src/views/game.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import type { Statistics } from './statistics.ts';

/** Some things, such as a customer setting off, change with no event. The view catches up this often. */
const QUIET_REFRESH_TICKS = toTicks(0.2);
const MILLISECONDS_PER_SECOND = 1000;

interface PresenterParts {
  readonly loop: GameLoop;
  readonly ui: Ui;
  readonly renderer: ShopRenderer;
  readonly soundtrack: Soundtrack;
  readonly statistics: Statistics;
  readonly cellar: CellarLoader;
  /** Input that has to be asked for, such as a gamepad's. */
  readonly pollInput: (seconds: number) => void;
}

export class Presenter {
  private readonly parts;
  private shownView = '';
  private ticksSinceRefresh = 0;
  private skipsSeen = 0;
  private lastFrameAt: number | null = null;

  constructor(parts: PresenterParts) {
    this.parts = parts;
    parts.ui.markPassed.subscribe((passed) => passed && parts.soundtrack.onMark(passed.stars));
    parts.ui.story.speech.subscribe((speech) => speech && parts.soundtrack.say(speech.talker, speech.words, 'plain'));
  }

  start(): void {
    const onFrame = (now: number) => {
      requestAnimationFrame(onFrame);
      const seconds = (now - (this.lastFrameAt ?? now)) / MILLISECONDS_PER_SECOND;
      this.lastFrameAt = now;
      if (!document.hidden) this.frame(Math.min(seconds, LONGEST_FRAME_SECONDS));
    };
    requestAnimationFrame(onFrame);
  }

  /** The interface only redraws if the view really differs. */
  refreshView(): void {
    const { loop, ui } = this.parts;
    loop.guard(() => {
      const view = gameView(loop.driver.world, ui.chosenCustomer.peek(), ui.pickedStep.peek());
      const text = JSON.stringify(view);
      if (text !== this.shownView) ui.view.value = view;
      this.shownView = text;
    });
    this.ticksSinceRefresh = 0;
  }

  private frame(realSeconds: number): void {
    const { loop, ui, renderer, soundtrack, statistics, cellar } = this.parts;
    // First, so that the button that closes a window is not also a move.
    cellar.beforeTicks(realSeconds);
    this.parts.pollInput(realSeconds);
    const isOnTitle = ui.screen.value === 'title';
    const isPaused = !isOnTitle && ui.dialogs.value.length > 0;
    const isInTheDark = cellar.isInTheDark || (isOnTitle && !ui.isRoomReady.value) || waitsForRoom(ui);
    const { events, ticks } = loop.advance(realSeconds, isPaused || isInTheDark);
    const seconds = loop.controls.paused || isPaused ? 0 : realSeconds;
    const options = ui.options.value;

    this.ticksSinceRefresh += ticks;
    // A fight is full of events, and none of them but its end changes the shop.
    const hasNews = events.some(({ type }) => type === 'runEnded' || !ui.view.peek().cellar.isDelving);
    const isStale = hasNews || (ticks > 0 && seconds === 0) || this.ticksSinceRefresh >= QUIET_REFRESH_TICKS;
    if (isStale && !isOnTitle) this.refreshView();
    soundtrack.onFrame();
    for (const notice of ui.notices.advance(realSeconds)) this.voice(notice);

    loop.guard(() => {
      statistics.onFrame(loop.driver.world, events);
      const triumphBefore = ui.triumph.value;
      const told = isOnTitle ? [] : this.tell(events, realSeconds * options.animationSpeed);
      const triumph = ui.triumph.value;
      const isTriumph = triumph !== null && triumph !== triumphBefore;
      const isCeiling = isTriumph && isAtCeiling(triumph);
      if (isTriumph) soundtrack.onTriumph(isCeiling);
      renderer.draw(loop.driver.world, {
        seconds,
        blend: loop.blend,
        events,
        told,
        shot: isOnTitle ? 'room' : shotOf(ui),
        roomArea: ui.roomArea.value,
        tablet: isAtDesk(ui) ? ui.tablet.value : null,
        mantel: isAtHearth(ui) ? ui.mantel.value : null,
        moment: ui.stage.moment.value,
        tableau: ui.story.tableau.value,
        isTriumph,
        isCeiling,
        isSkipping: ui.skips.value > this.skipsSeen,
        hovered: ui.hovered.value,
        animationSpeed: options.animationSpeed,
        reducedMotion: isMotionReduced(options),
      });
      cellar.afterDrawing(seconds, events);
    });
    this.skipsSeen = ui.skips.value;
    ui.frame.value++;
  }

  private voice({ words, speaker, tone }: Notice): void {
    const { ui, soundtrack } = this.parts;
    const text = phraseText(words);
    const name = ui.view.value.customers.find(({ serial }) => serial === speaker)?.name;
    ui.notices.announce(name ? `${name}: ${text}` : text);
    if (speaker !== null) soundtrack.onSpeech(speaker, text, tone);
  }

  /** Passes events to the interface and the sound. Returns the effects told in this frame. */
  private tell(events: readonly GameEvent[], seconds: number): ToldEffect[] {
    const { ui, soundtrack } = this.parts;
    for (const event of events) {
      reactTo(ui, event);
      reactToDesk(ui, event);
      soundtrack.onEvent(event);
      const announcement = announcementOf(ui.view.value, event);
      if (announcement) ui.notices.announce(announcement);
    }
    // After the rest, so that the day's summary is the toast that stays.
    for (const event of events) reactToHearth(ui, event);
    return ui.playback.advance(seconds).map(({ line, position, length }) => {
      soundtrack.onLogLine(line, position, length);
      const raised = STUFFS.filter((stuff) => (line.change[stuff] ?? 0) > 0);
      return { source: line.ingredient, hook: line.hook, raised, hasRun: line.hasRun, position };
    });
  }
}
