/** Names a figure by how its dots are joined, so that one which is turned, stretched or spelt anew is the same figure. */
import { hashText } from '#components/core/hash.ts';
import type { Figure } from '#components/desk/shapes.ts';

/** Each round tells a dot about those one line further off. */
const ROUNDS = 4;

const keys = new WeakMap<Figure, string>();

/** Colour refinement, as in the Weisfeiler-Leman test. Dots that no line touches are left out. */
function refine({ dots, lines }: Figure): string {
  const ends = lines.flatMap(({ from, to, isOneWay, times }) => [
    { at: from, other: to, mark: `${times}${isOneWay ? '>' : '-'}` },
    { at: to, other: from, mark: `${times}${isOneWay ? '<' : '-'}` },
  ]);
  const endsAt = dots.map((_, dot) => ends.filter(({ at }) => at === dot));
  const refined = (colours: string[]) =>
    colours.map((colour, dot) => {
      const around = endsAt[dot].map(({ other, mark }) => mark + colours[other]);
      return hashText(`${colour} ${around.sort().join()}`);
    });
  let colours = dots.map(({ isRed }) => String(isRed));
  for (let round = 0; round < ROUNDS; round++) colours = refined(colours);
  return hashText(
    colours
      .filter((_, dot) => endsAt[dot].length > 0)
      .sort()
      .join(),
  );
}

export function keyOfFigure(figure: Figure): string {
  const key = keys.get(figure) ?? refine(figure);
  keys.set(figure, key);
  return key;
}
