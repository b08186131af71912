/** A plate clicks under anyone who steps on it. A moment later its trap springs, then rests, and is armed again. */
import type { TrapDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { discOf, standingFighters } from '#systems/cellar/fighter-queries.ts';
import { strike } from '#systems/cellar/harm.ts';
import { launch, releaseCloud } from '#systems/cellar/launch.ts';
import { headingTo } from '#systems/cellar/rules/vectors.ts';
import { positionOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';

type State = RowOf<'Trap'>['state'];

const PLATE_RADIUS = 0.7;

/** What each kind does in each tick for which it is sprung. */
const WHILE_SPRUNG: Record<TrapDef['kind'], (world: World, trap: Entity, def: TrapDef, tick: number) => void> = {
  spikes(world, trap, def, tick) {
    if (tick > 0) return;
    const from = positionOf(world, trap);
    for (const target of [...each(world, world.components.Pot), ...onFoot(world)]) {
      const disc = discOf(world, target);
      if (distance(from, disc) <= def.radius + disc.radius) strike(world, target, { ...def, from, twist: '' });
    }
  },
  gas(world, trap, { makes, radius, seconds }, tick) {
    if (tick === 0) releaseCloud(world, positionOf(world, trap), makes, radius, seconds);
  },
  darts(world, trap, { makes, count, seconds, status }, tick) {
    const gap = Math.max(1, Math.floor(toTicks(seconds) / count));
    if (tick % gap !== 0 || tick / gap >= count) return;
    const muzzle = world.components.Trap.muzzle[trap];
    const heading = headingTo(muzzle, positionOf(world, trap));
    launch(world, muzzle, { id: makes, side: 'cellar', heading, power: FULL_PERCENT, status, flavor: null });
  },
};

const onFoot = (world: World) => standingFighters(world).filter((fighter) => !world.components.Body.flies[fighter]);

export function springTraps(world: World): void {
  const { Trap } = world.components;
  const feet = onFoot(world).map((fighter) => positionOf(world, fighter));
  for (const trap of each(world, Trap)) {
    const def = rowOf(world.content.traps, Trap.id[trap]);
    const at = positionOf(world, trap);
    const state = Trap.state[trap];
    if (state === 'armed') {
      if (!feet.some((foot) => distance(foot, at) <= PLATE_RADIUS)) continue;
      enter(world, trap, 'pressed');
      world.events.push({ type: 'platePressed', trap: def.id, at });
      continue;
    }
    if (state === 'sprung') WHILE_SPRUNG[def.kind](world, trap, def, Trap.ticksInState[trap]);
    const { seconds, next } = timedStates(def)[state];
    if (++Trap.ticksInState[trap] < toTicks(seconds)) continue;
    enter(world, trap, next);
    if (next === 'sprung') world.events.push({ type: 'trapSprung', trap: def.id, at });
  }
}

function timedStates(def: TrapDef): Record<Exclude<State, 'armed'>, { seconds: number; next: State }> {
  return {
    pressed: { seconds: def.delay, next: 'sprung' },
    sprung: { seconds: def.seconds, next: 'resting' },
    resting: { seconds: def.rearm, next: 'armed' },
  };
}

function enter(world: World, trap: Entity, state: State): void {
  const { Trap } = world.components;
  Trap.state[trap] = state;
  Trap.ticksInState[trap] = 0;
}
