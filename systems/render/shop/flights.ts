/** Ingredients, bottles and coins on their way through the air. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { FULL_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { GOLD } from '#render/models/palette.ts';
import type { Flight } from './memory.ts';
import type { Stage } from './stage.ts';

/** Each model in the air costs a draw call, so any more land at once. */
const MAX_MODELS_ALOFT = 5;
const COIN = new Color(GOLD);

export function launch({ memory }: Stage, frame: Frame, plan: Omit<Flight, 'age'>, delay = 0): void {
  const flight = { ...plan, age: -delay };
  if (flight.cargo === 'potion') memory.latestBottle = flight;
  const isCrowded = flight.model && memory.flights.filter(({ model }) => model).length >= MAX_MODELS_ALOFT;
  if (frame.reducedMotion || isCrowded) flight.land?.();
  else memory.flights.push(flight);
}

export function moveFlights(stage: Stage, frame: Frame): void {
  const { memory } = stage;
  for (const flight of memory.flights) flight.age += frame.seconds * frame.animationSpeed;
  const landed = memory.flights.filter(({ age, duration }) => age >= duration);
  memory.flights = memory.flights.filter((flight) => !landed.includes(flight));
  for (const flight of landed) flight.land?.();
  for (const flight of memory.flights) if (flight.age >= 0) showFlight(stage, flight);
}

export function placeInFlight({ from, to, rise, age, duration }: Flight): Triple {
  const progress = Math.max(0, age / duration);
  const place = new Vector3(...from).lerp(new Vector3(...to), progress);
  place.y += rise * 4 * progress * (1 - progress);
  return place.toArray();
}

function showFlight(stage: Stage, flight: Flight): void {
  const { cargo, model, tint, sizes, age, duration } = flight;
  const progress = age / duration;
  const at = placeInFlight(flight);
  stage.spectacle = at;
  const size = MathUtils.lerp(...sizes, progress);
  if (!model) {
    stage.sprites.add('coin', { at, size, colour: COIN, phase: age * 12 });
    return;
  }
  // An ingredient flies in front of the room, beyond its lamps, and should look as it does on its card.
  const figure = stage.figurePool.call(model(), cargo === 'potion' ? 'LAMPS' : 'STUDIO');
  const tumble = cargo === 'potion' ? Math.sin(progress * FULL_TURN) * 0.4 : progress * 3;
  figure.place({ at, scale: size, turn: [0, 0.4, -tumble] });
  if (tint) figure.tint.set(tint);
}
