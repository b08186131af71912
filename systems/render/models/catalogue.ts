/** Every model that is lit as it is drawn, by the id that content uses for it. */
import type { Builder } from '#render/kit/kit.ts';
import { fox, frog, mole, owl } from './cast/animals.ts';
import { cat, cushion } from './cast/cat.ts';
import { ghost, knight, shroom, witch } from './cast/villagers.ts';
import { echoShell, moonSnail, phoenixFeather, reefSponge, wishbone } from './ingredients/creatures.ts';
import {
  cocoaPod,
  emberChili,
  fizzingBarm,
  glowBerry,
  hobsCap,
  pixieLemon,
  rainbowCap,
  twinCherry,
} from './ingredients/fruits.ts';
import {
  amberTear,
  cliffChalk,
  dewDrop,
  dragonFlint,
  magpieGold,
  tideSalt,
  toffeeShard,
} from './ingredients/minerals.ts';
import {
  crownRoot,
  fireGinger,
  gardenThyme,
  pouch,
  smokedKelp,
  thymeSprigs,
  twinBell,
  velvetMoss,
  wormwood,
} from './ingredients/plants.ts';
import { bottledStorm, moonHoney, pickleBrine, starMercury } from './ingredients/vessels.ts';
import { POTION_BOTTLES } from './potion-bottles.ts';
import { copperRim, crate, incenseBurner, planter, secondPlanter, silverRim } from './props.ts';
import { coinStacks, logPile } from './room/clutter.ts';
import { teapot } from './room/trinkets.ts';

export const CATALOGUE = {
  ingredient: {
    wormwood,
    'moon-honey': moonHoney,
    'hobs-cap': hobsCap,
    'ember-chili': emberChili,
    'tide-salt': tideSalt,
    'pixie-lemon': pixieLemon,
    'star-mercury': starMercury,
    'fizzing-barm': fizzingBarm,
    wishbone,
    'dragon-flint': dragonFlint,
    'reef-sponge': reefSponge,
    'cliff-chalk': cliffChalk,
    'cocoa-pod': cocoaPod,
    'glow-berry': glowBerry,
    'twin-cherry': twinCherry,
    'smoked-kelp': smokedKelp,
    'dew-drop': dewDrop,
    'echo-shell': echoShell,
    'moon-snail': moonSnail,
    'fire-ginger': fireGinger,
    'velvet-moss': velvetMoss,
    'rainbow-cap': rainbowCap,
    'toffee-shard': toffeeShard,
    'amber-tear': amberTear,
    'phoenix-feather': phoenixFeather,
    'pickle-brine': pickleBrine,
    'bottled-storm': bottledStorm,
    'magpie-gold': magpieGold,
    'crown-root': crownRoot,
    'twin-bell': twinBell,
    'garden-thyme': gardenThyme,
    pouch,
  },
  look: { witch, frog, shroom, owl, fox, knight, mole, ghost },
  bottle: POTION_BOTTLES,
  prop: {
    planter,
    'planter-2': secondPlanter,
    'incense-burner': incenseBurner,
    'copper-rim': copperRim,
    'silver-rim': silverRim,
    crate,
    teapot,
    timber: logPile,
    herbs: thymeSprigs,
    coins: coinStacks,
    cat: (kit) => {
      cushion(kit);
      cat(kit);
    },
  },
} satisfies Record<string, Record<string, Builder>>;

export type Shelf = keyof typeof CATALOGUE;
