/** Every model that is lit as it is drawn, by the id that content uses for it. */
import type { Look } from '#components/data/looks.ts';
import type { Builder } from '#render/kit/kit.ts';
import { fox, frog, mole, owl } from './cast/animals.ts';
import { cat, cushion } from './cast/cat.ts';
import { badger, hedgehog, otter } from './cast/elders.ts';
import { dragon, moth } from './cast/fliers.ts';
import { ghost, knight, shroom, witch } from './cast/villagers.ts';
import { TOWERS } from './hearth/towers.ts';
import { thymeSprigs } from './ingredients/plants.ts';
import { INGREDIENTS } from './ingredients/shelf.ts';
import { POTION_BOTTLES } from './potion-bottles.ts';
import { crate, incenseBurner, planter, secondPlanter } from './props.ts';
import { coinStacks, logPile } from './room/clutter.ts';
import { teapot } from './room/trinkets.ts';
import { charm, talismanDesk } from './talismans.ts';
import { copperRim, goldRim, silverRim, steepingPot } from './upgrades/brewing.ts';
import { foragersBasket, ironScales, liftTop, minersLamp, ore, oreChest, wardensHeart } from './upgrades/cellar.ts';
import { beehive, mushroomLog } from './upgrades/growers.ts';
import { bunting, fairyLamp, guildBanner, horseshoe, shopSign, welcomeMat } from './upgrades/hangings.ts';
import { goldenCat, musicBox, orrery, tipJar } from './upgrades/ornaments.ts';
import { coldBox, frostRune, stockedWallShelf, tallShelf } from './upgrades/storage.ts';

export const CATALOGUE = {
  ingredient: INGREDIENTS,
  look: { witch, frog, shroom, owl, fox, knight, mole, ghost, hedgehog, otter, dragon, moth, badger } satisfies Record<
    Look,
    Builder
  >,
  bottle: POTION_BOTTLES,
  tower: TOWERS,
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
    'miners-lamp': minersLamp,
    'ore-chest': oreChest,
    'iron-scales': ironScales,
    'wardens-heart': wardensHeart,
    lift: liftTop,
    ore,
    forage: foragersBasket,
    bunting,
    desk: talismanDesk,
    'pot-charm-1': charm,
    'pot-charm-2': charm,
    'pot-charm-3': charm,
    'room-charm-1': charm,
    'room-charm-2': charm,
    'room-charm-3': charm,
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
