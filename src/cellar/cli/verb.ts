/** `emberwick cellar`: draws a floor. */
import { Command } from 'commander';
import { type FloorPlan, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { countArgument } from '#src/cli/arguments.ts';
import { paint, printJson } from '#src/cli/output.ts';
import { Unreadable } from '#src/content/faults.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { floorSeed, NEIGHBOURS, planFloor, plus, tileAt, tilesOf } from '#systems/cellar/rules/index.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import { TUNING } from '#systems/tuning.ts';

const KEY = `# wall   space pit   S start   E lift   ^ trap   c creature   G guardian
o pot   $ loot, or a pot with loot   + shrine   ! weapon`;

interface CellarOptions {
  readonly seed: string;
  readonly floor: number;
  readonly json?: boolean;
}

export function cellarCommand(): Command {
  return new Command('cellar')
    .description('draw a floor of the cellar')
    .option('--seed <text>', 'the seed of a game, for its first run; SEED/2 for its second, and so on', 'emberwick')
    .option('--floor <n>', 'the depth, from 1', countArgument, 1)
    .option('--json', 'print the map as JSON')
    .action(({ seed, floor, json }: CellarOptions) => {
      const content = loadContentFromDisk();
      const def = content.depths.get(String(floor));
      if (!def)
        throw new Unreadable(`--floor: the cellar has ${content.depths.size} floors, so there is no floor ${floor}.`);
      const usual = { potsWithLoot: TUNING.potsWithLoot.value, lootInTheOpen: TUNING.lootPerFloor.value };
      const plan = planFloor(diceFor(floorSeed(seed, floor)), { def, content, ...usual });
      const map = mapOf(plan, def.guardian);
      if (json) printJson({ map, name: def.name, look: def.look });
      else console.log([paint('bold', `${floor}. ${def.name}`), ...map, '', paint('dim', KEY)].join('\n'));
    });
}

function mapOf(plan: FloorPlan, guardian: string): string[] {
  const { terrain, pots, creatures } = plan;
  const rows = terrain.map((row) => row.split(''));
  const mark = (symbol: string, points: readonly Point[]) => {
    for (const { x, z } of points) rows[Math.floor(z)][Math.floor(x)] = symbol;
  };
  const isBuried = (tile: Point) => NEIGHBOURS.every((step) => tileAt(terrain, plus(tile, step)) === TILES.wall);
  mark(' ', tilesOf(terrain, TILES.wall).filter(isBuried));
  mark('o', pots);
  mark('$', [...plan.loot, ...pots.filter(({ holds }) => holds !== '')]);
  mark('c', creatures);
  mark(
    'G',
    creatures.filter(({ id }) => id === guardian),
  );
  mark('+', plan.shrines);
  mark('!', plan.weapons);
  mark('^', plan.traps);
  mark('S', [plan.start]);
  mark('E', [plan.lift]);
  const lines = rows.map((row) => row.join(''));
  return lines.filter((line) => line.trim() !== '');
}
