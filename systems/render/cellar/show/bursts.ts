/** The cellar's bursts of sprites. Speeds are in metres a second. */
import type { Burst } from '#render/shop/particles.ts';

export const DUST = '#f8dcc8';

export const EFFECTS = {
  footfall: { kind: 'puff', count: 1, size: 0.17, outward: 0.3, upward: 0.6, gravity: 0, lifetime: 0.3 },
  dust: { kind: 'puff', count: 7, size: 0.3, outward: 2.4, upward: 0.7, gravity: 0, lifetime: 0.45 },
  sparks: { kind: 'sparkle', count: 8, size: 0.2, outward: 5, upward: 3.5, gravity: 9, lifetime: 0.35 },
  impact: { kind: 'sparkle', count: 1, size: 0.75, outward: 0, upward: 0, gravity: 0, lifetime: 0.16 },
  crumbs: { kind: 'drop', count: 10, size: 0.055, outward: 3.2, upward: 5, gravity: 16, lifetime: 0.55 },
  vanish: { kind: 'puff', count: 9, size: 0.42, outward: 1.9, upward: 1.6, gravity: 0, lifetime: 0.6 },
  glitter: { kind: 'sparkle', count: 9, size: 0.18, outward: 1.4, upward: 2.6, gravity: 3, lifetime: 0.6 },
  wake: { kind: 'sparkle', count: 1, size: 0.2, outward: 0.6, upward: 0.5, gravity: 0, lifetime: 0.3 },
  blast: { kind: 'sparkle', count: 28, size: 0.3, outward: 7, upward: 1.5, gravity: 0, lifetime: 0.5 },
  blessing: { kind: 'sparkle', count: 34, size: 0.26, outward: 2.2, upward: 3.6, gravity: 1.2, lifetime: 1.5 },
} as const satisfies Record<string, Burst>;
