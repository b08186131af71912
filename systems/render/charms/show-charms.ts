/** The charms on their hooks: they pop in, slide when reordered, and swing as their effects are told. */
import { MathUtils } from 'three';
import type { Frame, ToldEffect } from '#components/core/stage.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import type { Pose } from '#render/gpu/figure.ts';
import type { Placement, Triple } from '#render/kit/model.ts';
import { BURSTS, burst } from '#render/shop/particles.ts';
import type { SceneState, SeenCharm } from '#render/shop/scene-state.ts';
import { easing, livelinessOf, type Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';
import { MIDDLE } from './assemble.ts';
import { showAura } from './auras.ts';
import { crookOf, FACING } from './hooks.ts';

/** Metres across. */
const SIZE = 0.52;
const SWING = { roll: 0.7, times: 2.25, growth: 0.38, shrug: 0.16 };
const SWAY = { roll: 0.045, pace: 1.3 };
const SLIDE = { rate: 7, trail: 0.45, steepest: 0.7 };
const DROOP = 0.9;
/** Nearer than this to its hook, a charm is on it. Then it is quite still, and the low tier can cache it. */
const ARRIVED = 0.004;

function middleOf({ place, hook }: Pick<SeenCharm, 'place' | 'hook'>, hooks: number): Triple {
  return raised(crookOf(place, hook, hooks), -MIDDLE * SIZE);
}

export function swingCharm(stage: Stage, frame: Frame, { hooks }: SceneState, hook: number, effect: ToldEffect): void {
  if (hook >= hooks) return;
  stage.memory.timers.start(effect.hasRun ? 'swing' : 'shrug', hook);
  const at = middleOf({ place: 'cauldron', hook }, hooks);
  for (const stuff of effect.raised) burst(stage, frame, BURSTS.glitter, at, STUFF_COLOURS[stuff]);
}

/** For a charm that has grown. */
export function cheerCharm(stage: Stage, frame: Frame, { hooks, charms }: SceneState, id: string): void {
  const charm = charms.find((seen) => seen.id === id && seen.place === 'cauldron');
  if (!charm) return;
  stage.memory.timers.start('swing', charm.hook);
  burst(stage, frame, BURSTS.sparkles, middleOf(charm, hooks), '#a0f070');
}

/** How far along the hooks it has slid, and how far it has grown from nothing. */
function follow(stage: Stage, frame: Frame, charm: SeenCharm, hooks: number) {
  const { memory } = stage;
  const before = memory.charms.get(charm.id);
  if (!before && !memory.isFirstFrame) burst(stage, frame, BURSTS.sparkles, middleOf(charm, hooks), '#ffe08a');
  const share = easing(stage, frame, SLIDE.rate * frame.animationSpeed);
  const toward = (from: number, to: number) => (Math.abs(to - from) < ARRIVED ? to : MathUtils.lerp(from, to, share));
  return {
    hook: toward(Math.min(before?.hook ?? charm.hook, Math.max(hooks - 1, charm.hook)), charm.hook),
    size: toward(before?.size ?? ARRIVED, 1),
  };
}

function placementOf(stage: Stage, frame: Frame, charm: SeenCharm, hooks: number): Placement {
  const { timers, time, charms } = stage.memory;
  const { hook = charm.hook, size = 1 } = charms.get(charm.id) ?? {};
  const lively = charm.place === 'cauldron' ? livelinessOf(frame) : 0;
  const swung =
    timers.wobble('swing', SWING.times, charm.hook) * SWING.roll + timers.wobble('shrug', 2, charm.hook) * SWING.shrug;
  const sway = stage.tier.cachesRoom || charm.isMuted ? 0 : Math.sin(time * SWAY.pace + charm.hook * 1.9) * SWAY.roll;
  const trail = MathUtils.clamp((hook - charm.hook) * SLIDE.trail, -SLIDE.steepest, SLIDE.steepest);
  const beat = timers.swell('swing', charm.hook) * (1 - timers.progress('swing', charm.hook)) * lively;
  return {
    at: crookOf(charm.place, hook, hooks),
    // The one that sounds tips forward, to pass in front of its neighbours.
    turn: [FACING.pitch - beat * 0.45, FACING.yaw, swung * lively + sway + trail],
    scale: SIZE * size * (charm.isMuted ? DROOP : 1 + beat * SWING.growth),
  };
}

export function showCharms(stage: Stage, frame: Frame, { hooks, charms }: SceneState): void {
  const { memory, hangings, figurePool, tier } = stage;
  memory.charms = new Map(charms.map((charm) => [charm.id, follow(stage, frame, charm, hooks)]));
  stage.hooks = Array.from({ length: hooks }, (_, hook) => crookOf('cauldron', hook, hooks));
  if (hooks === 0 && charms.length === 0) return;

  // By id, so that reordering keeps the model.
  const inOrder = charms.toSorted((first, second) => Number(first.id > second.id) - Number(first.id < second.id));
  const pose: Pose = {};
  inOrder.forEach((charm, index) => {
    const middle = middleOf(charm, hooks);
    pose[`charm${index}`] = placementOf(stage, frame, charm, hooks);
    showAura(stage, frame, charm, middle);
  });
  figurePool.call(hangings.modelOf(hooks, inOrder, tier.detail), 'STUDIO').pose(pose);
}
