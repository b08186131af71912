/** Where a blow is about to land, and the trail that it leaves. Both are drawn from the attack's own row. */
import { Color, MathUtils } from 'three';
import { type Terrain, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import { isLeap } from '#render/cellar/acting/creatures.ts';
import { wayOf } from '#render/cellar/acting/keeper.ts';
import type { Mark } from '#render/cellar/gpu/marks.ts';
import type { CellarState, SeenAttack, SeenFighter } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, FULL_TURN, repeat } from '#render/kit/maths.ts';
import { offsetFrom } from '#render/shop/wisps.ts';

export const DANGER = new Color('#ff3a2a');
export const POISON = new Color('#9ad830');
/** Clear of the flagstones and what lies on them. */
export const WARNING_HEIGHT = 0.05;

const SUMMONS = new Color('#c070ff');
const STEEL = new Color('#ffd890');
const SHOT_LANE = { width: 0.4, length: 3.2 };
const WALL_STEP = 0.2;
const TRAIL = { height: 0.55, lingers: 0.5, width: 0.55 };

/** As much of a length, from a place along a heading, as lies before the first wall. */
function shortOfWall(terrain: Terrain, { x, z }: Point, heading: number, length: number): number {
  for (let gone = 0; gone < length; gone += WALL_STEP) {
    const [across, , down] = around(heading, gone);
    if (terrain[Math.floor(z + down)]?.[Math.floor(x + across)] === TILES.wall) return gone;
  }
  return length;
}

function warn({ marks }: CellarStage, terrain: Terrain, creature: SeenFighter, { def, progress }: SeenAttack): void {
  const { x, z, heading, radius } = creature;
  const mark = { at: [x, WARNING_HEIGHT, z], heading, fill: progress, colour: DANGER } satisfies Partial<Mark>;
  const spread = MathUtils.degToRad(def.spread);
  switch (def.shape) {
    case 'arc': {
      const at = isLeap(def) ? offsetFrom(mark.at, ...around(heading, def.lunge)) : mark.at;
      return marks.add('sector', { ...mark, at, far: def.reach + (isLeap(def) ? 0 : def.lunge), breadth: spread });
    }
    case 'line':
      return marks.add('lane', {
        ...mark,
        far: shortOfWall(terrain, creature, heading, def.reach + def.lunge),
        breadth: def.width,
      });
    case 'shot': {
      const gap = spread / Math.max(1, spread < FULL_TURN ? def.count - 1 : def.count);
      const lane = { near: radius, far: radius + SHOT_LANE.length, breadth: SHOT_LANE.width };
      return repeat(def.count, (shot) => {
        const aside = spread < FULL_TURN ? shot - (def.count - 1) / 2 : shot;
        marks.add('lane', { ...mark, ...lane, heading: heading + aside * gap });
      });
    }
    case 'cloud':
      return marks.add('sector', { ...mark, far: def.reach, breadth: FULL_TURN, colour: POISON });
    default:
      return marks.add('sector', { ...mark, far: radius * 2, breadth: FULL_TURN, colour: SUMMONS });
  }
}

export function showWarnings(stage: CellarStage, _frame: Frame, { creatures, floor }: CellarState): void {
  if (!floor || stage.isFloorHidden) return;
  for (const creature of creatures) {
    if (creature.attack?.stage === 'windUp') warn(stage, floor.terrain, creature, creature.attack);
  }
}

export function showTrails({ marks }: CellarStage, _frame: Frame, { keeper, creatures }: CellarState): void {
  for (const { x, z, heading, attack, look } of [keeper, ...creatures]) {
    if (!attack || attack.stage === 'windUp' || isLeap(attack.def)) continue;
    const { def, stage, progress, colour } = attack;
    const faded = stage === 'strike' ? 0 : progress / TRAIL.lingers;
    if (faded >= 1) continue;
    const swept = stage === 'strike' ? 0.35 + progress * 0.65 : 1 + faded * 0.5;
    const paint = look === 'keeper' ? new Color(colour ?? STEEL) : DANGER;
    const mark = {
      at: [x, TRAIL.height, z] as const,
      heading,
      far: def.reach,
      colour: paint,
      strength: (look === 'keeper' ? 0.9 : 0.55) * (1 - faded),
    };
    if (def.shape === 'line') marks.add('streak', { ...mark, breadth: def.width * TRAIL.width, fill: swept });
    const breadth = MathUtils.degToRad(def.spread);
    if (def.shape === 'arc')
      marks.add('trail', { ...mark, near: def.reach * 0.3, breadth, fill: -swept * wayOf(attack) });
  }
}
