/** A whole model's paints from two colours. */
import { Color } from 'three';
import { blend } from '#render/kit/maths.ts';

export interface Shades {
  readonly main: Color;
  readonly dark: Color;
  readonly light: Color;
  readonly accent: Color;
}

/** Shadows lean to plum and lights to cream, as on the other models. */
export function shadesOf(colour: string, accent: string): Shades {
  const main = new Color(colour);
  return { main, dark: blend(main, '#200c30', 0.62), light: blend(main, '#fff4dc', 0.24), accent: new Color(accent) };
}
