/** The look of a charm that nobody has modelled: an enamel medallion in its build's colour, with a sigil of its own. */
import type { CharmDef } from '#components/charms/rows.ts';
import { puffed, star } from '#render/kit/geometry.ts';
import type { Builder } from '#render/kit/kit.ts';
import { blend, FULL_TURN, gradient, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, GOLD, INK, WHITE } from '#render/models/palette.ts';

export interface Medallion {
  readonly colour: string;
  readonly rarity: CharmDef['rarity'];
  /** Picks the setting and the sigil. */
  readonly seed: number;
}

const PLAIN_ENAMEL = '#4a4aa0';
const METALS = { common: BRASS, uncommon: '#c8d0e0', rare: GOLD };
const SETTINGS = [6, 8, 10, 12];
/** Stars that are drawn in one stroke: their points, and how many each line passes. */
const SIGILS = [
  [5, 2],
  [7, 2],
  [7, 3],
  [8, 3],
  [9, 4],
];

export function medallionOf({ id, rarity }: CharmDef, colour = PLAIN_ENAMEL): Medallion {
  const seed = id.split('').reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 0);
  return { colour, rarity, seed: seed % (SETTINGS.length * SIGILS.length) };
}

export const PLAIN_MEDALLION: Medallion = { colour: PLAIN_ENAMEL, rarity: 'common', seed: 0 };

export function medallionBuilder({ colour, rarity, seed }: Medallion): Builder {
  const rays = SETTINGS[seed % SETTINGS.length];
  const [points, stride] = SIGILS[seed % SIGILS.length];
  const metal = METALS[rarity];
  const onCircle = (angle: number, radius: number, z: number): Triple => [
    Math.sin(angle) * radius,
    Math.cos(angle) * radius,
    z,
  ];
  return (kit) => {
    kit.add(puffed(star(0.46, rays, 0.78), 0.04), metal, { gloss: 1.2 });
    kit.ring(0.33, 0.035, metal, { at: [0, 0, 0.05], gloss: 1.4 });
    const enamel = gradient(blend(colour, INK, 0.5), colour, -0.3, 0.2);
    kit.ball(0.32, enamel, { at: [0, 0, 0.03], scale: [1, 1, 0.2], gloss: 0.8, glow: 0.3 });
    const corner = (index: number) => onCircle((index * stride * FULL_TURN) / points, 0.25, 0.105);
    repeat(points, (index) =>
      kit.tube([corner(index), corner(index + 1)], 0.017, blend(colour, WHITE, 0.7), { glow: 1.5, steps: 1, sides: 4 }),
    );
    if (rarity !== 'common')
      repeat(rays, (_, angle) => kit.ball(0.045, colour, { at: onCircle(angle, 0.42, 0.05), gloss: 2, glow: 0.5 }));
  };
}
