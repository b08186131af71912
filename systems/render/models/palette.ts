/** The colours that models share. */

export const OAK = '#5b3826';
export const WOOD = '#9a643c';
export const PALE_WOOD = '#c08a50';
export const STONE = '#7f7a7c';
export const TEAL = '#2f6f6c';
export const BRASS = '#d9a441';
export const GOLD = '#f2bc40';
export const IRON = '#34323f';
export const CREAM = '#f4e4c1';
export const INK = '#24141c';
export const WINE = '#8e2f42';
export const WHITE = '#ffffff';
export const TWINE = '#d8b980';
export const CANDLELIGHT = '#ff9a3c';

export const POTION_COLOURS = ['#ff4d6d', '#35e0a8', '#4aa8ff', '#ffb62e', '#b06bff', '#a6e22e', '#ff7a3d'] as const;
export const GREENS = ['#4f8a3c', '#6fa347', '#3c7548', '#8aa851'] as const;
