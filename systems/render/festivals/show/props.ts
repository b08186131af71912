/** The others' pots, the bottles on the judge's table, and the podium. */
import { Color, MathUtils, Vector3 } from 'three';
import { ENTRANTS } from '#components/festivals/shapes.ts';
import { FACING, inWorld, OTHER_POTS, PODIUM, TASTING_PLACES } from '#render/festivals/layout.ts';
import { around, GOLDEN_ANGLE } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { POTS } from '#render/places.ts';
import { raised } from '#render/shop/targets.ts';
import { cycles, offsetFrom, plume } from '#render/shop/wisps.ts';
import { momentOf, type Show } from './show.ts';

export const OTHER_BREWS = { rival: new Color('#58b8ff'), guest: new Color('#b0d040') } as const;
const GOLDEN_RAYS = new Color('#ffd878');
const BOTTLE = { size: 1.05, heldUp: 1.5, lift: 0.25 };
const SERVING = { seconds: 0.9, rise: 1.6 };
const PODIUM_RISE_SECONDS = 0.5;

export function showOtherPots({ stage }: Show): void {
  for (const who of ['rival', 'guest'] as const) {
    const [surface, colour] = [inWorld(OTHER_POTS[who]), OTHER_BREWS[who]];
    plume(stage, { from: surface, colour, puffs: 3, height: 1, size: 0.25, strength: 0.14, pace: 0.14 });
    cycles(who === 'rival' ? 7 : 2, stage.memory.time * 0.25, (age, bubble) => {
      const at = offsetFrom(surface, ...around(bubble * GOLDEN_ANGLE, 0.12 * Math.sqrt(bubble), age * age * 0.8));
      stage.sprites.add('bubble', { at, size: 0.06, colour, strength: Math.min(1, (1 - age) * 8) });
    });
  }
}

export function arcBetween(from: Triple, to: Triple, rise: number, share: number): Triple {
  return raised(new Vector3(...from).lerp(new Vector3(...to), share).toArray(), rise * 4 * share * (1 - share));
}

/** The three fly to the table as the tasting opens, and each is lit while it is judged. */
export function showEntries(show: Show): void {
  const { stage, frame, contest, recollection } = show;
  if (contest.step !== 'tasting' || !contest.tasted) return;
  const { kind, who: inQuestion } = momentOf(show);
  const isArriving = kind === 'sip' && inQuestion === 'guest' && !frame.reducedMotion;
  const served = isArriving ? Math.min(1, recollection.age / SERVING.seconds) : 1;
  for (const who of ENTRANTS) {
    const colour = who === 'keeper' ? contest.tasted.colour : OTHER_BREWS[who];
    if (colour === null) continue;
    const isJudged = who === inQuestion && (kind === 'sip' || kind === 'verdict');
    const from = who === 'keeper' ? POTS.main.surface : inWorld(OTHER_POTS[who]);
    const at = arcBetween(from, inWorld(raised(TASTING_PLACES[who], isJudged ? BOTTLE.lift : 0)), SERVING.rise, served);
    const figure = stage.figurePool.call(stage.model('bottle', contest.tasted.bottle), 'STUDIO');
    const wobble = isJudged && kind === 'sip' ? Math.sin(stage.memory.time * 14) * 0.08 : 0;
    figure.place({ at, scale: isJudged ? BOTTLE.heldUp : BOTTLE.size, turn: [0, FACING, wobble] });
    figure.tint.set(colour);
    figure.highlight(isJudged);
    if (!isJudged) continue;
    stage.spectacle = at;
    const rays = {
      size: kind === 'sip' ? 0.6 : 1.1,
      colour: GOLDEN_RAYS,
      strength: 0.8,
      phase: stage.memory.time * 0.3,
    };
    stage.sprites.add('rays', { ...rays, at: offsetFrom(at, -0.12, 0.25, -0.28) });
  }
}

export function showPodium(show: Show): void {
  const { stage, frame, green, recollection } = show;
  if (momentOf(show).kind !== 'podium') return;
  const risen = frame.reducedMotion ? 1 : MathUtils.smoothstep(recollection.podiumAge, 0, PODIUM_RISE_SECONDS);
  const figure = stage.figurePool.call(green.podium);
  figure.place({ at: inWorld(PODIUM), turn: [0, FACING, 0], scale: [1, Math.max(0.01, risen), 1] });
}
