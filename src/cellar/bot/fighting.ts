/** A bot's fighting: it rolls from what it sees coming, casts what it can, and otherwise closes in and swings. */
import type { AttackDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { attackOf, discOf, manaCostOf, terrainOf } from '#systems/cellar/index.ts';
import {
  canSee,
  canWalk,
  covers,
  dot,
  headingTo,
  plus,
  rangeOf,
  times,
  turned,
  ZERO,
} from '#systems/cellar/rules/index.ts';
import { positionOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { vitalityShare } from '#systems/statuses/index.ts';
import { CAUTION, control, type Control, wayTo } from './steering.ts';

/** It rolls when a blow is this near, in ticks, or a projectile in metres. */
const LAST_MOMENT = toTicks(0.2);
const CLOSE_SHAVE = 1.6;
const HEAD_ON = 0.9;
const ROLL_METRES = 4.2;
/** Degrees from straight away, the best first. */
const ESCAPES = [90, -90, 45, -45, 0, 135, -135, 180];
const HEALS_BELOW = 0.6;

function threatensNow(world: World, creature: Entity, keeper: Entity): boolean {
  const { Attack, Body } = world.components;
  const attack = attackOf(world, creature);
  if (!attack || Attack.stage[creature] === 'recovery') return false;
  if (Attack.stage[creature] === 'windUp' && Attack.length[creature] - Attack.ticks[creature] > LAST_MOMENT)
    return false;
  const swept = { ...attack, reach: rangeOf(attack) };
  return covers(swept, positionOf(world, creature), Body.facing[creature], discOf(world, keeper));
}

function dangerTo(world: World, keeper: Entity): Point | undefined {
  const { Creature, Attack, Projectile, Zone, Underground } = world.components;
  const at = positionOf(world, keeper);
  const gapTo = (thing: Entity) => distance(at, positionOf(world, thing));
  const isIncoming = (shot: Entity) =>
    Projectile.side[shot] !== 'keeper' &&
    gapTo(shot) < CLOSE_SHAVE &&
    dot(Projectile.heading[shot], headingTo(positionOf(world, shot), at)) > HEAD_ON;
  const danger =
    each(world, Creature, Attack).find((creature) => threatensNow(world, creature, keeper)) ??
    each(world, Projectile).find(isIncoming) ??
    each(world, Zone, Underground).find((cloud) => gapTo(cloud) < Zone.radius[cloud] / 2);
  return danger === undefined ? undefined : positionOf(world, danger);
}

export function dodge(world: World, keeper: Entity): Control | null {
  const danger = has(world, keeper, world.components.Roll) ? undefined : dangerTo(world, keeper);
  if (!danger) return null;
  const at = positionOf(world, keeper);
  const away = headingTo(danger, at, world.components.Body.facing[keeper]);
  const ways = ESCAPES.map((degrees) => turned(away, degrees));
  const way = ways.find((heading) => canWalk(terrainOf(world), at, plus(at, times(heading, ROLL_METRES)), CAUTION));
  return way ? control(way, 'roll') : null;
}

/** The slot of a skill that is ready, affordable and of use, or -1. It keeps mana for healing when hurt. */
function skillToUse(world: World, keeper: Entity, gap: number): number {
  const { Skills, Mana } = world.components;
  const isHurt = vitalityShare(world, keeper) < HEALS_BELOW;
  const attacks = Skills.known[keeper].map((skill) => skill && rowOf(world.content.attacks, skill.attack));
  const isSaving = isHurt && attacks.some((attack) => attack && attack.heals > 0);
  const isOfUse = (attack: AttackDef, mana: number) =>
    attack.heals > 0 ? isHurt : gap <= Math.max(attack.reach, 1) && !(isSaving && mana > 0);
  return Skills.known[keeper].findIndex((skill, slot) => {
    const attack = attacks[slot];
    if (!skill || !attack || Skills.cooldownTicks[keeper][slot] > 0) return false;
    return manaCostOf(world, keeper, skill) <= Mana.value[keeper] && isOfUse(attack, skill.mana);
  });
}

/** A creature, or a pot. */
export function attack(world: World, keeper: Entity, target: Entity): Control {
  const { Keeper, Creature, Attack } = world.components;
  const [at, disc] = [positionOf(world, keeper), discOf(world, target)];
  const gap = canSee(terrainOf(world), at, disc) ? distance(at, disc) - disc.radius : Infinity;
  const aim = headingTo(at, disc);
  const slot = has(world, target, Creature) ? skillToUse(world, keeper, gap) : -1;
  if (slot >= 0) return control(ZERO, 'skill', aim, slot);

  const { combo } = rowOf(world.content.weapons, Keeper.weapon[keeper]);
  if (gap > rowOf(world.content.attacks, combo[0]).reach - CAUTION) return control(wayTo(world, keeper, disc));
  const isOpen =
    has(world, target, Attack) && Attack.stage[target] === 'recovery' && Attack.ticks[target] < LAST_MOMENT;
  return control(ZERO, isOpen ? 'heavy' : 'light', aim);
}
