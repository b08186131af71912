/** Where charms hang: along a brass rail before the cauldron, and from the mantel. */
import type { CharmPlace } from '#components/charms/rows.ts';
import { curve } from '#render/ingredients/parts.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, GOLD } from '#render/models/palette.ts';
import { BACK_WALL, EYE, POT } from '#render/places.ts';
import { offsetFrom } from '#render/shop/wisps.ts';

const RAIL = { radius: 1.26, height: 1.6, spacing: 0.53, overhang: 0.12 };
/** Where the rail's arms meet the pot. */
const BRACE = { radius: 0.82, height: 1.34 };
const TOWARD_EYE = Math.atan2(EYE[0] - POT[0], EYE[2] - POT[2]);
/** The first two leave the fire in view. */
const MANTEL = { across: [-3.55, -1.85, -2.7], height: 2.06, depth: BACK_WALL + 1.12 };
/** From the rail to the crook of a hook. */
const HOOK_DROP = 0.1;
const SHINE = { gloss: 1.3, glow: 0.1 };

/** A charm faces the eye, which is above it. */
export const FACING = { pitch: -0.2, yaw: TOWARD_EYE };

/** Hooks are spaced evenly across the screen, not around the pot, so that those at the ends do not crowd. */
function onRail(across: number, radius = RAIL.radius, height = RAIL.height): Triple {
  return offsetFrom(POT, ...around(TOWARD_EYE + Math.asin(across / RAIL.radius), radius, height));
}

const acrossOf = (hook: number, hooks: number) => (hook - (hooks - 1) / 2) * RAIL.spacing;

/** What a charm swings from. On the cauldron `hook` may be a fraction, for one that is sliding. */
export function crookOf(place: CharmPlace, hook: number, hooks: number): Triple {
  if (place === 'cauldron') return onRail(acrossOf(hook, hooks), RAIL.radius, RAIL.height - HOOK_DROP);
  return [MANTEL.across[Math.round(hook) % MANTEL.across.length], MANTEL.height, MANTEL.depth];
}

/** As long as its hooks need, in the room's own space. */
export function hookRail(kit: Kit, hooks: number): void {
  const reach = acrossOf(hooks - 1, hooks) + RAIL.overhang;
  const path = curve(hooks * 2 + 1, (along) => onRail((along * 2 - 1) * reach));
  kit.tube(path, 0.02, BRASS, { ...SHINE, sides: 7 });
  for (const side of SIDES) {
    const end = side * reach;
    kit.ball(0.042, GOLD, { ...SHINE, at: onRail(end), sides: 10 });
    const arm = [onRail(end), onRail(end, 1.12, BRACE.height + 0.04), onRail(end, BRACE.radius, BRACE.height)];
    kit.tube(arm, 0.018, BRASS, SHINE);
  }
  repeat(hooks, (hook) =>
    kit.group({ at: onRail(acrossOf(hook, hooks)), turn: [0, TOWARD_EYE, 0] }, () => {
      kit.ball(0.04, GOLD, { ...SHINE, sides: 10 });
      kit.ring(0.048, 0.015, GOLD, { ...SHINE, at: [0, -0.075, 0], turn: [0, 0, HALF_TURN / 2], arc: 5, sides: 14 });
    }),
  );
}
