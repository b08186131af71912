/** The close-ups that are drawn in place of the room. Each is baked by a worker when it is first asked for. */
import { Camera, Scene } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { MANTEL } from '#components/hearth/shapes.ts';
import { bakeInWorker } from './bake/in-worker.ts';
import { CloseUp, DARKNESS } from './gpu/close-up.ts';
import type { Size } from './gpu/quality.ts';
import { type Picture, wholePicture } from './gpu/picture.ts';
import { QUARTER_TURN } from './kit/maths.ts';

const VIEWS = {
  desk: { job: 'tabletop', placement: {} },
  mantel: { job: 'mantelpiece', placement: {} },
  mantelOnEnd: { job: 'mantelpiece', placement: { turn: [0, QUARTER_TURN, 0], scale: MANTEL.rows / MANTEL.columns } },
} as const;
type ViewName = keyof typeof VIEWS;

function viewFor({ mantel }: Frame): ViewName {
  if (!mantel) return 'desk';
  return mantel.height > mantel.width ? 'mantelOnEnd' : 'mantel';
}

export class CloseUps {
  /** null while it is being baked. */
  private readonly views = new Map<ViewName, CloseUp | null>();
  /** Stands in meanwhile, so that ink and threads never float over the room. */
  private readonly darkness = Object.assign(new Scene(), { background: DARKNESS });
  private readonly blindEye = new Camera();

  /** undefined if the frame wants none. */
  pictureFor(frame: Frame, window: Size, pixels: Size): Picture | undefined {
    const face = frame.mantel ?? frame.tablet;
    if (!face) return undefined;
    const name = viewFor(frame);
    if (!this.views.has(name)) this.prepare(name);
    return this.views.get(name)?.pictureOf(face, window, pixels) ?? wholePicture(this.darkness, this.blindEye, pixels);
  }

  dispose(): void {
    for (const view of this.views.values()) view?.dispose();
  }

  private prepare(name: ViewName): void {
    const { job, placement } = VIEWS[name];
    this.views.set(name, null);
    bakeInWorker(job).then((baked) => this.views.set(name, new CloseUp(baked, placement)), console.warn);
  }
}
