/** The sprites that say what state a charm is in: sounding, asleep or overcharged. */
import { Color } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { GLYPHS } from '#render/fx/sprite-shapes.ts';
import { GOLDEN_ANGLE } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import type { SeenCharm } from '#render/shop/scene-state.ts';
import type { Stage } from '#render/shop/stage.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import { FACING } from './hooks.ts';

const SOUNDING = new Color('#ffe8a0');
const SNORE = new Color('#d8e4ff');
const CHARGE = { glow: new Color('#ff9a20'), spark: new Color('#fff0b0'), sparks: 6, pace: 1.5 };

/** As the eye sees it. */
function beside(middle: Triple, right: number, up: number, forward: number): Triple {
  const [sine, cosine] = [Math.sin(FACING.yaw), Math.cos(FACING.yaw)];
  return offsetFrom(middle, right * cosine + forward * sine, up + forward * 0.4, forward * cosine - right * sine);
}

/** A halo is drawn nearer than its place. From here it lies between the charm and the pot. */
const behind = (middle: Triple) => beside(middle, 0, 0, -0.48);

function snore({ sprites, memory }: Stage, middle: Triple): void {
  cycles(2, memory.time * 0.3, (age) =>
    sprites.add('glyph', {
      at: beside(middle, 0.12 + age * 0.1, 0.12 + age * 0.22, 0.3),
      size: 0.06 + age * 0.05,
      colour: SNORE,
      strength: Math.min(1, age * 8, (1 - age) * 3),
      phase: GLYPHS.zed,
    }),
  );
}

function crackle({ sprites, memory, tier }: Stage, middle: Triple): void {
  const turns = memory.time * CHARGE.pace;
  sprites.add('halo', {
    at: behind(middle),
    size: 0.6,
    colour: CHARGE.glow,
    // One halo that throbs would keep them all from being cached.
    strength: 0.9 + (tier.cachesRoom ? 0 : Math.sin(turns * 3) * 0.1),
  });
  cycles(CHARGE.sparks, turns, (age, spark) => {
    // Each spark leaps somewhere new.
    const angle = (Math.floor(turns + spark * 0.618) * CHARGE.sparks + spark) * GOLDEN_ANGLE;
    const radius = 0.24 + age * 0.12;
    const at = beside(middle, Math.sin(angle) * radius, Math.cos(angle) * radius, 0.25);
    sprites.add('sparkle', { at, size: 0.1 * Math.sin(age * Math.PI), colour: CHARGE.spark });
  });
}

export function showAura(stage: Stage, frame: Frame, charm: SeenCharm, middle: Triple): void {
  if (charm.place !== 'cauldron') return;
  if (charm.isMuted) return snore(stage, middle);
  if (charm.isCharged) crackle(stage, middle);
  // Under reduced motion this is all that shows which charm is sounding.
  const strength = stage.memory.timers.strength('swing', frame, charm.hook);
  if (strength > 0)
    stage.sprites.add('halo', {
      at: behind(middle),
      size: 0.6,
      colour: SOUNDING,
      strength: strength * 0.8,
    });
}
