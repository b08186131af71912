/** As each effect is told, its source bobs up out of the brew and jiggles. */
import { MathUtils } from 'three';
import type { Frame, ToldEffect } from '#components/core/stage.ts';
import { swell } from '#render/customers/acting/stance.ts';
import { FULL_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { type Pot, POTS } from '#render/places.ts';
import type { Echo } from '#render/shop/memory.ts';
import { burst, BURSTS } from '#render/shop/particles.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import type { Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';
import { offsetFrom } from '#render/shop/wisps.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';

const SECONDS = 0.95;
const JIGGLES = 3.5;
/** Metres to the right of the pot's middle. Each costs a draw call, so a fourth source takes the oldest's place. */
const BERTHS = [0, -0.5, 0.5];
/** Metres across, at the start of a chain and for each link after it. */
const SIZE = { first: 0.66, growth: 0.07, most: 1.1 };
/** A bottle is half as tall as an ingredient, and stands on its origin. */
const BOTTLE = { scale: 1.8, drop: 0.45 };
const FIZZLE = '#a8a0b0';

export function echoSize(position: number): number {
  return Math.min(SIZE.most, SIZE.first + SIZE.growth * position);
}

function placeOf({ surface, size }: Pot, berth: number): Triple {
  // Slanted, to run level across the screen.
  return offsetFrom(surface, berth * size, 0, (0.2 - berth * 0.4) * size);
}

export function startEcho(stage: Stage, frame: Frame, sceneState: SceneState, effect: ToldEffect): void {
  const { memory } = stage;
  if (!effect.hasRun) {
    burst(stage, frame, BURSTS.fizzle, raised(POTS[sceneState.potInUse].surface, 0.25), FIZZLE);
    return;
  }
  const again = memory.echoes.find((echo) => echo.effect.source === effect.source);
  const others = memory.echoes.filter((echo) => echo !== again).slice(1 - BERTHS.length);
  const berth = again?.berth ?? BERTHS.find((place) => others.every((echo) => echo.berth !== place)) ?? 0;
  const bottle = sceneState.bottleOf(effect.source);
  const model = bottle ? stage.model('bottle', bottle) : stage.model('ingredient', effect.source);
  // One that is already up stays up, and jiggles again.
  const emerged = again ? heightShare(again) : 0;
  memory.echoes = [...others, { effect, model, isBottle: Boolean(bottle), berth, emerged, progress: null }];
}

function heightShare({ progress, emerged }: Echo): number {
  const share = progress ?? 0;
  return Math.max(swell(share), share < 0.5 ? emerged : 0);
}

export function showEchoes(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory } = stage;
  const pot = POTS[sceneState.potInUse];
  for (const echo of memory.echoes) {
    // An ingredient cannot come up before it has gone in.
    if (echo.progress === null && memory.flights.some(({ model }) => model?.() === echo.model)) continue;
    const at = placeOf(pot, echo.berth);
    if (echo.progress === null) {
      for (const stuff of echo.effect.raised)
        burst(stage, frame, BURSTS.flourish, raised(at, 0.1), STUFF_COLOURS[stuff]);
    }
    echo.progress = (echo.progress ?? 0) + (frame.seconds * frame.animationSpeed) / SECONDS;
    if (echo.progress < 1) showEcho(stage, frame, echo, at, sceneState);
  }
  memory.echoes = memory.echoes.filter(({ progress }) => (progress ?? 0) < 1);
}

function showEcho(stage: Stage, frame: Frame, echo: Echo, berth: Triple, { potInUse }: SceneState): void {
  const progress = echo.progress ?? 0;
  const risen = frame.reducedMotion ? 1 : heightShare(echo);
  const jiggle = frame.reducedMotion ? 0 : Math.sin(progress * JIGGLES * FULL_TURN) * (1 - progress);
  const size = echoSize(echo.effect.position) * MathUtils.lerp(0.4, 1, risen);
  const at = raised(berth, risen * (0.4 + size * 0.5) - 0.2);
  const scale = size * (echo.isBottle ? BOTTLE.scale : 1);
  const { colour } = stage.liquids[potInUse];

  const figure = stage.figurePool.call(echo.model, 'STUDIO');
  figure.place({
    at: raised(at, echo.isBottle ? -BOTTLE.drop * size : 0),
    turn: [-0.2, 0.4, jiggle * 0.45],
    scale: [scale * (1 + jiggle * 0.16), scale * (1 - jiggle * 0.16), scale],
  });
  figure.tint.copy(colour);
  figure.highlight(echo === stage.memory.echoes.at(-1));
  stage.spectacle = at;
}
