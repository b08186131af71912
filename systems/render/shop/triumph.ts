/** A great potion's moment: the latest bottle rises and turns in rays of light, and the whole shop admires it. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { around, FULL_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { EYE, POTS } from '#render/places.ts';
import { placeInFlight } from './flights.ts';
import type { Flight, Memory } from './memory.ts';
import { burst, BURSTS } from './particles.ts';
import type { SceneState } from './scene-state.ts';
import type { Stage } from './stage.ts';
import { raised } from './targets.ts';
import { offsetFrom } from './wisps.ts';

/** Where the middle of the bottle shows: over the cauldron, or beside the counter once it is sold, clear of faces. */
const SHOWPLACES = { brewed: raised(POTS.main.surface, 0.6), sold: [1.05, 1.9, 0.9] } as const;
/** The share of the way to the eye that it comes, so that nothing in the room cuts its rays. */
const FORWARD = 0.18;
const BOTTLE = { size: 1.9, halfHeight: 0.25 };
const RAYS = { size: 1.45, turn: 1.2, behind: 0.5, colour: new Color('#ffd878') };
const ORBIT = { sparkles: 9, radius: 0.75, size: 0.14 };
const CAMERA_PUSH = 0.07;

/** With no bottle to show, as just after a load, the brew itself is bottled for the moment. */
function standIn(stage: Stage, sceneState: SceneState): Flight {
  const { surface } = POTS[sceneState.potInUse];
  const path = { from: surface, to: surface, rise: 0, sizes: [0.3, 0.3], duration: 1, age: 0 } as const;
  return { ...path, cargo: 'potion', model: () => stage.model('bottle', 'round'), tint: sceneState.brewColour };
}

export function startTriumph(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory } = stage;
  const bottle = memory.latestBottle ?? standIn(stage, sceneState);
  const from = memory.flights.includes(bottle) ? placeInFlight(bottle) : bottle.to;
  const showplace = bottle.buyer === undefined ? SHOWPLACES.brewed : SHOWPLACES.sold;
  const at = new Vector3(...showplace).lerp(new Vector3(...EYE), FORWARD).toArray();
  memory.flights = memory.flights.filter((flight) => flight !== bottle);
  memory.triumph = { bottle, from, at };
  memory.timers.start('triumph');
  for (const { serial } of sceneState.customers)
    memory.timers.start(serial === bottle.buyer ? 'rapture' : 'applaud', serial);
  burst(stage, frame, BURSTS.embers, raised(at, -0.5), RAYS.colour);
}

/** How much the camera is magnified for the moment. */
export function triumphZoom({ timers }: Memory): number {
  return 1 + CAMERA_PUSH * Math.sin(timers.progress('triumph') * Math.PI) ** 2;
}

export function showTriumph(stage: Stage, frame: Frame): void {
  const { memory } = stage;
  if (!memory.triumph) return;
  const { bottle, from, at } = memory.triumph;
  if (!memory.timers.isRunning('triumph')) {
    memory.triumph = null;
    bottle.land?.();
    return;
  }
  // The calm version is one still picture, from the middle of the moment.
  const progress = frame.reducedMotion ? 0.5 : memory.timers.progress('triumph');
  const risen = memory.timers.strength('triumph', frame);
  const size = MathUtils.lerp(bottle.sizes[1], BOTTLE.size, risen);
  const aloft = new Vector3(...raised(at, (progress - 0.5) * 0.2 - BOTTLE.halfHeight * size));
  const foot = new Vector3(...(progress < 0.5 ? from : bottle.to)).lerp(aloft, risen).toArray();
  const middle = raised(foot, BOTTLE.halfHeight * size);

  const figure = stage.figurePool.call(bottle.model?.() ?? stage.model('bottle', 'round'), 'STUDIO');
  const turn = MathUtils.smoothstep(progress, 0, 1) * 2 * FULL_TURN;
  figure.place({ at: foot, scale: size, turn: [0, 0.4 + turn, Math.sin(progress * FULL_TURN) * 0.15] });
  if (bottle.tint) figure.tint.set(bottle.tint);
  figure.highlight(true);
  radiate(stage, middle, progress, risen);
  stage.spectacle = middle;
}

function radiate({ sprites }: Stage, at: Triple, progress: number, strength: number): void {
  const { colour } = RAYS;
  const behind = new Vector3(...at)
    .sub(new Vector3(...EYE))
    .setLength(RAYS.behind)
    .toArray();
  sprites.add('rays', {
    at: offsetFrom(at, ...behind),
    size: RAYS.size * strength,
    colour,
    strength,
    phase: progress * RAYS.turn,
  });
  repeat(ORBIT.sparkles, (sparkle, angle) => {
    const place = around(angle + progress * FULL_TURN, ORBIT.radius * strength, Math.sin(sparkle * 2.4) * 0.5);
    sprites.add('sparkle', { at: offsetFrom(at, ...place), size: ORBIT.size * strength, colour });
  });
}
