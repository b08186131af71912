/** The icons of the installed app. `npm run icons` draws them into public/. */

export const NIGHT_SKY = '#1b1530';

/** A maskable icon fills its square, and a launcher may crop it to the middle four fifths. */
export const APP_ICONS = [
  { src: 'icons/icon-192.png', size: 192, purpose: 'any' },
  { src: 'icons/icon-512.png', size: 512, purpose: 'any' },
  { src: 'icons/maskable-192.png', size: 192, purpose: 'maskable' },
  { src: 'icons/maskable-512.png', size: 512, purpose: 'maskable' },
] as const;
