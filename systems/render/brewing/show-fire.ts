/** The flames and their light, the smoke that hangs after firing, and the dust in the sunbeam. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { around, GOLDEN_ANGLE, repeat } from '#render/kit/maths.ts';
import { POT, POTS, TOWARD_SUN, WINDOW } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { easing, type Stage } from '#render/shop/stage.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';

const FIRELIGHT = new Color('#ff8a35');
const EMBER = new Color('#ff6a1c');
const WHITE_HEAT = new Color('#ffe8a0');
const SMOKE = new Color('#8c8098');
const DUST = new Color('#ffd8a0');

export function showFire(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory, sprites, lighting } = stage;
  const flare = memory.timers.strength('flare', frame);
  const hover = Number(frame.hovered?.kind === 'fire');
  const flicker = 0.07 * Math.sin(memory.time * 9) + 0.05 * Math.sin(memory.time * 14);
  // The cached room cannot follow the fire, so there the light holds still.
  lighting.channels.fire.copy(FIRELIGHT).multiplyScalar(stage.tier.cachesRoom ? 1 : 1 + flicker + flare * 0.7);

  // There is one fire, under the pot that is in use.
  const shares = [
    [POTS.main, 1 - memory.steeping],
    [POTS.steeping, memory.steeping],
  ] as const;
  stage.venue.lights.flames.forEach(({ at, height, underPot }, flame) => {
    const phase = flame * 0.37;
    if (!underPot) return sprites.add('flame', { at, size: height, colour: WHITE_HEAT, strength: 0, phase });
    for (const [pot, share] of shares) {
      const heat = (flare + hover * 0.25) * share;
      // Flaring flames spread outward, to lick up the belly and not vanish into it.
      const spread = (1 + heat * 0.4) * pot.size;
      sprites.add('flame', {
        at: offsetFrom(pot.at, (at[0] - POT[0]) * spread, at[1], (at[2] - POT[2]) * spread),
        size: height * (1 + heat * 1.3) * share * Math.sqrt(pot.size),
        colour: WHITE_HEAT,
        strength: hover * 0.2,
        phase,
      });
    }
  });
  for (const [{ at, size }, share] of shares) {
    if (share === 0) continue;
    sprites.add('halo', {
      at: offsetFrom(at, 0.4 * size, 0.3 + flare * 0.5, 0.8 * size),
      size: (1 + flare * 0.6) * size,
      colour: EMBER,
      strength: (0.4 + flare * 0.3 + hover * 0.3) * share,
    });
  }

  memory.smoke = MathUtils.lerp(memory.smoke, Number(sceneState.smoky), easing(stage, frame, 1.2));
  if (memory.smoke > 0.02) hangSmoke(stage);
}

function hangSmoke({ memory, sprites }: Stage): void {
  cycles(13, memory.time * 0.07, (age, puff) => {
    const [x, y, z] = around(puff * GOLDEN_ANGLE, 0.4 + age * 2.2, 2 + Math.sqrt(age) * 1.1);
    sprites.add('puff', {
      at: offsetFrom(POT, x + age * 0.8, y, z * 0.4),
      size: 0.45 + age * 0.55,
      colour: SMOKE,
      strength: memory.smoke * 0.5 * Math.sin(age * Math.PI),
    });
  });
}

export function floatDust({ memory, sprites }: Stage): void {
  const place = new Vector3();
  repeat(24, (mote) => {
    const drift = Math.sin(memory.time * 0.5 + mote * 3) * 0.1;
    place.set(WINDOW.x, WINDOW.sill + 0.2 + ((mote * 0.618) % 1) * 1.4 + drift, WINDOW.z + Math.sin(mote * 7) * 0.7);
    place.addScaledVector(TOWARD_SUN, -0.3 - mote * 0.1);
    sprites.add('sparkle', {
      at: place.toArray(),
      size: 0.032 + 0.014 * Math.sin(memory.time * 2 + mote * 5),
      colour: DUST,
      strength: 0.8,
    });
  });
}
