/** The models that a sheet can name. The renderer has one for each. */

export const LOOKS = [
  'witch',
  'frog',
  'shroom',
  'owl',
  'fox',
  'knight',
  'mole',
  'ghost',
  'hedgehog',
  'otter',
  'dragon',
  'moth',
  'badger',
  'heron',
] as const;
export type Look = (typeof LOOKS)[number];

export const RIVAL_LOOK: Look = 'heron';

export const BOTTLES = ['round', 'moon', 'flame', 'heart', 'star', 'prism'] as const;
export type Bottle = (typeof BOTTLES)[number];

/** For an ingredient that nobody has modelled. */
export const INGREDIENT_SHAPES = [
  'sprig',
  'flower',
  'berries',
  'mushroom',
  'crystal',
  'flask',
  'powder',
  'feather',
  'egg',
] as const;
export type IngredientShape = (typeof INGREDIENT_SHAPES)[number];

/** Colours that sit well in the shop's light. A sheet may also give one as #rrggbb. */
export const NAMED_COLOURS = {
  red: '#e03848',
  orange: '#ff8424',
  gold: '#f2bc40',
  yellow: '#ffe450',
  lime: '#a6d838',
  green: '#48a848',
  teal: '#28b8a8',
  blue: '#4090f0',
  indigo: '#4c40b8',
  purple: '#9858e0',
  pink: '#ff8cbc',
  brown: '#96603a',
  cream: '#f4e4c1',
  white: '#f8f8ff',
  grey: '#9894a4',
  black: '#302838',
} as const;
