/** The miniature's threads of light, and the glow of each station that it powers. */
import { Color, MathUtils } from 'three';
import type { Frame } from '#components/core/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { BUILDING_SITES, DESK, FURNISHING_SITES, MINIATURE, MINIATURE_TOWERS, type Site } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import { shimmer } from '#render/shop/shimmer.ts';
import type { Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';

const ENERGY_COLOURS = ['#ff9440', '#62d4ff', '#ff6f96', '#bfa0ff'].map((colour) => new Color(colour));
const WINDOW_LIGHT = new Color('#ffc860');
const MOTES_A_THREAD = 4;
const THREAD_ARCH = 0.13;
const POWERED = { height: 0.45, size: 0.62, colour: WINDOW_LIGHT, motes: 7 };

const SITES: Readonly<Partial<Record<string, Site>>> = { ...BUILDING_SITES, ...FURNISHING_SITES, desk: { at: DESK } };

export function showHearth(stage: Stage, frame: Frame, { hearth, buildings }: SceneState): void {
  if (!hearth) return;
  const standing = ['desk', ...buildings.map(({ id }) => id)];
  for (const id of hearth.powered.filter((station) => standing.includes(station))) {
    const site = SITES[id];
    if (site) shimmer(stage, site.at, POWERED);
  }
  if (hearth.isOn)
    stage.targets.push({ hotspot: { kind: 'hearth' }, centre: raised(MINIATURE, 0.22), radii: [0.6, 0.36, 0.3] });
  const strength = frame.hovered?.kind === 'hearth' ? 0.55 : 0.2;
  stage.sprites.add('halo', { at: raised(MINIATURE, 0.25), size: 0.75, colour: WINDOW_LIGHT, strength });

  const tops = MINIATURE_TOWERS.map(([x, height, z]) => offsetFrom(MINIATURE, x, height - 0.07, z + 0.1));
  for (const [index, top] of tops.entries()) {
    stage.sprites.add('halo', { at: top, size: 0.09, colour: WINDOW_LIGHT, strength: 1 });
    if (index > 0) runAlong(stage, tops[index - 1], top, ENERGY_COLOURS[(index - 1) % ENERGY_COLOURS.length]);
  }
}

function runAlong({ sprites, memory }: Stage, from: Triple, to: Triple, colour: Color): void {
  cycles(MOTES_A_THREAD, memory.time * 0.3, (age) => {
    const [x, y, z] = from.map((start, axis) => MathUtils.lerp(start, to[axis], age));
    sprites.add('sparkle', { at: [x, y + Math.sin(age * Math.PI) * THREAD_ARCH, z], size: 0.05, colour });
  });
}
