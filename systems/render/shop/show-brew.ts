/** The cauldron and its spoon, and the brew's colour, light, bubbles and steam. */
import { Color, MathUtils } from 'three';
import type { Frame } from '#components/data/stage.ts';
import { around, blend, FULL_TURN, GOLDEN_ANGLE, repeat } from '#render/kit/maths.ts';
import { WHITE } from '#render/models/palette.ts';
import { BREW_SURFACE } from '#render/places.ts';
import type { Sight } from './sight.ts';
import { easing, livelinessOf, type Stage } from './stage.ts';
import { raised } from './targets.ts';
import { cycles, offsetFrom, plume } from './wisps.ts';

export function showBrew(stage: Stage, frame: Frame, sight: Sight): void {
  const { memory, lighting, liquid, room, troupe } = stage;
  const { timers } = memory;
  const colour = lighting.channels.brew;
  const liveliness = livelinessOf(frame);
  // The mix has already changed, but the liquid waits for the ingredient to land in it.
  if (!memory.flights.some(({ cargo }) => cargo === 'ingredient')) {
    colour.lerp(new Color(sight.brewColour), easing(stage, frame, 5 * frame.animationSpeed));
  }
  memory.swirl = (memory.swirl + frame.seconds * liveliness * (1.6 + 16 * timers.swell('stir'))) % FULL_TURN;
  liquid.uniforms.swirl.value = memory.swirl;
  liquid.uniforms.ripple.value = timers.progress('splash');

  const cauldron = troupe.call(room.pieces.cauldron);
  const squash = timers.wobble('splash', 2) * 0.03 * liveliness;
  cauldron.tint.copy(colour);
  cauldron.pose({ root: { scale: [1 + squash, 1 - squash * 0.5, 1 + squash] } });
  cauldron.highlight(frame.hovered?.kind === 'cauldron');

  const spoon = troupe.call(room.pieces.spoon);
  const stirred = MathUtils.smoothstep(timers.progress('stir'), 0, 1) * 2 * FULL_TURN * liveliness;
  spoon.pose({ root: { turn: [0, stirred + Math.sin(memory.time * 0.7) * 0.05, 0] } });
  spoon.highlight(frame.hovered?.kind === 'spoon' || (frame.reducedMotion && timers.progress('stir') < 1));

  simmer(stage, colour);
}

function simmer(stage: Stage, colour: Color): void {
  const { sprites, memory } = stage;
  const pale = blend(colour, WHITE, 0.35);
  sprites.add('halo', { at: raised(BREW_SURFACE, 0.4), size: 1.45, colour, strength: 0.27 });
  cycles(20, memory.time * 0.16, (age, bubble) => {
    const [x, , z] = around(bubble * GOLDEN_ANGLE, 0.135 * Math.sqrt(bubble));
    sprites.add('bubble', {
      at: offsetFrom(BREW_SURFACE, x + Math.sin(age * 7 + bubble) * 0.15 * age, 0.05 + age ** 3 * 1.5, z),
      size: (0.04 + ((bubble * 0.37) % 1) * 0.08) * (1 - age * 0.45) * Math.min(1, age * 12),
      colour: pale,
      strength: Math.min(1, (1 - age) * 12),
    });
  });
  plume(stage, {
    from: raised(BREW_SURFACE, 0.2),
    colour: pale,
    puffs: 5,
    height: 1.6,
    size: 0.5,
    strength: 0.1,
    pace: 0.1,
  });
  repeat(10, (mote) => {
    const twinkle = Math.sin(memory.time * 1.6 + mote * 5);
    const [x, y, z] = around(mote * GOLDEN_ANGLE, 0.75, 0.25 + mote * 0.13 + Math.sin(memory.time * 0.5 + mote) * 0.1);
    sprites.add('sparkle', {
      at: offsetFrom(BREW_SURFACE, x, y, z),
      size: 0.06 + 0.04 * twinkle,
      colour: pale,
      strength: 0.9,
    });
  });
}
