/** A figure as text, for the level sheet and for links: `a0-e0-c4-a0.red-c4`. It needs no escaping in an address. */
import type { Dot, Figure, FigureLine } from '#components/desk/shapes.ts';
import { t } from '#systems/core/rules/index.ts';
import { quoted } from '#systems/effects/rules/index.ts';
import { dotName, dotNamed, FigureError, figureFrom, flawInFigure } from './figure.ts';

export const LINK_PARAMETER = 'talisman';
const LONGEST_SPELLING = 1000;
/** Closes a link, so that one which was cut short is not taken for a smaller figure. */
const END_OF_LINK = '.end';

const MARKS = ['way', 'twice', 'red', 'dot'] as const;
type Mark = (typeof MARKS)[number] | 'plain';

interface Group {
  readonly mark: Mark;
  readonly names: readonly string[];
}

const joinsDots = ({ mark }: Group) => mark !== 'red' && mark !== 'dot';

function readGroup(text: string): Group {
  const words = text.split('-');
  const mark = MARKS.find((known) => known === words[0]);
  const group: Group = mark ? { mark, names: words.slice(1) } : { mark: 'plain', names: words };
  const stranger = group.names.find((name) => dotNamed(name) === null);
  if (stranger !== undefined)
    throw new FigureError(t('figure.notADot', { word: quoted(stranger), part: quoted(text) }));

  const isShort = group.names.length < (joinsDots(group) ? 2 : 1);
  if (isShort) throw new FigureError(t('figure.shortPart', { part: quoted(text) }));
  const standsStill = joinsDots(group) && group.names.some((name, index) => name === group.names[index + 1]);
  if (standsStill) throw new FigureError(t('figure.standsStill', { part: quoted(text) }));
  return group;
}

/** In reading order, so that a figure's dots do not depend on how it was spelt. */
function dotsIn(groups: readonly Group[]): Dot[] {
  const red = groups.filter(({ mark }) => mark === 'red').flatMap(({ names }) => names);
  return [...new Set(groups.flatMap(({ names }) => names))]
    .flatMap((name) => dotNamed(name) ?? [])
    .map((dot) => ({ ...dot, isRed: red.includes(dotName(dot)) }))
    .sort((first, second) => first.y - second.y || first.x - second.x);
}

function strokesIn({ mark, names }: Group, allNames: readonly string[]): FigureLine[] {
  const stops = names.map((name) => allNames.indexOf(name));
  const marks = { isOneWay: mark === 'way', times: mark === 'twice' ? 2 : 1 } as const;
  return stops.slice(1).map((to, index) => ({ from: stops[index], to, ...marks }));
}

/** Throws a FigureError. */
export function parseFigure(text: string): Figure {
  if (text.length > LONGEST_SPELLING) throw new FigureError(t('figure.tooLong', { most: LONGEST_SPELLING }));
  const parts = text.toLowerCase().match(/[^.,\s]+/g) ?? [];
  const groups = parts.map(readGroup);
  const dots = dotsIn(groups);
  const strokes = groups.filter(joinsDots).flatMap((group) => strokesIn(group, dots.map(dotName)));
  const figure = figureFrom(dots, strokes);
  const flaw = flawInFigure(figure);
  if (flaw !== null) throw new FigureError(flaw);
  return figure;
}

/** Chains the lines in reading order, which keeps the text short without giving the solution away. */
function chainsOf(lines: readonly FigureLine[], dots: readonly Dot[], keepsDirection: boolean): string[] {
  const ends = lines.map(({ from, to }) => [dotName(dots[from]), dotName(dots[to])]);
  const pairs = ends.map((pair) => (keepsDirection ? pair : pair.sort()));
  const chains: string[][] = [];
  for (const [from, to] of pairs.sort((first, second) => (first.join() < second.join() ? -1 : 1))) {
    const chain = chains.find((names) => names.at(-1) === from);
    if (chain) chain.push(to);
    else chains.push([from, to]);
  }
  return chains.map((names) => names.join('-'));
}

export function spellFigure({ dots, lines }: Figure): string {
  const plain = lines.filter((line) => !line.isOneWay && line.times === 1);
  const oneWay = lines.filter((line) => line.isOneWay);
  const twice = lines.filter((line) => line.times === 2);
  const red = dots.filter((dot) => dot.isRed);
  const spare = dots.filter((dot, index) => !dot.isRed && !lines.some(({ from, to }) => [from, to].includes(index)));
  const listed = (mark: Mark, some: Dot[]) => (some.length > 0 ? [[mark, ...some.map(dotName).sort()].join('-')] : []);
  return [
    ...chainsOf(plain, dots, false),
    ...chainsOf(oneWay, dots, true).map((chain) => `way-${chain}`),
    ...chainsOf(twice, dots, false).map((chain) => `twice-${chain}`),
    ...listed('red', red),
    ...listed('dot', spare),
  ].join('.');
}

/** To follow the page's address: `?talisman=...`. */
export const linkTo = (figure: Figure): string => `?${LINK_PARAMETER}=${spellFigure(figure)}${END_OF_LINK}`;

/** Takes the value of the link's parameter. Throws a FigureError. */
export function parseLink(value: string): Figure {
  // A link in a sentence is often copied with the punctuation after it.
  const spelling = value.replace(/[\s.,;!)/]{1,4}$/, '').toLowerCase();
  if (!spelling.endsWith(END_OF_LINK)) throw new FigureError(t('figure.cutShort'));
  return parseFigure(spelling.slice(0, -END_OF_LINK.length));
}
