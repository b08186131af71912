/** Chooses the HUD's arrangement. It goes by the window's size in rem, so larger text counts as a smaller window. */

/** Wide has a column each side of the room; low squeezes those for a phone on its side; upright stacks everything. */
export type Layout = 'wide' | 'low' | 'upright';

const SMALLEST_WIDE = { width: 72, height: 43 };
const NARROWEST_LOW = 44;

export function layoutFor(widthRem: number, heightRem: number): Layout {
  if (widthRem >= SMALLEST_WIDE.width && heightRem >= SMALLEST_WIDE.height) return 'wide';
  return widthRem >= NARROWEST_LOW && widthRem > heightRem ? 'low' : 'upright';
}

export const pixelsPerRem = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
