/** Each keepsake's model, by the name that the sheet of outcomes gives it. */
import type { Keepsake } from '#components/story/shapes.ts';
import type { Builder } from '#render/kit/kit.ts';
import * as baking from './baking.ts';
import * as indoors from './indoors.ts';
import * as outdoors from './outdoors.ts';

export const KEEPSAKE_MODELS = {
  'wooden-spoon': outdoors.woodenSpoon,
  'planted-boots': outdoors.plantedBoots,
  'lily-crown': outdoors.lilyCrown,
  'royal-bath': outdoors.royalBath,
  'stump-house': outdoors.stumpHouse,
  'leaf-tent': outdoors.leafTent,
  'open-book': indoors.openBook,
  'tied-book': indoors.tiedBook,
  'two-letters': indoors.twoLetters,
  'paper-boat': indoors.paperBoat,
  'cribbage-board': indoors.cribbageBoard,
  'great-spectacles': indoors.greatSpectacles,
  sandcastle: outdoors.sandcastle,
  'shell-bench': outdoors.shellBench,
  'birthday-cake': baking.birthdayCake,
  'lemon-tree': baking.lemonTree,
  'jam-jar': baking.jamJar,
  'prize-cup': baking.prizeCup,
  'carved-whale': outdoors.carvedWhale,
  'spring-water': outdoors.springWater,
  'golden-pie': baking.goldenPie,
  'bun-hoard': baking.bunHoard,
  'door-lantern': indoors.doorLantern,
  'cosy-ball': indoors.cosyBall,
} satisfies Record<Keepsake, Builder>;
