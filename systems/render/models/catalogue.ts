/** Every model that is lit as it is drawn, by the id that content uses for it. */
import type { Builder } from '#render/kit/kit.ts';
import { fox, frog, mole, owl } from './cast/animals.ts';
import { cat, cushion } from './cast/cat.ts';
import { badger, hedgehog, otter } from './cast/elders.ts';
import { dragon, moth } from './cast/fliers.ts';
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
import { crate, incenseBurner, planter, secondPlanter } from './props.ts';
import { coinStacks, logPile } from './room/clutter.ts';
import { teapot } from './room/trinkets.ts';
import { copperRim, goldRim, silverRim, steepingPot } from './upgrades/brewing.ts';
import { beehive, mushroomLog } from './upgrades/growers.ts';
import { bunting, fairyLamp, guildBanner, horseshoe, shopSign, welcomeMat } from './upgrades/hangings.ts';
import { goldenCat, musicBox, orrery, tipJar } from './upgrades/ornaments.ts';
import { coldBox, frostRune, stockedWallShelf, tallShelf } from './upgrades/storage.ts';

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
  look: { witch, frog, shroom, owl, fox, knight, mole, ghost, hedgehog, otter, dragon, moth, badger },
  bottle: POTION_BOTTLES,
  prop: {
    planter,
    'planter-2': secondPlanter,
    'incense-burner': incenseBurner,
    beehive,
    'mushroom-log': mushroomLog,
    'second-cauldron': steepingPot,
    'copper-rim': copperRim,
    'silver-rim': silverRim,
    'gold-rim': goldRim,
    'wall-shelf': stockedWallShelf,
    'tall-shelf': tallShelf,
    'cold-box': coldBox,
    'frost-rune': frostRune,
    'music-box': musicBox,
    'welcome-mat': welcomeMat,
    'tip-jar': tipJar,
    horseshoe,
    'shop-sign': shopSign,
    'fairy-lamp': fairyLamp,
    'guild-banner': guildBanner,
    orrery,
    'golden-cat': goldenCat,
    bunting,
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
