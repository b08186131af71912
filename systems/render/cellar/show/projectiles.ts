/** Spells, spores and darts in flight. */
import { Color } from 'three';
import type { Frame } from '#components/core/stage.ts';
import type { CellarState } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, QUARTER_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { burst } from '#render/shop/particles.ts';
import { offsetFrom } from '#render/shop/wisps.ts';
import { EFFECTS } from './bursts.ts';

const HEIGHT = 0.55;
const SPIN_RATE = 22;
/** The tail is as long as the way flown in this time. */
const TAIL_SECONDS = 0.14;

export function showProjectiles(stage: CellarStage, frame: Frame, { projectiles }: CellarState): void {
  const { sprites, marks, memory } = stage;
  for (const shot of projectiles.filter((each) => stage.shows(each))) {
    const { heading, def } = shot;
    const { look, radius } = def;
    const colour = new Color(shot.colour);
    const at: Triple = [shot.x, HEIGHT, shot.z];
    const tail = def.speed * TAIL_SECONDS;
    marks.add('streak', {
      at: offsetFrom(at, ...around(heading, -tail)),
      heading,
      far: tail,
      breadth: radius * 1.8,
      fill: 1,
      colour,
    });
    stage.castShadow(shot, radius * 1.2);
    if (look === 'dart') {
      stage.put('dart', { at, turn: [0, heading, 0] });
    } else if (look === 'blade') {
      stage.put('sickle', { at, turn: [QUARTER_TURN, memory.time * SPIN_RATE, 0], scale: 0.8 });
    } else {
      sprites.add('halo', { at, size: radius * 3.2, colour, strength: 0.9 });
      if (look === 'orb' || look === 'spore') sprites.add('drop', { at, size: radius * 0.85, colour });
      if (look !== 'spore') sprites.add('sparkle', { at, size: radius * 2, colour });
      if (frame.seconds > 0 && !frame.reducedMotion) burst(stage, frame, EFFECTS.wake, at, colour);
      stage.shine([shot.x, 1, shot.z], colour, radius * 7);
    }
  }
}
