/** The life of a status: apply, update, remove. It knows kinds of status, and nothing of who causes them. */
import { rowOf } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, despawn, each, has, not, serialOf, spawn } from '#components/entities.ts';
import type { AuraDef, OverTimeDef, StatusDef } from '#components/statuses/rows.ts';
import type { Signal } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { findStatus, statusDef, statusesOn, statusTime } from './queries.ts';
import { rebuildStats } from './rebuild-stats.ts';
import { harmTaken } from './rules/stats.ts';
import { rebuildTurns, replanTurn } from './turns.ts';

type Step<Def> = (world: World, holder: Entity, status: Entity, def: Def) => void;
type Steps<Def> = Partial<Record<'apply' | 'update' | 'remove', Step<Def>>>;

const STEPS: { [Kind in StatusDef['kind']]: Steps<StatusDef & { kind: Kind }> } = {
  buff: { apply: rebuildStats, remove: rebuildStats },
  'over time': { update: pulse },
  aura: { apply: keepApplied, update: keepApplied },
};

const stepsOf = (def: StatusDef) => STEPS[def.kind] as Steps<StatusDef>;

const isPlainHit = (def: StatusDef) => def.kind === 'over time' && def.interval === 0;

function endOf(def: StatusDef, start: number): number | null {
  if (isPlainHit(def)) return start + 1;
  return def.seconds === null ? null : start + Math.max(1, toTicks(def.seconds));
}

/** Gives a status to any entity with stats; to others it does nothing. */
export function applyStatus(world: World, holder: Entity, id: string): void {
  if (!has(world, holder, world.components.BaseStats)) return;
  const def = rowOf(world.content.statuses, id);
  const held = findStatus(world, holder, id);
  if (held === undefined) begin(world, holder, def);
  else if (def.stacking !== 'ignore') renew(world, holder, held, def);
}

function begin(world: World, holder: Entity, def: StatusDef, aura?: Entity): void {
  const status = spawn(world, holder);
  const now = statusTime(world);
  attach(world, status, world.components.Status, {
    id: def.id,
    stacks: 1,
    since: now,
    until: aura === undefined || isPlainHit(def) ? endOf(def, now) : null,
    keptBy: aura === undefined ? null : serialOf(world, aura),
  });
  rebuildTurns(world, holder);
  world.events.push({ type: 'statusApplied', holder: serialOf(world, holder), status: def.id });
  stepsOf(def).apply?.(world, holder, status, def);
}

function renew(world: World, holder: Entity, status: Entity, def: StatusDef): void {
  const { Status } = world.components;
  const now = statusTime(world);
  Status.until[status] = endOf(def, def.stacking === 'extend' ? (Status.until[status] ?? now) : now);
  replanTurn(world, status, now);
  // Applied in its own right, it outlives an aura that kept it.
  Status.keptBy[status] = null;
  if (def.stacking === 'stack') Status.stacks[status] = Math.min(def.maxStacks, Status.stacks[status] + 1);
  stepsOf(def).apply?.(world, holder, status, def);
}

export function updateStatus(world: World, holder: Entity, status: Entity): void {
  const def = statusDef(world, status);
  stepsOf(def).update?.(world, holder, status, def);
}

export function removeStatus(world: World, holder: Entity, status: Entity): void {
  if (!has(world, status, world.components.Status)) return;
  const def = statusDef(world, status);
  despawn(world, status);
  rebuildTurns(world, holder);
  world.events.push({ type: 'statusEnded', holder: serialOf(world, holder), status: def.id });
  stepsOf(def).remove?.(world, holder, status, def);
  // Whatever its kind is now: a reload of the sheets may have changed that since it began to keep another.
  takeAlong(world, holder, status);
}

/** Each of the holder's statuses may react to the signal, and may then end on it. */
export function sendSignal(world: World, holder: Entity, signal: Signal): void {
  for (const status of statusesOn(world, holder)) {
    if (!has(world, status, world.components.Status)) continue;
    const def = statusDef(world, status);
    for (const reaction of def.reactions) {
      if (reaction.signal === signal) applyStatus(world, holder, reaction.status);
    }
    if (def.endsOn.includes(signal)) removeStatus(world, holder, status);
  }
}

/** To all in the shop. */
export function broadcastSignal(world: World, signal: Signal): void {
  const { BaseStats, Underground } = world.components;
  for (const holder of each(world, BaseStats, not(Underground))) sendSignal(world, holder, signal);
}

function pulse(world: World, holder: Entity, status: Entity, def: OverTimeDef): void {
  const { Status, Stats, Vitality } = world.components;
  if (!has(world, holder, Vitality)) return;
  const { resistance, healing, maxVitality } = Stats.values[holder];
  const harm = harmTaken(def.amount * Status.stacks[status], def.ignoresResistance ? 0 : resistance, healing);
  const before = Vitality.value[holder];
  Vitality.value[holder] = Math.min(Math.max(0, before - harm), maxVitality);
  const amount = Vitality.value[holder] - before;
  if (amount !== 0) world.events.push({ type: 'vitalityChanged', holder: serialOf(world, holder), amount });
  if (isPlainHit(def) && def.amount > 0) sendSignal(world, holder, 'hit');
}

function keepApplied(world: World, holder: Entity, aura: Entity, def: AuraDef): void {
  if (findStatus(world, holder, def.keeps) !== undefined) return;
  begin(world, holder, rowOf(world.content.statuses, def.keeps), aura);
}

function takeAlong(world: World, holder: Entity, aura: Entity): void {
  for (const status of statusesOn(world, holder)) {
    if (world.components.Status.keptBy[status] === serialOf(world, aura)) removeStatus(world, holder, status);
  }
}
