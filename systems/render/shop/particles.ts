/** Bursts of sprites that fly out and fade. */
import { Color, type ColorRepresentation, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import type { SpriteKind } from '#render/fx/sprite-shapes.ts';
import { around, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Stage } from './stage.ts';

/** Speeds are in metres a second. */
export interface Burst {
  readonly kind: SpriteKind;
  readonly count: number;
  readonly size: number;
  readonly outward: number;
  readonly upward: number;
  readonly gravity: number;
  readonly lifetime: number;
}

/** The shop's stage, or the cellar's. */
interface Air {
  readonly memory: Pick<Stage['memory'], 'dice' | 'particles'>;
  readonly sprites: Stage['sprites'];
}

export const BURSTS = {
  splash: { kind: 'drop', count: 18, size: 0.06, outward: 1.1, upward: 3.4, gravity: 10, lifetime: 0.6 },
  sparkles: { kind: 'sparkle', count: 14, size: 0.19, outward: 1.3, upward: 2.2, gravity: 2.2, lifetime: 0.9 },
  embers: { kind: 'sparkle', count: 26, size: 0.12, outward: 1.9, upward: 3, gravity: 0.5, lifetime: 1.1 },
  hearts: { kind: 'heart', count: 5, size: 0.2, outward: 0.85, upward: 0.8, gravity: 0, lifetime: 1.4 },
  risingHearts: { kind: 'heart', count: 3, size: 0.17, outward: 0.3, upward: 0.7, gravity: -0.3, lifetime: 1.7 },
  fizzle: { kind: 'puff', count: 6, size: 0.27, outward: 0.6, upward: 1.1, gravity: 0.6, lifetime: 0.7 },
  /** Low and wide, so that it frames a thing instead of hiding it. */
  flourish: { kind: 'sparkle', count: 10, size: 0.14, outward: 2.2, upward: 1.1, gravity: 1.5, lifetime: 0.6 },
  glitter: { kind: 'sparkle', count: 7, size: 0.13, outward: 1.1, upward: 1.6, gravity: 2, lifetime: 0.55 },
  puffs: { kind: 'puff', count: 6, size: 0.28, outward: 0.6, upward: 0.6, gravity: 0, lifetime: 0.9 },
} as const satisfies Record<string, Burst>;

export function burst({ memory }: Air, frame: Frame, recipe: Burst, at: Triple, colour: ColorRepresentation): void {
  const { dice } = memory;
  repeat(recipe.count, (_, angle) => {
    const position = new Vector3(...at);
    const velocity = new Vector3(
      ...around(angle, recipe.outward * dice.between(0.4, 1), recipe.upward * dice.between(0.55, 1)),
    );
    // With reduced motion a burst appears already spread, and fades where it is.
    if (frame.reducedMotion) position.addScaledVector(velocity, recipe.lifetime * 0.4);
    const size = recipe.size * dice.between(0.6, 1.2);
    memory.particles.push({ ...recipe, colour: new Color(colour), size, position, velocity, age: 0 });
  });
}

export function driftParticles({ memory, sprites }: Air, frame: Frame): void {
  const seconds = frame.seconds * frame.animationSpeed;
  for (const particle of memory.particles) {
    const { kind, position, velocity, colour } = particle;
    particle.age += seconds;
    if (!frame.reducedMotion) {
      velocity.y -= particle.gravity * seconds;
      position.addScaledVector(velocity, seconds);
    }
    const life = particle.age / particle.lifetime;
    if (life >= 1) continue;
    const size = particle.size * Math.min(1, 0.4 + life * 5);
    sprites.add(kind, { at: position.toArray(), size, colour, strength: Math.min(1, (1 - life) * 2.5) });
  }
  memory.particles = memory.particles.filter(({ age, lifetime }) => age < lifetime);
}
