/** The celebration of a potion that has reached the ceiling: fireworks over the cauldron, and the charms in a peal. */
import { Color } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { FULL_TURN, GOLDEN_ANGLE, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { RAINBOW } from '#render/models/strokes.ts';
import { POTS } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import type { Stage } from '#render/shop/stage.ts';
import { offsetFrom } from '#render/shop/wisps.ts';

const COLOURS = RAINBOW.map((colour) => new Color(colour));
/** `life` and `climb` are shares: of the celebration, and of a rocket's life. */
const ROCKETS = { count: 14, life: 0.3, climb: 0.25, sparks: 22, radius: 0.85, spread: 1.9 };
/** The calm version is one still picture, from this far in. */
const STILL = 0.5;
const PEALS = 4;

function showRocket({ sprites }: Stage, rocket: number, age: number): void {
  const colour = COLOURS[rocket % COLOURS.length];
  const across = Math.sin(rocket * GOLDEN_ANGLE) * ROCKETS.spread;
  const along = (share: number, right = 0, up = 0): Triple =>
    offsetFrom(
      POTS.main.surface,
      across * share + right,
      (1.1 + (rocket % 3) * 0.3) * Math.sqrt(share) + up,
      share * 1.3,
    );

  if (age < ROCKETS.climb) {
    repeat(4, (tail) =>
      sprites.add('sparkle', {
        at: along(Math.max(0, age / ROCKETS.climb - tail * 0.07)),
        size: 0.2 - tail * 0.04,
        colour,
      }),
    );
    return;
  }
  const life = (age - ROCKETS.climb) / (1 - ROCKETS.climb);
  const strength = Math.min(1, (1 - life) * 2.5);
  sprites.add('halo', { at: along(1), size: 1, colour, strength: (1 - life) * 0.6 });
  repeat(ROCKETS.sparks, (spark) => {
    const angle = (spark / ROCKETS.sparks) * FULL_TURN;
    const radius = ROCKETS.radius * (spark % 2 ? 1 : 0.6) * (1 - (1 - life) ** 3);
    const at = along(1, Math.sin(angle) * radius, Math.cos(angle) * radius - life * life * 0.35);
    sprites.add('sparkle', { at, size: 0.24 - life * 0.1, colour, strength });
  });
}

export function showJubilee(stage: Stage, frame: Frame, { hooks, customers }: SceneState): void {
  const { timers } = stage.memory;
  if (!timers.isRunning('jubilee')) return;
  const progress = frame.reducedMotion ? STILL : timers.progress('jubilee');
  repeat(ROCKETS.count, (rocket) => {
    const age = (progress - (rocket / ROCKETS.count) * (1 - ROCKETS.life)) / ROCKETS.life;
    if (age > 0 && age < 1) showRocket(stage, rocket, age);
  });
  const ringing = Math.floor(progress * PEALS * hooks) % Math.max(1, hooks);
  if (!timers.isRunning('swing', ringing)) timers.start('swing', ringing);
  for (const { serial } of customers) if (!timers.isRunning('applaud', serial)) timers.start('applaud', serial);
}
