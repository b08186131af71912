/** Frames the stage for each part of a contest. There are few shots, since each costs the low tier a redraw of the green. */
import type { Moment } from '#components/core/stage.ts';
import { inWorld, JUDGE, MIDDLE, STANDS } from '#render/festivals/layout.ts';
import { type View, viewBetween } from '#render/gpu/view.ts';
import { glideTo } from '#render/shop/move-camera.ts';
import { closenessOf, viewFilling } from '#render/shop/shots.ts';
import { momentOf, type Show } from './show.ts';

/** Metres in the upright plane through the keeper's cauldron: the middle, the half width, the bottom and the top. */
type Subject = readonly [x: number, halfWidth: number, bottom: number, top: number];

const WHOLE_STAGE: Subject = [MIDDLE, 8, -2, 5.2];
const THE_BOARDS: Subject = [MIDDLE, 6.8, -1.4, 3.9];
const THE_ENTRANTS: Subject = [STANDS.rival[0] - 0.8, 2.8, -0.4, 3];

const SHOTS = {
  welcome: { wide: WHOLE_STAGE, close: [MIDDLE, 5.6, -1, 5] },
  greeting: { wide: WHOLE_STAGE, close: THE_ENTRANTS },
  brewing: { wide: [MIDDLE, 7.6, -0.75, 3.9], close: [0.5, 1.9, 0, 2.5] },
  tasting: { wide: THE_BOARDS, close: [JUDGE[0] + 0.4, 2.2, -0.4, 3] },
  entrants: { wide: THE_BOARDS, close: THE_ENTRANTS },
  podium: { wide: [MIDDLE, 7, -2.7, 4.6], close: [0, 2.8, -2.5, 3] },
  hush: { wide: [MIDDLE, 6.8, -1, 5.2], close: [0.6, 2.6, -0.4, 5.2] },
  sky: { wide: [MIDDLE, 8, -2.6, 7.2], close: [0.2, 4.4, -2.5, 7.2] },
} as const satisfies Record<string, { wide: Subject; close: Subject }>;

function shotFor({ contest: { step }, green }: Show, { kind, who }: Moment): keyof typeof SHOTS {
  if (kind === 'hush') return 'hush';
  if (step === 'podium') return green.theme === 'eve' ? 'sky' : 'podium';
  if (kind !== 'speech' || who !== 'rival') return step;
  return step === 'welcome' ? 'greeting' : 'entrants';
}

export function frameContest(show: Show): void {
  const { stage, frame } = show;
  const { framing } = stage;
  const filling = ([x, halfWidth, bottom, top]: Subject) => {
    const at = (across: number, up: number) => framing.toComposition(inWorld([across, up, 0]));
    const subject: View = {
      left: at(x - halfWidth, 1).x,
      right: at(x + halfWidth, 1).x,
      bottom: at(x, bottom).y,
      top: at(x, top).y,
    };
    return viewFilling(subject, framing.size, frame.roomArea);
  };
  const { wide, close } = SHOTS[shotFor(show, momentOf(show))];
  glideTo(stage, frame, viewBetween(filling(wide), filling(close), closenessOf(framing.size, frame.roomArea)));
  if (stage.memory.isFirstFrame) {
    stage.cameraMove.finish();
    stage.show(stage.cameraMove.view);
  }
}
