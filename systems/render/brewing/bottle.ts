/** Potion bottles: opaque "glass" with a white sliver, over a glowing liquid. */
import { Color, CylinderGeometry, LatheGeometry } from 'three';
import { smoothProfile } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, FLAT, HALF_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, WHITE, WINE } from '#render/models/palette.ts';

const PROFILES = {
  round: [0, 0, 0.1, 0.01, 0.17, 0.1, 0.16, 0.22, 0.06, 0.32, 0.045, 0.38, 0.05, 0.44],
  tall: [0, 0, 0.085, 0.005, 0.1, 0.08, 0.1, 0.3, 0.045, 0.4, 0.035, 0.48, 0.04, 0.55],
  cone: [0, 0, 0.15, 0.005, 0.165, 0.05, 0.11, 0.19, 0.05, 0.32, 0.04, 0.38, 0.045, 0.43],
  jar: [0, 0, 0.12, 0.005, 0.14, 0.07, 0.14, 0.2, 0.125, 0.27, 0.095, 0.3, 0.1, 0.33],
  gourd: [0, 0, 0.1, 0.01, 0.135, 0.1, 0.065, 0.21, 0.09, 0.3, 0.04, 0.39, 0.04, 0.47],
  gem: [0, 0, 0.06, 0.005, 0.07, 0.06, 0.135, 0.22, 0.11, 0.3, 0.04, 0.35, 0.04, 0.43],
} as const;

/** Short of white, or the lamps over the counter would bleach every potion to pastel. */
export const UNDER_TINT = '#c4c4c4';

type BottleForm = keyof typeof PROFILES;
export const BOTTLE_FORMS = Object.keys(PROFILES) as BottleForm[];

interface Bottle {
  readonly form: BottleForm;
  /** Left out, the liquid takes the figure's tint. */
  readonly colour?: string;
  readonly at?: Triple;
  readonly scale?: number;
  readonly yaw?: number;
  readonly sides?: number;
}

export function bottle(
  kit: Kit,
  { form, colour, at, scale = 1, yaw = 0.5, sides = form === 'gem' ? 6 : 12 }: Bottle,
): void {
  const points = smoothProfile(PROFILES[form], 12);
  const level = 7;
  const lip = points[12];
  const liquid = colour ?? UNDER_TINT;
  kit.group({ at, scale, turn: [0, yaw, 0] }, () => {
    kit.add(
      new LatheGeometry(points.slice(0, level + 1), sides),
      ({ y }) => new Color(liquid).multiplyScalar(0.22 + 0.95 * Math.abs(y / points[level].y) ** 1.5),
      { glow: 0.85, gloss: 0.5, dye: colour ? 'none' : 'tint' },
    );
    kit.add(new LatheGeometry(points.slice(level), sides), blend('#2f5560', liquid, colour ? 0.2 : 0.08), {
      glow: 0.22,
      gloss: 1.6,
    });
    kit.ring(lip.x, 0.014, '#b9d6d6', { at: [0, lip.y, 0], turn: FLAT, sides });
    kit.cylinder(lip.x * 0.95, lip.x * 0.75, 0.08, form === 'jar' ? WINE : '#c08b55', {
      at: [0, lip.y + 0.03, 0],
      sides,
    });
    const sliver = points.slice(4, 8).map(({ x, y }): Triple => [-x * 0.55, y, x * 0.86]);
    kit.tube(sliver, (along) => 0.013 * Math.sin(along * HALF_TURN), WHITE, { glow: 1.3, steps: 4, sides: 4 });
    if (form === 'tall' || form === 'jar') {
      const radius = points[4].x + 0.012;
      kit.add(new CylinderGeometry(radius, radius, 0.1, 4, 1, true, -0.4, 1.4), CREAM, {
        at: [0, 0.14, 0],
        glow: 0.15,
      });
    }
    kit.halo([0, 0.15, 0.1], liquid, 0.42 * scale, 0.13);
  });
}
