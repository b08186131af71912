/** Puts the keeper on the lift, with a weapon, the potions' spells and the blessings that are theirs for good. */
import type { Skill } from '#components/cellar-fight.ts';
import { ABILITY_SLOT } from '#components/cellar/controls.ts';
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import type { Serial } from '#components/core/serial.ts';
import { attach, get, spawn, takeAll } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnKeeper, teach } from '#prefabs/fighters.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { applyStatus, rebuildStats, statOf } from '#systems/statuses/index.ts';
import { prayersAt, recordOf } from './queries.ts';
import { noteInRecord } from './record.ts';
import { startRide } from './ride.ts';
import { skillOfSpell, spellOfPotion } from './spell-queries.ts';
import { applyStatusIfAny, weighDown } from './stacks.ts';
import { FIGHTING } from './tuning.ts';

export function beginRun(world: World): void {
  const { Descent, Dice, Run } = world.components;
  for (const [shop, { potions, isGentle, depth }] of takeAll(world, Descent)) {
    const runs = recordOf(world).runs + 1;
    noteInRecord(world, { runs, lastRunDay: dayOf(world) });

    const run = spawn(world);
    const seed = runs === 1 ? Dice.seed[shop] : `${Dice.seed[shop]}/${runs}`;
    attach(world, run, Run, { seed, depth: 0, isGentle, haul: [], ticks: 0, defeated: 0, potsBroken: 0 });
    const keeper = outfitKeeper(world, run, isGentle);
    const slots = Array.from({ length: ABILITY_SLOT + 1 }, (_, slot) => skillOf(world, potions.at(slot)));
    teach(world, keeper, slots);
    startRide(world, depth);
  }
}

function outfitKeeper(world: World, run: Entity, isGentle: boolean): Entity {
  const { Vitality, Mana } = world.components;
  const keeper = spawnKeeper(world, run, {
    maxVitality: Math.max(1, tuned(world, FIGHTING.keeperVitality)),
    walkSpeed: tuned(world, FIGHTING.runSpeed),
    rollSpeed: tuned(world, FIGHTING.rollSpeed),
    maxMana: tuned(world, FIGHTING.keeperMana),
    manaRegen: tuned(world, FIGHTING.manaRegen),
  });
  rebuildStats(world, keeper);
  for (const { id, blessings } of world.content.shrines.values()) {
    const lasting = blessings.slice(0, prayersAt(world, id)).flatMap(({ forGood }) => forGood);
    for (const status of lasting) applyStatusIfAny(world, keeper, status);
  }
  if (isGentle) applyStatus(world, keeper, CELLAR_STATUSES.gentle);
  weighDown(world, keeper);
  Vitality.value[keeper] = statOf(world, keeper, 'maxVitality');
  Mana.value[keeper] = statOf(world, keeper, 'maxMana');
  return keeper;
}

/** The potion itself stays on the rack. */
function skillOf(world: World, serial: Serial | undefined): Skill | null {
  if (serial === undefined) return null;
  const potion = get(world, serial);
  const spell = spellOfPotion(world, potion);
  return spell && skillOfSpell(spell, world.components.Potion.type[potion]);
}
