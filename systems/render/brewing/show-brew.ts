/** The cauldrons and their one spoon, and each brew's colour, light, bubbles and steam. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { around, blend, FULL_TURN, GOLDEN_ANGLE, repeat } from '#render/kit/maths.ts';
import { WHITE } from '#render/models/palette.ts';
import { type Pot, type PotName, POTS } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { easing, livelinessOf, type Stage } from '#render/shop/stage.ts';
import { potTargets, raised } from '#render/shop/targets.ts';
import { cycles, offsetFrom, plume } from '#render/shop/wisps.ts';

/** Nearer than this to its colour, a brew has it. Then its light is quite still, and the low tier can cache it. */
const ARRIVED = 0.006;
const SPOON_HOP = 1.1;
const SPOON_SIZE_WHEN_STEEPING = 0.68;

export function showBrew(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory, liquids, room, figurePool } = stage;
  const goal = Number(sceneState.potInUse === 'steeping');
  memory.steeping = MathUtils.lerp(memory.steeping, goal, easing(stage, frame, 7 * frame.animationSpeed));

  showLiquid(stage, frame, sceneState, 'main', sceneState.brewColour);
  liquids.steeping.mesh.visible = sceneState.steepingColour !== null;
  if (sceneState.steepingColour !== null) showLiquid(stage, frame, sceneState, 'steeping', sceneState.steepingColour);

  figurePool.call(room.pieces.brewGlow).tint.copy(liquids.main.colour);
  showSpoon(stage, frame);
  stage.targets.push(...potTargets(POTS[sceneState.potInUse]));
}

function showLiquid(stage: Stage, frame: Frame, sceneState: SceneState, name: PotName, wanted: string): void {
  const { memory } = stage;
  const { timers, swirls } = memory;
  const { colour, uniforms } = stage.liquids[name];
  const isInUse = sceneState.potInUse === name;
  // The mix has already changed, but the liquid waits for the ingredient to land in it.
  if (!memory.flights.some(({ cargo }) => cargo === 'ingredient')) {
    const goal = new Color(wanted);
    colour.lerp(goal, easing(stage, frame, 5 * frame.animationSpeed));
    if (Math.hypot(colour.r - goal.r, colour.g - goal.g, colour.b - goal.b) < ARRIVED) colour.copy(goal);
  }
  const pace = isInUse ? 1.6 + 16 * timers.swell('stir') : 0.3;
  swirls[name] = (swirls[name] + frame.seconds * livelinessOf(frame) * pace) % FULL_TURN;
  uniforms.swirl.value = swirls[name];
  uniforms.ripple.value = isInUse && !frame.reducedMotion ? timers.progress('splash') : 1;
  if (isInUse) simmer(stage, POTS[name], colour);
}

/** The spoon is modelled in the main cauldron, and hops to whichever pot is in use. */
function showSpoon({ memory, room, figurePool }: Stage, frame: Frame): void {
  const { timers, steeping } = memory;
  const scale = MathUtils.lerp(1, SPOON_SIZE_WHEN_STEEPING, steeping);
  const home = new Vector3(...POTS.main.surface);
  const at = home.clone().lerp(new Vector3(...POTS.steeping.surface), steeping);
  at.addScaledVector(home, -scale).y += SPOON_HOP * 4 * steeping * (1 - steeping);

  const spoon = figurePool.call(room.pieces.spoon);
  const stirred = MathUtils.smoothstep(timers.progress('stir'), 0, 1) * 2 * FULL_TURN * livelinessOf(frame);
  spoon.place({ at: at.toArray(), scale });
  spoon.pose({ root: { turn: [0, stirred + Math.sin(memory.time * 0.7) * 0.05, 0] } });
  spoon.highlight(frame.hovered?.kind === 'spoon' || (frame.reducedMotion && timers.isRunning('stir')));
}

function simmer(stage: Stage, { surface, size }: Pot, colour: Color): void {
  const { sprites, memory } = stage;
  const pale = blend(colour, WHITE, 0.35);
  sprites.add('halo', { at: raised(surface, 0.4 * size), size: 1.45 * size, colour, strength: 0.27 });
  cycles(20, memory.time * 0.16, (age, bubble) => {
    const [x, , z] = around(bubble * GOLDEN_ANGLE, 0.135 * size * Math.sqrt(bubble));
    sprites.add('bubble', {
      at: offsetFrom(surface, x + Math.sin(age * 7 + bubble) * 0.15 * age, 0.05 + age ** 3 * 1.5 * size, z),
      size: (0.04 + ((bubble * 0.37) % 1) * 0.08 * size) * (1 - age * 0.45) * Math.min(1, age * 12),
      colour: pale,
      strength: Math.min(1, (1 - age) * 12),
    });
  });
  plume(stage, {
    from: raised(surface, 0.2),
    colour: pale,
    puffs: 5,
    height: 1.6 * size,
    size: 0.5 * size,
    strength: 0.1,
    pace: 0.1,
  });
  repeat(10, (mote) => {
    const twinkle = Math.sin(memory.time * 1.6 + mote * 5);
    const height = 0.25 + mote * 0.13 + Math.sin(memory.time * 0.5 + mote) * 0.1;
    sprites.add('sparkle', {
      at: offsetFrom(surface, ...around(mote * GOLDEN_ANGLE, 0.75 * size, height * size)),
      size: 0.06 + 0.04 * twinkle,
      colour: pale,
      strength: 0.9,
    });
  });
}
