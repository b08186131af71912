/** A glide from one view to another, which a new goal can take over at any time. */
import { MathUtils } from 'three';
import { COMPOSITION } from '#render/gpu/framing.ts';
import { covers, isSameView, type View, viewAround, viewBetween } from '#render/gpu/view.ts';

const GLIDE_SECONDS = 0.8;

export class CameraMove {
  /** What the cached room must show: the whole of a glide, and exactly the view at rest. */
  coverage = COMPOSITION;
  /** True while the coverage is one that no shot will rest on. */
  isPassing = false;
  private from = COMPOSITION;
  private goal = COMPOSITION;
  private progress = 1;
  private startsFromRest = true;

  get view(): View {
    if (this.progress === 1) return this.goal;
    // A glide that takes over from another sets off at speed, so that the camera does not stall between them.
    const eased = this.startsFromRest ? MathUtils.smoothstep(this.progress, 0, 1) : 1 - (1 - this.progress) ** 2;
    return viewBetween(this.from, this.goal, eased);
  }

  /** Returns whether the goal is a new one. */
  aimAt(goal: View): boolean {
    if (isSameView(goal, this.goal)) return false;
    this.from = this.view;
    this.startsFromRest = this.progress === 1;
    this.goal = goal;
    this.progress = 0;
    const path = viewAround(this.from, goal);
    if (!covers(this.coverage, path)) {
      this.coverage = path;
      this.isPassing = !isSameView(path, goal);
    }
    return true;
  }

  advance(seconds: number): void {
    this.progress = Math.min(1, this.progress + seconds / GLIDE_SECONDS);
    if (this.progress < 1) return;
    this.coverage = this.goal;
    this.isPassing = false;
  }

  finish(): void {
    this.advance(GLIDE_SECONDS);
  }
}
