/** Which shot the camera takes: whatever the keeper is attending to, unless they have chosen another. */
import type { Shot } from '#components/core/stage.ts';
import { isAtScene } from '#src/story/ui/late-story.ts';
import type { GameView } from '#src/views/game.ts';
import type { Ui } from './state.ts';

const SHOTS: readonly Shot[] = ['room', 'counter', 'cauldron', 'shelves'];
const AT_THE_COUNTER = ['ready', 'ordering', 'complaining', 'collecting'];

export function naturalShot({ day, cauldron, inHand, customers }: GameView): Shot {
  if (cauldron.inPot.length > 0 || day.sandbox) return 'cauldron';
  if (day.toUnpack > 0) return day.day === 1 ? 'room' : 'shelves';
  if (inHand?.state === 'waiting') return inHand.order?.ready ? 'counter' : 'cauldron';
  return customers.some(({ state }) => AT_THE_COUNTER.includes(state)) ? 'counter' : 'room';
}

const usualShot = (ui: Ui): Shot => (ui.options.value.cameraFollows ? naturalShot(ui.view.value) : 'room');

/** A choice holds until the keeper's attention moves on. */
export function shotOf(ui: Ui): Shot {
  if (isAtScene(ui)) return 'scene';
  const natural = usualShot(ui);
  const choice = ui.chosenShot.value;
  return choice?.insteadOf === natural ? choice.shot : natural;
}

export function turnCamera(ui: Ui): void {
  const shot = SHOTS[(SHOTS.indexOf(shotOf(ui)) + 1) % SHOTS.length];
  ui.chosenShot.value = { shot, insteadOf: usualShot(ui) };
}
