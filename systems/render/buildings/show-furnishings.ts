/** The buildings that only stand there, the desk and the bunting. A building is a figure while it pops in, and then joins the decor. */
import { Color } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { INK_GLOW } from '#render/desk/tabletop.ts';
import { DESK, type Furnishing, FURNISHING_SITES, LIFT, RANK_STARS } from '#render/places.ts';
import { growthOf } from '#render/shop/arrival.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { type Aura, shimmer } from '#render/shop/shimmer.ts';
import type { Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';

/** The decor cannot move, so what is magical in it is given life by sprites. */
const AURAS: Readonly<Partial<Record<Furnishing, Aura>>> = {
  'fairy-lamp': { height: -0.72, size: 0.85, colour: new Color('#c8ff60'), motes: 7 },
  'frost-rune': { height: 0, size: 0.5, colour: new Color('#60d8ff'), motes: 4 },
  'miners-lamp': { height: 0.18, size: 0.5, colour: new Color('#ffb040'), motes: 0 },
  'wardens-heart': { height: 0.38, size: 0.55, colour: new Color('#ff7a2a'), motes: 3 },
  orrery: { height: 0.48, size: 0.3, colour: new Color('#ffb040'), motes: 0 },
  'golden-cat': { height: 0.3, size: 0.4, colour: new Color('#ffc850'), motes: 2 },
  'music-box': { height: 0.65, size: 0.25, colour: new Color('#ffb8e0'), motes: 3 },
};

const isFurnishing = (id: string): id is Furnishing => Object.hasOwn(FURNISHING_SITES, id);

export function showFurnishings(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const settled: Furnishing[] = sceneState.isFestival ? ['bunting'] : [];
  settled.push(...RANK_STARS.slice(0, sceneState.rank));
  for (const { id, serial } of sceneState.buildings) {
    if (!isFurnishing(id)) continue;
    const { at } = FURNISHING_SITES[id];
    const scale = growthOf(stage, frame, serial, at);
    if (scale === 1) settled.push(id);
    else if (stage.decor.models) stage.figurePool.call(stage.decor.models[id]).pose({ root: { scale } });
    const aura = AURAS[id];
    if (aura) shimmer(stage, at, aura);
  }
  stage.decor.show([...settled, ...showDesk(stage, frame, sceneState), ...showLift(stage, frame, sceneState)]);
}

const INK_AURA = { size: 0.34, colour: new Color(INK_GLOW), motes: 2 };
const POINTED_AT_AURA = { ...INK_AURA, size: 0.9, motes: 7 };

/** The desk is part of the decor, so pointing at it brightens its glow and draws no outline. */
function showDesk(stage: Stage, frame: Frame, { hasDesk }: SceneState): Furnishing[] {
  if (!hasDesk) return [];
  stage.targets.push({ hotspot: { kind: 'desk' }, centre: raised(DESK, 0.5), radii: [0.55, 0.52, 0.4] });
  shimmer(stage, DESK, { ...(frame.hovered?.kind === 'desk' ? POINTED_AT_AURA : INK_AURA), height: 0.72 });
  return ['desk'];
}

const DRAUGHT = { height: 0.25, size: 0.6, colour: new Color('#48f0c0'), motes: 3 };
const POINTED_AT_DRAUGHT = { ...DRAUGHT, size: 1.1, motes: 8 };

function showLift(stage: Stage, frame: Frame, { hasLift }: SceneState): Furnishing[] {
  if (!hasLift) return [];
  stage.targets.push({ hotspot: { kind: 'lift' }, centre: raised(LIFT, 0.2), radii: [0.85, 0.5, 0.6] });
  shimmer(stage, LIFT, frame.hovered?.kind === 'lift' ? POINTED_AT_DRAUGHT : DRAUGHT);
  return ['lift'];
}
