/** The buildings that can be pointed at, and the crate that waits to be unpacked. */
import { Color, MathUtils } from 'three';
import type { Serial } from '#components/core/serial.ts';
import type { Frame } from '#components/core/stage.ts';
import { type Figure, HIDDEN, type Pose } from '#render/gpu/figure.ts';
import { repeat } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { BUILDING_SITES, CRATE, type LiveSite, PLANTER_HERBS } from '#render/places.ts';
import { growthOf, pop } from '#render/shop/arrival.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { livelinessOf, type Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';
import { plume } from '#render/shop/wisps.ts';

const CRATE_SITE: LiveSite = { at: CRATE, turn: [0, 0.2, 0], reach: [0.52, 0.72] };
const INCENSE = new Color('#e0c8ff');

export function showBuildings(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory } = stage;
  for (const { serial, id, herbs } of sceneState.buildings) {
    const site = BUILDING_SITES[id];
    if (!site) continue;
    const figure = stand(stage, frame, { kind: 'building', serial }, id, site);
    // Only the hive has a hinge, about which its bees circle.
    const hinge: Placement = { turn: [0, memory.time * 0.9, 0] };
    // Herbs that keep still can be cached.
    figure.pose({ ...herbPose(herbs, stage.tier.cachesRoom ? 0 : memory.time), hinge });
    figure.tint.copy(stage.liquids.steeping.colour);
    if (id === 'incense-burner') {
      plume(stage, {
        from: raised(site.at, 0.46),
        colour: INCENSE,
        puffs: 22,
        height: 0.75,
        drift: 0.85,
        size: 0.11,
        strength: 0.35,
        pace: 0.16,
      });
    }
  }

  // Crates are unpacked one at a time, so one stands for all.
  const [crate] = sceneState.crates;
  if (memory.timers.isRunning('unpack')) {
    burstCrate(stage, frame);
  } else if (crate !== undefined) {
    const eager = Math.max(0, Math.sin(memory.time * 2.2) - 0.7) * Math.sin(memory.time * 22) * livelinessOf(frame);
    const figure = stand(stage, frame, { kind: 'crate', serial: crate }, 'crate', CRATE_SITE);
    figure.pose({ root: { turn: [0, 0, eager * 0.12] }, hinge: { turn: [-Math.abs(eager) * 0.5, 0, 0] } });
  }
}

export function herbPose(ripe: number, time: number): Pose {
  const pose: Pose = {};
  repeat(PLANTER_HERBS, (herb) => {
    pose[`herb${herb}`] = herb < ripe ? { turn: [0, 0, Math.sin(time * 1.4 + herb * 2) * 0.05] } : HIDDEN;
  });
  return pose;
}

function stand(
  stage: Stage,
  frame: Frame,
  hotspot: { kind: 'building' | 'crate'; serial: Serial },
  id: string,
  site: LiveSite,
): Figure {
  const growth = growthOf(stage, frame, hotspot.serial, raised(site.at, 0.3));
  const figure = stage.figurePool.call(stage.model('prop', id));
  const [halfWidth, height] = site.reach;
  figure.place({ ...site, scale: (site.scale ?? 1) * growth });
  stage.castShadow(site.at, halfWidth * 1.2 * growth);
  stage.offer(
    figure,
    { hotspot, centre: raised(site.at, height / 2), radii: [halfWidth, height * 0.6, halfWidth * 0.8] },
    frame.hovered,
  );
  return figure;
}

/** The crate is already gone from the world; this is its farewell. */
function burstCrate(stage: Stage, frame: Frame): void {
  if (frame.reducedMotion) return;
  const progress = stage.memory.timers.progress('unpack');
  const figure = stage.figurePool.call(stage.model('prop', 'crate'));
  figure.place({ ...CRATE_SITE, scale: Math.max(1e-3, 1 - MathUtils.smoothstep(progress, 0.65, 1)) });
  figure.pose({ hinge: { turn: [-2 * pop(Math.min(1, progress * 3)), 0, 0] } });
}
