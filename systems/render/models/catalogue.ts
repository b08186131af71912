/** Every model that is lit as it is drawn, by the id that content uses for it. */
import type { Look } from '#components/core/looks.ts';
import { POTION_BOTTLES } from '#render/brewing/potion-bottles.ts';
import { copperRim, goldRim, silverRim, steepingPot } from '#render/buildings/models/brewing.ts';
import {
  foragersBasket,
  ironScales,
  liftTop,
  minersLamp,
  ore,
  oreChest,
  wardensHeart,
} from '#render/buildings/models/cellar.ts';
import { beehive, mushroomLog } from '#render/buildings/models/growers.ts';
import {
  bunting,
  fairyLamp,
  guildBanner,
  horseshoe,
  rankStar,
  shopSign,
  welcomeMat,
} from '#render/buildings/models/hangings.ts';
import { goldenCat, musicBox, orrery, tipJar } from '#render/buildings/models/ornaments.ts';
import { coldBox, frostRune, stockedWallShelf, tallShelf } from '#render/buildings/models/storage.ts';
import { fox, frog, mole, owl } from '#render/customers/models/animals.ts';
import { cat, cushion } from '#render/customers/models/cat.ts';
import { badger, hedgehog, otter } from '#render/customers/models/elders.ts';
import { dragon, moth } from '#render/customers/models/fliers.ts';
import { heron } from '#render/customers/models/heron.ts';
import { ghost, knight, shroom, witch } from '#render/customers/models/villagers.ts';
import { talismanDesk } from '#render/desk/talismans.ts';
import { rosette } from '#render/festivals/models/rosette.ts';
import { TOWERS } from '#render/hearth/towers.ts';
import { thymeSprigs } from '#render/ingredients/plants.ts';
import { INGREDIENTS } from '#render/ingredients/shelf.ts';
import type { Builder } from '#render/kit/kit.ts';
import { forEachRankStar } from '#render/places.ts';
import { coinStacks, logPile } from '#render/shop/room/clutter.ts';
import { teapot } from '#render/shop/room/trinkets.ts';
import { KEEPSAKE_MODELS } from '#render/story/keepsakes/shelf.ts';
import { crate, incenseBurner, planter, secondPlanter } from './props.ts';

export const CATALOGUE = {
  ingredient: INGREDIENTS,
  look: {
    witch,
    frog,
    shroom,
    owl,
    fox,
    knight,
    mole,
    ghost,
    hedgehog,
    otter,
    dragon,
    moth,
    badger,
    heron,
  } satisfies Record<Look, Builder>,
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
    rosette,
    ...KEEPSAKE_MODELS,
    desk: talismanDesk,
    ...forEachRankStar(() => rankStar),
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
